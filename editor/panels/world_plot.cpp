#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/playground/makeup.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::string_view no_plot_label = "No plot";
/// More lines than this say nothing more, and take long to draw.
constexpr std::size_t most_plotted = 48;

struct ValuePlot {
  DayPage page;
  AxisInfo axis;
  float top = 0;
  float bottom = 0;

  /// Ends are halved, so that no width overflows.
  [[nodiscard]] float y_of(double value) const {
    const double share = (value / 2 - axis.min / 2) / (axis.max / 2 - axis.min / 2);
    return bottom - 1 - static_cast<float>(std::clamp(share, 0.0, 1.0)) * (bottom - top - 2);
  }
};

/// The samples must not be empty.
double sampled_at(std::span<const ValueSample> samples, Time time) {
  const auto next = std::ranges::upper_bound(samples, time, {}, &ValueSample::time);
  if (next == samples.begin()) return samples.front().value;
  const ValueSample& last = *(next - 1);
  if (next == samples.end()) return last.value;
  return std::lerp(last.value, next->value,
                   static_cast<double>((time - last.time).count()) /
                       static_cast<double>((next->time - last.time).count()));
}

void paint_series(const ValuePlot& plot, std::span<const ValueSample> samples, ImU32 color,
                  float thickness) {
  if (samples.empty()) return;
  const Time from = std::max(plot.page.from, samples.front().time);
  const Time to = std::min(plot.page.from + plot.page.length, samples.back().time);
  if (from >= to) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImVec2 last{plot.page.x_of(from), plot.y_of(sampled_at(samples, from))};
  const auto line_to = [&](Time time, double value) {
    const ImVec2 next{plot.page.x_of(time), plot.y_of(value)};
    if (next.x == last.x && std::abs(next.y - last.y) < 1) return;
    list.AddLine(last, next, color, thickness);
    last = next;
  };
  for (auto sample = std::ranges::upper_bound(samples, from, {}, &ValueSample::time);
       sample != samples.end() && sample->time <= to; ++sample) {
    line_to(sample->time, sample->value);
  }
  line_to(to, sampled_at(samples, to));
}

void paint_plot_bands(const ValuePlot& plot, const Catalog& catalog, AxisId axis) {
  const ui::Palette& colors = ui::palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float line = ImGui::GetTextLineHeight();
  list.AddRectFilled({plot.page.left, plot.top}, {plot.page.right, plot.bottom}, colors.sunken);
  for (BandId id{axis, 0}; id.position < plot.axis.band_count; ++id.position) {
    const BandInfo band = catalog.band(id);
    const float top = plot.y_of(band.max);
    const float bottom = plot.y_of(band.min);
    list.AddRectFilled({plot.page.left, top}, {plot.page.right, bottom},
                       ui::faded(ui::band_color(id.position), 0.35F));
    if (bottom - top < line * 0.8F) continue;
    ui::draw_text(list,
                  {plot.page.right - ui::text_width(band.name) - ui::em(0.3F),
                   std::round((top + bottom - line) / 2)},
                  ui::faded(colors.muted, 0.8F), band.name);
  }
  const std::string low = forms::short_number(plot.axis.min);
  const std::string range = fmt::format("{} to {}", low, forms::short_number(plot.axis.max));
  ui::draw_text(list, {ImGui::GetWindowPos().x, plot.bottom - line}, colors.muted, range,
                ui::em(6));
}

void paint_plot(const Playground& playground, const ValuePlot& plot, AxisId axis) {
  const ui::FontScope font(ui::Font::small);
  const ui::Palette& colors = ui::palette();
  paint_plot_bands(plot, playground.catalog()->runtime(), axis);
  const auto series_of = [&](const std::string& who) -> std::span<const ValueSample> {
    return playground.values().series(who, plot.axis.name, playground.target_for(axis));
  };
  const std::vector<CastMember>& cast = playground.recording().cast;
  for (std::size_t row = 0; row < std::min(cast.size(), most_plotted); ++row) {
    if (cast[row].id != playground.shown().id)
      paint_series(plot, series_of(cast[row].id), ui::faded(colors.text, 0.22F), 1);
  }
  paint_series(plot, series_of(playground.shown().id), colors.accent, ui::em(0.12F));
  const float now = plot.page.x_of(playground.time());
  ImGui::GetWindowDrawList()->AddRectFilled({now, plot.top}, {now + 1, plot.bottom}, colors.accent);
}

std::string plot_hint(const Playground& playground, AxisId axis, Time time) {
  const AxisInfo info = playground.catalog()->runtime().axis(axis);
  const std::string& who = playground.shown().id;
  const std::string_view toward = playground.target_for(axis);
  const auto& samples = playground.values().series(who, info.name, toward);
  std::string hint = day_and_time(playground.clock_at(time), false);
  if (samples.empty() || time < samples.front().time) return hint;
  return fmt::format("{}\n{}'s {}{}{}: about {}", hint, who, info.name,
                     toward.empty() ? "" : " toward ", toward,
                     spell_value(info, sampled_at(samples, time)));
}

}  // namespace

float PlotSection::wanted_height() const {
  return axis_ && axis_->empty() ? ImGui::GetFrameHeightWithSpacing() : ui::em(6.5F);
}

void PlotSection::follow(const Address& selection) {
  if (std::exchange(followed_, selection) == selection || (axis_ && axis_->empty())) return;
  if (selection.path.size() != 2 || selection.path[0] != edit::Step("axes")) return;
  if (const auto* name = std::get_if<std::string>(&selection.path[1])) axis_ = *name;
}

bool PlotSection::draw(Playground& playground, const DayPage& page, float height) {
  const auto catalog = playground.catalog();
  std::vector<std::string_view> names = catalog->axis_names();
  const bool is_off = (axis_ && axis_->empty()) || names.empty();
  AxisId axis = playground.axes().empty() ? AxisId{0} : playground.axes().front();
  if (axis_) axis = catalog->runtime().find_axis(*axis_).value_or(axis);

  const ImVec2 at = ImGui::GetCursorScreenPos();
  names.push_back(no_plot_label);
  ImGui::SetNextItemWidth(page.left - at.x - ui::em(0.5F));
  const auto picked = ui::choose("##axis", is_off ? no_plot_label : names[axis.index], names);
  ui::tooltip(
      "The value to plot. The bright line is the preview's character, and the others are the "
      "rest.");
  if (picked) axis_ = *picked + 1 == names.size() ? "" : names[*picked];
  if (is_off) return false;

  const ValuePlot plot{page, catalog->runtime().axis(axis), at.y,
                       at.y + std::max(std::floor(height - ImGui::GetStyle().ItemSpacing.y),
                                       ImGui::GetFrameHeight())};
  ImGui::SetCursorScreenPos({page.left, at.y});
  ImGui::InvisibleButton("plot", {page.right - page.left, plot.bottom - plot.top});
  const bool held = ImGui::IsItemActive() && ImGui::IsMousePosValid();
  if (held || ImGui::IsItemHovered()) {
    const Time time =
        std::clamp(page.time_at(ImGui::GetMousePos().x), Time::zero(), playground.end());
    ui::show_tooltip(plot_hint(playground, axis, time));
    if (held) playground.scrub(time);
  }
  if (plot.axis.max > plot.axis.min) paint_plot(playground, plot, axis);
  return held;
}

}  // namespace mien::editor::preview
