#include "editor/forms/drift_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/wording.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::forms {
namespace {

using compiler::catalog::Axis;

constexpr std::size_t last_sample = drift_hours * drift_samples_per_hour;

struct Plot {
  ImDrawList& list;
  Stretch range;
  ImVec2 from;
  ImVec2 to;
  /// Of the curves.
  std::span<const ImU32> colors;

  [[nodiscard]] float x(std::size_t sample) const {
    return from.x + (to.x - from.x) * static_cast<float>(sample) / last_sample;
  }
  [[nodiscard]] float y(double value) const {
    return to.y - (to.y - from.y) * static_cast<float>(std::clamp(range.share(value), 0.0, 1.0));
  }
};

std::vector<ImU32> curve_colors(std::span<const std::string> traits, const AxisOverview& overview) {
  std::vector<ImU32> colors{ui::palette().text};
  std::size_t spare = overview.drift_traits.size();
  for (const std::string& trait : traits.subspan(1)) {
    const std::size_t series = overview.series_of(trait);
    colors.push_back(ui::series_color(series < overview.drift_traits.size() ? series : spare++));
  }
  return colors;
}

std::string_view curve_name(const std::string& trait) {
  return trait.empty() ? std::string_view("no trait") : trait;
}

void draw_backdrop(const Plot& plot, const Axis& axis, const Ruler& ruler) {
  const ui::Palette& colors = ui::palette();
  const ui::FontScope font(ui::Font::small);
  const float line = ImGui::GetTextLineHeight();
  plot.list.AddRectFilled(plot.from, plot.to, colors.sunken);
  for (std::size_t at = 0; at < ruler.bands.size(); ++at) {
    if (!ruler.bands[at]) continue;
    const float top = plot.y(ruler.bands[at]->max);
    const float bottom = plot.y(ruler.bands[at]->min);
    plot.list.AddRectFilled({plot.from.x, top}, {plot.to.x, bottom},
                            ui::faded(ui::band_color(at), 0.4F));
    if (bottom - top < line * 0.8F) continue;
    ui::draw_text(plot.list, {plot.to.x + ui::em(0.4F), (top + bottom - line) / 2}, colors.muted,
                  axis.bands[at].id.value, ui::em(5));
  }
  for (std::size_t hour = 0; hour <= drift_hours; ++hour) {
    const float x = std::round(plot.x(hour * drift_samples_per_hour));
    plot.list.AddLine({x, plot.to.y}, {x, plot.to.y + ui::em(0.25F)}, colors.muted);
    if (hour % (plot.to.x - plot.from.x > ui::em(24) ? 3 : 6) != 0) continue;
    plot.list.AddLine({x, plot.from.y}, {x, plot.to.y}, ui::faded(colors.text, 0.08F));
    const std::string label = fmt::format("{} h", hour);
    ui::draw_text(plot.list, {x - ui::text_width(label) / 2, plot.to.y + ui::em(0.3F)},
                  colors.muted, label);
  }
  for (const double tick : ticks_of(plot.range, plot.range.length(0.18))) {
    const std::string label = short_number(tick);
    const float width = std::min(ui::text_width(label), ui::em(2.6F));
    ui::draw_text(plot.list, {plot.from.x - width - ui::em(0.4F), plot.y(tick) - line / 2},
                  colors.muted, label, ui::em(2.6F));
  }
}

void draw_curves(const Plot& plot, std::span<const DriftCurve> curves) {
  for (std::size_t at = curves.size(); at-- > 0;) {
    for (std::size_t sample = 0; sample < curves[at].size(); ++sample) {
      plot.list.PathLineTo({plot.x(sample), plot.y(curves[at][sample].value)});
    }
    // No trait's line is the thinnest and on top, so that one that coincides with it still shows.
    ui::imgui::stroke_path(plot.list, plot.colors[at], false, ui::em(at == 0 ? 0.09F : 0.17F));
  }
}

void draw_readout(const Plot& plot, std::span<const DriftCurve> curves,
                  std::span<const std::string> traits) {
  const float share = (ImGui::GetMousePos().x - plot.from.x) / (plot.to.x - plot.from.x);
  const auto sample =
      static_cast<std::size_t>(std::round(std::clamp(share, 0.0F, 1.0F) * last_sample));
  const float x = plot.x(sample);
  plot.list.AddLine({x, plot.from.y}, {x, plot.to.y}, ui::palette().muted);
  ImGui::BeginTooltip();
  const std::size_t minutes = sample * 60 / drift_samples_per_hour;
  ui::text(fmt::format("After {} h {:02} min", minutes / 60, minutes % 60), ui::palette().muted);
  for (std::size_t at = 0; at < curves.size(); ++at) {
    if (curves[at].empty()) continue;
    const DriftSample& point = curves[at][sample];
    plot.list.AddCircleFilled({x, plot.y(point.value)}, ui::em(0.25F), plot.colors[at]);
    ui::text(fmt::format("{}: {:.4g}, {}", curve_name(traits[at]), point.value + 0.0,
                         point.band.empty() ? "no band" : point.band),
             plot.colors[at]);
  }
  ImGui::EndTooltip();
}

}  // namespace

