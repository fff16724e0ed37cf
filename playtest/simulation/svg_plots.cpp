#include "playtest/simulation/svg_plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "compiler/diagnostics/render.hpp"
#include "compiler/text/characters.hpp"
#include "playtest/simulation/pages.hpp"
#include "playtest/stage/values.hpp"

namespace mien::playtest::simulation {
namespace {

// Of an axis's plot, in its own units.
constexpr double plot_left = 38;
constexpr double plot_right = 432;
constexpr double plot_top = 8;
constexpr double plot_bottom = 168;

/// From 0 to 1. Halving keeps the widest range finite.
double fraction_of(double value, double min, double max) {
  return max > min ? std::clamp((value / 2 - min / 2) / (max / 2 - min / 2), 0.0, 1.0) : 0.5;
}

/// SVG does not cut a label off by itself.
std::string short_label(std::string_view text, std::size_t most_columns) {
  std::string kept;
  while (!text.empty() && compiler::measure_for_terminal(kept).columns < most_columns)
    compiler::append_utf8(kept, compiler::take_character(text));
  return html_text(kept) + (text.empty() ? "" : "…");
}

struct PlotFrame {
  const AxisReport& axis;
  Time length;

  [[nodiscard]] double x(Time time) const {
    return plot_left + (plot_right - plot_left) * fraction_of(static_cast<double>(time.count()), 0,
                                                              static_cast<double>(length.count()));
  }
  [[nodiscard]] double y(double value) const {
    return plot_bottom - (plot_bottom - plot_top) * fraction_of(value, axis.min, axis.max);
  }
  [[nodiscard]] std::string points(auto first, auto last, double PlotPoint::*value) const {
    std::string text;
    for (; first != last; ++first)
      text += fmt::format("{:.1f},{:.1f} ", x(first->time), y((*first).*value));
    return text;
  }
  [[nodiscard]] std::string ribbon(const char* kind, double PlotPoint::*low,
                                   double PlotPoint::*high) const {
    return fmt::format(R"(<polygon class="{}" points="{}{}"/>)", kind,
                       points(axis.plot.begin(), axis.plot.end(), low),
                       points(axis.plot.rbegin(), axis.plot.rend(), high));
  }
};

std::string band_stripes(const PlotFrame& frame) {
  std::string svg;
  std::vector<double> edges{frame.axis.min, frame.axis.max};
  for (std::size_t place = 0; place < frame.axis.bands.size(); ++place) {
    const BandShare& band = frame.axis.bands[place];
    if (band.name.empty()) continue;
    const double top = frame.y(band.max);
    const double height = frame.y(band.min) - top;
    svg += fmt::format(
        R"(<g fill="{}"><title>{}</title><rect class="stripe" x="{}" y="{:.1f}" width="{}" height="{:.1f}"/>)"
        R"(<rect x="{}" y="{:.1f}" width="4" height="{:.1f}"/></g>)",
        band_color(frame.axis, place), html_text(band.name), plot_left, top, plot_right - plot_left,
        height, plot_right, top, height);
    if (height >= 10) {
      svg += fmt::format(R"(<text x="{}" y="{:.1f}">{}</text>)", plot_right + 9,
                         top + height / 2 + 4, short_label(band.name, 11));
    }
    for (const double edge : {band.min, band.max}) {
      const auto is_near = [&](double other) {
        return std::abs(frame.y(other) - frame.y(edge)) < 11;
      };
      if (std::none_of(edges.begin(), edges.end(), is_near)) edges.push_back(edge);
    }
  }
  for (const double edge : edges) {
    svg += fmt::format(R"(<text class="end" x="{}" y="{:.1f}">{:.4g}</text>)", plot_left - 6,
                       frame.y(edge) + 4, edge);
  }
  return svg;
}

/// At round times of the clock, eight at most.
std::string time_ticks(const PlotFrame& frame, Time start) {
  using namespace std::chrono_literals;
  constexpr std::array<Time, 11> short_steps{1ms,   100ms, 1s, 10s, 1min, 10min,
                                             30min, 1h,    3h, 6h,  12h};
  const auto fits = [&](Time step) { return frame.length / step < 8; };
  const auto found = std::find_if(short_steps.begin(), short_steps.end(), fits);
  Time step = found != short_steps.end() ? *found : Time(24h);
  while (!fits(step)) step *= 2;

  std::string svg;
  for (Time time = (step - start % step) % step; time <= frame.length; time += step) {
    const Time clock = time % 24h + start;
    const std::string label = clock % 24h == Time::zero()
                                  ? fmt::format("day {}", time / 24h + clock / 24h + 1)
                                  : spell_clock(clock);
    svg += fmt::format(R"(<path class="tick" d="M{0:.1f} {1}V{2}"/>)"
                       R"(<text class="middle" x="{0:.1f}" y="{3}">{4}</text>)",
                       frame.x(time), plot_top, plot_bottom + 4, plot_bottom + 17, label);
    if (step > frame.length - time) break;
  }
  return svg;
}

}  // namespace

std::string html_text(std::string_view text) {
  std::string escaped;
  for (const char c : compiler::printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    escaped += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string band_color(const AxisReport& axis, std::size_t band) {
  // An axis does not say which of its ends is the good one, so neither is red.
  constexpr std::array colors{"#8e6bbf", "#4c8fd6", "#2fa79b", "#8ab545", "#e0a92e", "#d9793f"};
  return axis.bands[band].name.empty() ? "#9aa0a8" : colors.at(band % colors.size());
}

std::string axis_plot(const AxisReport& axis, Time start, Time length) {
  const PlotFrame frame{axis, length};
  return fmt::format(
      R"(<svg class="plot" viewBox="0 0 520 190" role="img" aria-label="{} over time">)"
      R"(<rect class="ground" x="{}" y="{}" width="{}" height="{}"/>{}{}{}{})"
      R"(<polyline class="mean" points="{}"/></svg>)",
      html_text(axis.name), plot_left, plot_top, plot_right - plot_left, plot_bottom - plot_top,
      band_stripes(frame), time_ticks(frame, start),
      frame.ribbon("members", &PlotPoint::least, &PlotPoint::most),
      frame.ribbon("seeds", &PlotPoint::low, &PlotPoint::high),
      frame.points(axis.plot.begin(), axis.plot.end(), &PlotPoint::mean));
}

std::string band_bar(const AxisReport& axis) {
  std::string svg = R"(<svg class="bar">)";
  double before = 0;
  for (std::size_t place = 0; place < axis.bands.size(); ++place) {
    const double share = axis.bands[place].share;
    svg += fmt::format(R"(<rect x="{:.2f}%" width="{:.2f}%" height="100%" fill="{}"/>)",
                       before * 100, share * 100, band_color(axis, place));
    before += share;
  }
  return svg + "</svg>";
}

std::string share_bar(double share) {
  return fmt::format(R"(<svg class="bar"><rect class="part" width="{:.2f}%" height="100%"/></svg>)",
                     std::min(share, 1.0) * 100);
}

std::string relationship_grid(const RelationshipTable& table) {
  constexpr std::size_t margin = 92;
  constexpr std::size_t wide = 40;
  constexpr std::size_t high = 24;
  // Color shows how far a value is from 0, or from the end of the range that is nearest to that.
  const double rest = std::clamp(0.0, table.min, table.max);
  double farthest = 0;
  for (const std::vector<double>& row : table.means) {
    for (const double mean : row) farthest = std::fmax(farthest, std::abs(mean - rest));
  }
  std::string svg = fmt::format(
      R"(<svg class="grid" viewBox="0 0 {0} {1}" width="{0}" role="img" aria-label="{2}">)",
      margin + wide * table.toward.size() + 44, 72 + high * table.who.size(),
      html_text(table.axis));
  for (std::size_t toward = 0; toward < table.toward.size(); ++toward) {
    svg += fmt::format(R"svg(<text transform="translate({} 66) rotate(-45)">{}</text>)svg",
                       margin + wide * toward + wide / 2, short_label(table.toward[toward], 12));
  }
  for (std::size_t who = 0; who < table.who.size(); ++who) {
    const std::size_t top = 72 + high * who;
    svg += fmt::format(R"(<text class="end" x="{}" y="{}">{}</text>)", margin - 6, top + 15,
                       short_label(table.who[who], 12));
    for (std::size_t toward = 0; toward < table.toward.size(); ++toward) {
      const double mean = table.means[who][toward];
      if (std::isnan(mean)) continue;
      svg += fmt::format(
          R"(<g><title>{} toward {}: {:.4g}</title><rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="3" opacity="{:.2f}"/>)"
          R"(<text class="middle value" x="{}" y="{}">{:.{}g}</text></g>)",
          html_text(table.who[who]), html_text(table.toward[toward]), mean,
          mean < rest ? "below" : "above", margin + wide * toward, top, wide - 2, high - 2,
          0.08 + 0.62 * fraction_of(std::abs(mean - rest), 0, farthest),
          margin + wide * toward + wide / 2 - 1, top + 15, std::round(mean * 100) / 100 + 0.0,
          std::abs(mean) < 99 ? 2 : 4);
    }
  }
  return svg + "</svg>";
}

}  // namespace mien::playtest::simulation
