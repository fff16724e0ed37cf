#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/panels/simulation_report.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"
#include "playtest/simulation/pages.hpp"

namespace mien::editor {
namespace {

using playtest::simulation::AxisReport;
using playtest::simulation::PlotPoint;

/// Ends are halved, so that no width overflows.
float share_of_range(double value, double min, double max) {
  if (max <= min) return 0;
  return static_cast<float>(std::clamp((value / 2 - min / 2) / (max / 2 - min / 2), 0.0, 1.0));
}

ImU32 color_of_reported_band(const AxisReport& axis, std::size_t band) {
  return axis.bands[band].name.empty() ? ui::palette().border : ui::band_color(band);
}

struct SeedsPlot {
  const AxisReport& axis;
  Time start;
  Time length;
  ImRect box;

  [[nodiscard]] float x_of(Time time) const {
    return box.Min.x + box.GetWidth() * share_of_range(static_cast<double>(time.count()), 0,
                                                       static_cast<double>(length.count()));
  }
  [[nodiscard]] float y_of(double value) const {
    return box.Max.y - 1 - (box.GetHeight() - 2) * share_of_range(value, axis.min, axis.max);
  }
};

void paint_seeds_plot(const SeedsPlot& plot) {
  const ui::Palette& colors = ui::palette();
  const std::vector<PlotPoint>& points = plot.axis.plot;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(plot.box.Min, plot.box.Max, colors.sunken);
  for (std::size_t at = 0; at < plot.axis.bands.size(); ++at) {
    const auto& band = plot.axis.bands[at];
    if (band.name.empty()) continue;
    list.AddRectFilled({plot.box.Min.x, plot.y_of(band.max)}, {plot.box.Max.x, plot.y_of(band.min)},
                       ui::faded(ui::band_color(at), 0.35F));
  }
  constexpr std::chrono::days day(1);
  constexpr int most_marked_days = 40;
  for (Time time = day - plot.start; time < plot.length && plot.length < day * most_marked_days;
       time += day) {
    const float x = std::round(plot.x_of(time));
    list.AddRectFilled({x, plot.box.Min.y}, {x + 1, plot.box.Max.y}, ui::faded(colors.text, 0.1F));
  }
  for (std::size_t at = 0; at + 1 < points.size(); ++at) {
    const float left = std::round(plot.x_of(points[at].time));
    const float right = std::round(plot.x_of(points[at + 1].time));
    list.AddRectFilled({left, plot.y_of(points[at].most)}, {right, plot.y_of(points[at].least)},
                       ui::faded(colors.text, 0.12F));
    list.AddRectFilled({left, plot.y_of(points[at].high)}, {right, plot.y_of(points[at].low)},
                       ui::faded(colors.accent, 0.35F));
  }
  for (const PlotPoint& point : points)
    list.PathLineTo({plot.x_of(point.time), plot.y_of(point.mean)});
  ui::imgui::stroke_path(list, colors.text, false, ui::em(0.09F));
}

void paint_band_shares(const AxisReport& axis, const ImRect& bar) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  float left = bar.Min.x;
  for (std::size_t at = 0; at < axis.bands.size(); ++at) {
    const auto& band = axis.bands[at];
    const float width = bar.GetWidth() * static_cast<float>(band.share);
    list.AddRectFilled({std::round(left), bar.Min.y}, {std::round(left + width), bar.Max.y},
                       color_of_reported_band(axis, at));
    const std::string whole =
        fmt::format("{} {}", band.name, playtest::simulation::spell_share(band.share));
    for (const std::string& label : {whole, band.name}) {
      if (ui::text_width(label) + ui::em(0.5F) > width) continue;
      ui::draw_text(list, {std::round(left + ui::em(0.25F)), bar.Min.y + 2}, 0, label);
      break;
    }
    left += width;
  }
}

std::string seeds_plot_hint(const SeedsPlot& plot) {
  const auto number = [](double value) { return fmt::format("{:.4g}", value + 0.0); };
  std::string hint;
  const float x = ImGui::GetMousePos().x;
  const auto distance = [&](const PlotPoint& point) { return std::abs(plot.x_of(point.time) - x); };
  if (!plot.axis.plot.empty()) {
    const PlotPoint& point = *std::ranges::min_element(plot.axis.plot, {}, distance);
    hint =
        fmt::format("{}\nThe mean is {}\nA seed's mean is {} to {}\nAnyone's value is {} to {}\n",
                    preview::day_and_time(plot.start + point.time, false), number(point.mean),
                    number(point.low), number(point.high), number(point.least), number(point.most));
  }
  for (const auto& band : plot.axis.bands) {
    hint += fmt::format("\n{} of the time {}", playtest::simulation::spell_share(band.share),
                        band.name.empty() ? "in no band" : band.name);
  }
  return hint;
}

}  // namespace