void DriftPlot::draw_legend(Form& form, const std::vector<std::string>& traits,
                            std::span<const ImU32> colors) {
  for (std::size_t at = 0; at < traits.size(); ++at) {
    const IdScope id(static_cast<int>(at));
    const ChipStyle style{.dot = colors[at], .removable = at > 0};
    if (at > 0) continue_line(form, chip_width(traits[at], style));
    if (draw_chip(curve_name(traits[at]), "A line of the plot.", style)) {
      chosen_ = traits;
      std::erase(*chosen_, traits[at]);
    }
  }
  continue_line(form, ImGui::GetFrameHeight());
  const bool opens = ui::icon_button(ui::Icon::add, "Compare with a trait");
  const std::vector<std::string_view> taken(traits.begin(), traits.end());
  if (auto trait = pick_name(form, opens, {.kinds = {compiler::catalog::NameKind::trait}}, taken)) {
    chosen_ = traits;
    chosen_->push_back(std::move(*trait));
  }
}

std::optional<double> DriftPlot::draw_start(Form& form, const Axis& axis, double baseline) {
  if (axis.kind.value == AxisKind::need) return std::nullopt;
  // From the baseline, nothing would move.
  const double far_end = axis.max() - baseline >= baseline - axis.min() ? axis.max() : axis.min();
  const compiler::Parsed<double> typed = compiler::parse_number(start_);
  const std::string hint = short_number(far_end);
  const float label = ui::text_width("Starts at") + ui::em(0.6F);
  const float field = ui::em(4.5F);
  continue_line(form, label + field);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + form.width() - label - field);
  const Row row("Starts at", {}, label);
  ImGui::SetNextItemWidth(field);
  ui::text_field("##start", start_,
                 {.hint = hint, .outline = typed || start_.empty() ? 0 : ui::palette().error});
  ui::tooltip("The number that the plot starts from. It is not saved in the catalog.");
  return typed ? typed.value : far_end;
}

void DriftPlot::draw(Form& form, const Axis& axis, const AxisOverview& overview) {
  if (!overview.ruler.range) return draw_note(form, "The plot needs a range.");
  constexpr std::size_t traits_at_first = 4;
  Question question{form.snapshot().revision, {""}};
  for (const std::string& trait : chosen_ ? *chosen_ : overview.drift_traits) {
    const bool is_declared =
        form.model().names.find(compiler::catalog::NameKind::trait, trait).has_value();
    if (is_declared && (chosen_ || question.traits.size() <= traits_at_first)) {
      question.traits.push_back(trait);
    }
  }
  const std::vector<ImU32> colors = curve_colors(question.traits, overview);
  draw_legend(form, question.traits, colors);
  question.start = draw_start(form, axis, overview.baselines.front().value);

  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(form.width(), ui::em(10));
  ImGui::Dummy(size);
  if (!ImGui::IsItemVisible()) return;
  if (question != answered_) {
    curves_ = drift_over_a_day(form.snapshot().playable->runtime(), axis.name.value,
                               question.traits, question.start);
    answered_ = std::move(question);
  }
  const Plot plot{
      *ImGui::GetWindowDrawList(),
      *overview.ruler.range,
      {corner.x + ui::em(2.6F), corner.y + ui::em(0.5F)},
      {corner.x + std::max(size.x - ui::em(4.8F), ui::em(4)), corner.y + size.y - ui::em(1.3F)},
      colors};
  draw_backdrop(plot, axis, overview.ruler);
  draw_curves(plot, curves_);
  if (ImGui::IsItemHovered()) draw_readout(plot, curves_, answered_.traits);
}

}  // namespace mien::editor::forms
