#include "editor/forms/ruler_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/band_changes.hpp"
#include "editor/forms/wording.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::forms {
namespace {

using compiler::catalog::Axis;

constexpr std::size_t most_mark_rows = 3;

/// The strip of bands on the screen.
struct Strip {
  ImDrawList& list;
  Stretch view;
  float left = 0;
  float right = 0;
  float top = 0;
  float bottom = 0;

  [[nodiscard]] float x(double value) const {
    return std::round(left + static_cast<float>(view.share(value)) * (right - left));
  }
  [[nodiscard]] double value(float at) const {
    return view.at(std::clamp((at - left) / (right - left), 0.0F, 1.0F));
  }
  [[nodiscard]] double pixel() const { return view.length(1.0 / (right - left)); }
  /// Centered on a value, but within the strip.
  [[nodiscard]] Stretch label_room(double at, std::string_view label) const {
    const float width = ui::text_width(label);
    const float start = std::max(std::min(x(at) - width / 2, right - width), left);
    return {start, start + width + ui::em(0.5F)};
  }
};

void hatch(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color) {
  const float height = to.y - from.y;
  const float pitch = ui::em(0.35F);
  list.PushClipRect(from, to, true);
  for (int line = 0; static_cast<float>(line) * pitch < to.x - from.x + height; ++line) {
    const float x = from.x + static_cast<float>(line) * pitch;
    list.AddLine({x - height, to.y}, {x, from.y}, color, ui::em(0.09F));
  }
  list.PopClipRect();
}

void draw_centered(const Strip& strip, float from, float to, std::string_view text, ImU32 color) {
  const float room = to - from - ui::em(0.4F);
  if (room < ui::em(1.2F)) return;
  const float width = std::min(ui::text_width(text), room);
  ui::draw_text(strip.list,
                {std::round((from + to - width) / 2),
                 std::round((strip.top + strip.bottom - ImGui::GetTextLineHeight()) / 2)},
                color, text, room);
}

void draw_band_fills(const Strip& strip, const Ruler& ruler, const Axis& axis,
                     const AxisOverview& overview) {
  strip.list.AddRectFilled({strip.left, strip.top}, {strip.right, strip.bottom},
                           ui::palette().sunken);
  for (std::size_t at = 0; at < ruler.bands.size(); ++at) {
    if (const std::optional<Stretch>& band = ruler.bands[at]) {
      strip.list.AddRectFilled({strip.x(band->min), strip.top}, {strip.x(band->max), strip.bottom},
                               ui::band_color(at));
    }
  }
  for (std::size_t at = 0; at < ruler.bands.size() && !overview.baselines.empty(); ++at) {
    if (!ruler.bands[at]) continue;
    const auto margin =
        margin_of(*ruler.bands[at], overview.baselines[0].value, axis.hysteresis.value);
    if (!margin) continue;
    hatch(strip.list, {strip.x(margin->min), strip.top}, {strip.x(margin->max), strip.bottom},
          ui::faded(ui::palette().text, 0.3F));
  }
}

std::string_view flaw_name(Flaw::Kind kind) {
  switch (kind) {
    case Flaw::Kind::gap:
      return "gap";
    case Flaw::Kind::overlap:
      return "overlap";
    case Flaw::Kind::outside:
      return "outside the range";
    case Flaw::Kind::uncovered:
      break;
  }
  return "no band";
}

void draw_flaws(const Strip& strip, const Ruler& ruler) {
  for (const Flaw& flaw : flaws_of(ruler)) {
    const bool is_error = flaw.kind == Flaw::Kind::gap || flaw.kind == Flaw::Kind::overlap;
    const ImU32 color = is_error ? ui::palette().error : ui::palette().warning;
    // Even the thinnest shows on both sides of the edges' own lines.
    const float least = ui::em(0.25F);
    const float middle = strip.x(flaw.stretch.at(0.5));
    const ImVec2 from(std::min(strip.x(flaw.stretch.min), middle - least), strip.top);
    const ImVec2 to(std::max(strip.x(flaw.stretch.max), middle + least), strip.bottom);
    strip.list.AddRectFilled(from, to, ui::faded(color, is_error ? 0.7F : 0.12F));
    strip.list.AddRect(from, to, color);
    if (flaw.kind != Flaw::Kind::outside) {
      draw_centered(strip, from.x, to.x, flaw_name(flaw.kind),
                    is_error ? ui::palette().text : color);
    }
  }
}

void draw_band_names(const Strip& strip, const Ruler& ruler, const Axis& axis,
                     std::optional<std::size_t> selected) {
  for (std::size_t at = 0; at < ruler.bands.size(); ++at) {
    const std::optional<Stretch>& band = ruler.bands[at];
    if (!band) continue;
    const float from = strip.x(band->min);
    const float to = strip.x(band->max);
    if (band->min == band->max) {
      const ImVec2 center(from, (strip.top + strip.bottom) / 2);
      strip.list.AddCircleFilled(center, ui::em(0.36F), ui::band_color(at));
      strip.list.AddCircle(center, ui::em(0.36F), ui::palette().text);
    }
    draw_centered(strip, from, to, axis.bands[at].id.value, ui::palette().text);
    if (at == selected) {
      ui::imgui::outline(strip.list, {from + 1, strip.top}, {to - 1, strip.bottom},
                         ui::palette().text, 0, ui::em(0.12F));
    }
  }
}

void draw_edges(const Strip& strip, const Ruler& ruler, const BandEdge* lit) {
  const ui::Palette& colors = ui::palette();
  const float middle = (strip.top + strip.bottom) / 2;
  float last = -FLT_MAX;
  for (const BandEdge& edge : edges_of(ruler)) {
    const float x = strip.x(edge.value);
    const bool is_lit = lit != nullptr && edge.value == lit->value;
    if (std::abs(x - last) < ui::em(0.3F) && !is_lit) continue;
    last = x;
    const ImU32 color = is_lit ? colors.accent : colors.text;
    strip.list.AddRectFilled({x - 1, strip.top}, {x + 1, strip.bottom},
                             is_lit ? color : colors.pane);
    strip.list.AddRectFilled({x - ui::em(0.14F), middle - ui::em(0.5F)},
                             {x + ui::em(0.14F), middle + ui::em(0.5F)}, color, ui::em(0.14F));
  }
}

/// Edge values first, and then the ticks' numbers where there is room.
void draw_scale(const Strip& strip, const Ruler& ruler, const BandEdge* lit) {
  const ui::Palette& colors = ui::palette();
  std::vector<Stretch> taken;
  const auto mark = [&](double value, float length, ImU32 color, bool labeled) {
    const float x = strip.x(value);
    strip.list.AddLine({x, strip.bottom}, {x, strip.bottom + length}, color);
    if (!labeled) return;
    const std::string label = short_number(value);
    const Stretch room = strip.label_room(value, label);
    const auto touches = [&](Stretch other) {
      return room.min < other.max && other.min < room.max;
    };
    if (std::any_of(taken.begin(), taken.end(), touches)) return;
    taken.push_back(room);
    ui::draw_text(strip.list, {static_cast<float>(room.min), strip.bottom + ui::em(0.5F)}, color,
                  label);
  };
  if (lit != nullptr) mark(lit->value, ui::em(0.45F), colors.accent, true);
  for (const BandEdge& edge : edges_of(ruler)) mark(edge.value, ui::em(0.45F), colors.text, true);
  const ImU32 faint = ui::faded(colors.muted, 0.7F);
  for (const double tick : ticks_of(strip.view, strip.pixel() * ui::em(4))) {
    mark(tick, ui::em(0.35F), faint, true);
  }
  for (const double tick : ticks_of(strip.view, strip.pixel() * ui::em(0.8F))) {
    mark(tick, ui::em(0.2F), faint, false);
  }
}

std::string mark_label(const BaselineMark& mark) {
  const std::string value = short_number(mark.value);
  if (mark.traits.empty()) return "baseline " + value;
  if (mark.traits.size() == 1) return fmt::format("{} {}", mark.traits[0], value);
  if (mark.traits.size() == 2)
    return fmt::format("{}, {} {}", mark.traits[0], mark.traits[1], value);
  return fmt::format("{} and {} more {}", mark.traits[0], mark.traits.size() - 1, value);
}

/// Draws the baselines from `strip.top` down, and returns the height that they take.
float draw_baselines(const Strip& strip, const AxisOverview& overview) {
  const std::vector<BaselineMark>& marks = overview.baselines;
  std::vector<Stretch> rooms;
  rooms.reserve(marks.size());
  for (const BaselineMark& mark : marks)
    rooms.push_back(strip.label_room(mark.value, mark_label(mark)));
  const std::vector<std::size_t> rows = label_rows(rooms);
  std::size_t count = 1;
  for (const std::size_t row : rows) count = std::clamp(row + 1, count, most_mark_rows);

  const float line = ImGui::GetTextLineHeight();
  const float size = ui::em(0.55F);
  const float height = static_cast<float>(count) * line + size + ui::em(0.2F);
  const float tip = strip.top + height;
  for (std::size_t at = marks.size(); at-- > 0;) {
    const ImU32 color =
        at == 0 ? ui::palette().text : ui::series_color(overview.series_of(marks[at].traits[0]));
    const float x = strip.x(marks[at].value);
    strip.list.AddTriangleFilled({x - size * 0.7F, tip - size}, {x + size * 0.7F, tip - size},
                                 {x, tip}, color);
    if (rows[at] >= count) continue;
    const float y = strip.top + static_cast<float>(count - 1 - rows[at]) * line;
    ui::draw_text(strip.list, {static_cast<float>(rooms[at].min), y}, color, mark_label(marks[at]));
  }
  return height;
}

std::optional<std::size_t> band_under(const Ruler& ruler, double value) {
  for (std::size_t at = ruler.bands.size(); at-- > 0;) {
    const std::optional<Stretch>& band = ruler.bands[at];
    if (band && band->min <= value && value <= band->max) return at;
  }
  return std::nullopt;
}

/// A band that is a point has no room of its own to be clicked in.
std::optional<std::size_t> point_band_at(const Ruler& ruler, const BandEdge& edge) {
  for (const std::optional<std::size_t>& at : {edge.lower, edge.upper}) {
    if (at && ruler.bands[*at]->min == ruler.bands[*at]->max) return at;
  }
  return std::nullopt;
}

std::string pointer_help(const Ruler& ruler, const Axis& axis, double value) {
  for (const Flaw& flaw : flaws_of(ruler)) {
    if (value < flaw.stretch.min || value > flaw.stretch.max) continue;
    return fmt::format("{} from {} to {}. Drag an edge to mend it.",
                       as_sentence(flaw_name(flaw.kind)), short_number(flaw.stretch.min),
                       short_number(flaw.stretch.max));
  }
  const std::optional<std::size_t> at = band_under(ruler, value);
  if (!at) return "Give the axis a range, and then add bands.";
  return fmt::format(
      "{}: {} to {}\nClick to edit it, double-click to split it.\n"
      "Hatched: where its neighbor lingers.",
      axis.bands[*at].id.value, short_number(ruler.bands[*at]->min),
      short_number(ruler.bands[*at]->max));
}

}  // namespace