void draw_axis_report(const playtest::simulation::Report& report, const AxisReport& axis,
                      float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float title = ImGui::GetTextLineHeightWithSpacing();
  const SeedsPlot plot{axis,
                       report.start,
                       report.length,
                       {at.x, at.y + title, at.x + width, std::round(at.y + title + ui::em(6))}};
  ImGui::Dummy({width, title + ui::em(7.9F)});
  if (!ImGui::IsItemVisible()) return;
  if (ImGui::IsItemHovered()) ui::show_tooltip(seeds_plot_hint(plot));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ui::draw_text(list, at, 0, axis.name, width * 0.6F);

  const ui::FontScope font(ui::Font::small);
  const std::string range =
      fmt::format("{} to {}", forms::short_number(axis.min), forms::short_number(axis.max));
  ui::draw_text(list, {at.x + width - ui::text_width(range), at.y + ui::em(0.15F)},
                ui::palette().muted, range);
  paint_seeds_plot(plot);
  const float top = plot.box.Max.y + 3;
  paint_band_shares(axis, {at.x, top, at.x + width, top + ImGui::GetTextLineHeight() + 4});
}

void draw_relationship_table(const playtest::simulation::RelationshipTable& table) {
  ui::heading(table.axis + " at the end");
  ui::tooltip("Each row feels toward each column. It is the mean over the seeds.");
  const ui::FontScope font(ui::Font::small);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float names = ui::em(5);
  const float room = ImGui::GetContentRegionAvail().x - names;
  const ImVec2 cell{std::floor(std::min(room / static_cast<float>(table.toward.size()), ui::em(4))),
                    std::round(ui::em(1.25F))};
  ImGui::Dummy({names + room, cell.y * static_cast<float>(table.who.size() + 1)});
  if (!ImGui::IsItemVisible()) return;
  for (std::size_t column = 0; column < table.toward.size(); ++column) {
    const float x = at.x + names + cell.x * static_cast<float>(column);
    ui::draw_text(list, {x + 2, at.y}, ui::palette().muted, table.toward[column], cell.x - 3);
    for (std::size_t row = 0; row < table.who.size(); ++row) {
      const float y = at.y + cell.y * static_cast<float>(row + 1);
      if (column == 0)
        ui::draw_text(list, {at.x, y + 2}, ui::palette().muted, table.who[row], names - 4);
      const double mean = table.means[row][column];
      if (std::isnan(mean)) continue;
      const float lean = 2 * share_of_range(mean, table.min, table.max) - 1;
      const ImRect box(x, y, x + cell.x - 1, y + cell.y - 1);
      list.AddRectFilled(
          box.Min, box.Max,
          ui::faded(ui::series_color(lean < 0 ? 1 : 0), 0.08F + 0.6F * std::abs(lean)));
      const std::string number =
          fmt::format("{:.{}f}", mean + 0.0, table.max - table.min < 50 ? 1 : 0);
      ui::draw_text(list, {x + 3, y + 2}, 0, number, cell.x - 4);
      if (ImGui::IsItemHovered() && box.Contains(ImGui::GetMousePos()))
        ui::show_tooltip(
            fmt::format("{} toward {}: {:.4g}", table.who[row], table.toward[column], mean));
    }
  }
}

}  // namespace mien::editor
