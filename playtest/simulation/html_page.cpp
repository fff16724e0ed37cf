#include <fmt/format.h>

#include <algorithm>

#include "embedded/simulation_style.hpp"
#include "playtest/scenario/player.hpp"
#include "playtest/simulation/pages.hpp"
#include "playtest/simulation/svg_plots.hpp"

namespace mien::playtest::simulation {
namespace {

constexpr std::size_t most_rows_shown = 20;
constexpr std::size_t most_failures_shown = 6;

constexpr std::string_view plot_key =
    R"(<p class="key"><span><i class="mean"></i>the mean</span>)"
    R"(<span><i class="seeds"></i>the lowest to the highest seed's mean</span>)"
    R"(<span><i class="members"></i>the lowest to the highest that anyone was</span></p>)";

std::string card(std::string_view heading, std::string_view content) {
  return fmt::format("<article><h3>{}</h3>{}</article>\n", html_text(heading), content);
}

std::string section_of_cards(std::string_view heading, std::string_view lead,
                             std::string_view cards) {
  if (cards.empty()) return {};
  return fmt::format("<section><h2>{}</h2>{}<div class=\"cards\">\n{}</div></section>\n", heading,
                     lead, cards);
}

std::string table_of(std::string_view rows, std::uint64_t more = 0) {
  if (rows.empty()) return R"(<p class="quiet">None.</p>)";
  return fmt::format("<table>{}</table>{}", rows,
                     more > 0 ? fmt::format(R"(<p class="quiet">And {} more.</p>)", more) : "");
}

std::string bar_row(std::string_view name, double share, std::string_view figure) {
  return fmt::format(R"(<tr><td>{}<td class="wide">{}<td class="figure">{})", html_text(name),
                     share_bar(share), html_text(figure));
}

std::string axis_card(const AxisReport& axis, const Report& report) {
  std::string content = axis.plot.empty() ? R"(<p class="quiet">It has no value to plot.</p>)"
                                          : axis_plot(axis, report.start, report.length);
  if (!axis.bands.empty()) content += band_bar(axis) + R"(<p class="key">)";
  for (std::size_t place = 0; place < axis.bands.size(); ++place) {
    const BandShare& band = axis.bands[place];
    content += fmt::format(
        R"(<span><i style="background:{}"></i>{} <b>{}</b></span>)", band_color(axis, place),
        band.name.empty() ? "no band" : html_text(band.name), html_text(spell_share(band.share)));
  }
  return card(axis.name + (axis.is_relationship ? ", toward each one known" : ""), content);
}

std::string character_section(const CharacterReport& character, const Report& report) {
  std::string cards;
  for (const AxisReport& axis : character.axes) cards += axis_card(axis, report);
  std::string rows;
  for (const ScriptShare& script : character.scripts) {
    rows += bar_row(script.name.empty() ? "no script" : script.name, script.share,
                    spell_share(script.share));
  }
  if (!rows.empty()) cards += card("Time in each script", table_of(rows));
  const std::string name = character.name.empty() ? "No character" : html_text(character.name);
  return section_of_cards(fmt::format("{} <small>{} in the cast</small>", name, character.members),
                          plot_key, cards);
}

std::string failures_section(const Report& report) {
  if (report.failures.empty()) return {};
  std::string rows = "<tr><th>Seed<th>When<th>Who<th>Line<th>What";
  const std::size_t shown = std::min(report.failures.size(), most_failures_shown);
  for (const Failure& failure : std::span(report.failures).first(shown)) {
    rows += fmt::format(
        R"(<tr><td>{}<td>{}<td>{}<td>{}<td class="wide"><code>{}</code><br><span class="quiet">{}</span>)",
        failure.seed, spell_moment(failure.time, report.start), html_text(failure.who),
        failure.location.line, html_text(failure.check), html_text(failure.found));
  }
  return fmt::format(
      R"(<section><h2>Failures</h2><article class="failures">{}</article></section>)",
      table_of(rows, report.failure_count - shown));
}

std::string unreached_section(const Report& report) {
  std::string rows;
  for (const auto& [label, list] : unreached_lists) {
    if ((report.unreached.*list).empty()) continue;
    rows += fmt::format(R"(<tr><th>{}<td class="wide">)", label);
    for (const std::string& name : report.unreached.*list)
      rows += fmt::format("<code>{}</code> ", html_text(name));
  }
  if (rows.empty()) return "<h2>Everything was reached</h2>\n";
  return fmt::format("<section><h2>Never reached</h2><article>{}</article></section>\n",
                     table_of(rows));
}

std::string counts_section(const Report& report) {
  std::string cards;
  for (const auto& [heading, list] : counted_lists) {
    const std::vector<Count>& counts = report.*list;
    const std::size_t shown = std::min(counts.size(), most_rows_shown);
    std::string rows;
    for (const Count& count : std::span(counts).first(shown)) {
      rows += fmt::format(
          R"(<tr><td class="wide">{} <span class="quiet">{}</span><td class="figure">{})",
          html_text(count.name), html_text(count.detail), count.times);
    }
    cards += card(heading, table_of(rows, counts.size() - shown));
  }
  std::string rows;
  for (const CapacityPeak& one : report.capacities) {
    rows += bar_row(one.name, one.peak / std::max(1.0, static_cast<double>(one.limit)),
                    fmt::format("{} of {}", one.peak, one.limit));
  }
  return section_of_cards("In all seeds", {},
                          cards + card("The most used of each capacity", table_of(rows)));
}

}  // namespace

std::string html_page(const Report& report, std::string_view title) {
  std::string body = failures_section(report) + unreached_section(report);
  for (const CharacterReport& character : report.characters)
    body += character_section(character, report);
  std::string grids;
  for (const RelationshipTable& table : report.relationships)
    grids += card(table.axis, relationship_grid(table));
  body += section_of_cards(
      "Relationships",
      fmt::format(R"(<p class="quiet">What each row feels toward each column at the end, as a )"
                  "mean over the seeds. At most the first {} of the cast are shown.</p>",
                  max_related),
      grids);
  return fmt::format(R"({0}<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>
{2}</style>
<main>
<header><h1>{1}</h1><p class="quiet">{3}</p><p class="verdict {4}">{5}</p></header>
{6}{7}</main>
</html>
)",
                     html_page_start, html_text(title), embedded::simulation_style,
                     spell_extent(report), report.failures.empty() ? "passed" : "failed",
                     spell_verdict(report), body, counts_section(report));
}

}  // namespace mien::playtest::simulation