void RulerView::follow_pointer(Form& form, const Address& address, const Axis& axis, double pointer,
                               double pixel) {
  const double value = ui::pressed(ui::Key::escape)
                           ? drag_->edge.value
                           : dragged_to(drag_->ruler, drag_->edge, pointer + drag_->offset, pixel);
  drag_->held = !ui::pressed(ui::Key::escape);
  if (std::exchange(drag_->value, value) == value) return;
  Change change = move_edge(address, axis, drag_->edge, value);
  change.gesture = drag_->gesture;
  form.apply(std::move(change));
}

std::optional<std::size_t> RulerView::draw(Form& form, const Address& address, const Axis& axis,
                                           const AxisOverview& overview,
                                           std::optional<std::size_t> selected) {
  if (drag_ && ((!drag_->held && !form.workspace().view.busy) ||
                drag_->ruler.bands.size() != axis.bands.size())) {
    drag_.reset();
  }
  Ruler ruler = drag_ ? with_edge_at(drag_->ruler, drag_->edge, drag_->value) : overview.ruler;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float reach = ui::em(0.4F);
  Strip strip{*ImGui::GetWindowDrawList(), ruler.view, corner.x + reach,
              corner.x + form.width() - reach, corner.y};
  {
    const ui::FontScope font(ui::Font::small);
    strip.top += std::round(draw_baselines(strip, overview));
  }
  strip.bottom = strip.top + std::round(ui::em(2.6F));
  ImGui::InvisibleButton("##ruler", {form.width(), strip.bottom + ui::em(1.5F) - corner.y});

  const double pointer = strip.value(ImGui::GetMousePos().x);
  std::optional<BandEdge> edge;
  std::optional<std::size_t> clicked;
  if (drag_ && drag_->held) {
    drag_->held = ImGui::IsItemActive();
    if (drag_->held) follow_pointer(form, address, axis, pointer, strip.pixel());
    edge = BandEdge{drag_->value};
    ruler = with_edge_at(drag_->ruler, drag_->edge, drag_->value);
  } else if (ImGui::IsItemHovered()) {
    edge = edge_near(ruler, pointer, strip.pixel() * reach);
    ui::tooltip(edge ? "Drag to move this edge." : pointer_help(ruler, axis, pointer));
    if (ImGui::IsItemActivated())
      clicked = edge ? point_band_at(ruler, *edge) : band_under(ruler, pointer);
    if (ImGui::IsItemActivated() && edge && !form.memory().restructuring) {
      drag_ = {ruler, *edge, edge->value, edge->value - pointer,
               form.workspace().document.new_gesture()};
    }
  }
  if (clicked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    if (const auto value = split_point(*ruler.bands[*clicked], pointer, strip.pixel() * 4)) {
      form.restructure(split_band(address, axis, *clicked, *value));
    }
  }
  if (edge) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

  const BandEdge* lit = edge ? &*edge : nullptr;
  draw_band_fills(strip, ruler, axis, overview);
  draw_flaws(strip, ruler);
  draw_edges(strip, ruler, lit);
  draw_band_names(strip, ruler, axis, selected);
  const ui::FontScope font(ui::Font::small);
  draw_scale(strip, ruler, lit);
  return clicked;
}

}  // namespace mien::editor::forms
