#include <algorithm>
#include <numeric>

#include "playtest/simulation/tally.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::playtest::simulation {
namespace {

double share_in(const std::map<std::string, double>& times, const std::string& name) {
  const double whole =
      std::accumulate(times.begin(), times.end(), 0.0,
                      [](double sum, const auto& one) { return sum + one.second; });
  const auto found = times.find(name);
  return found != times.end() && whole > 0 ? found->second / whole : 0;
}

AxisReport axis_report(const AxisTally& tally, AxisId id, const Catalog& catalog, Time length) {
  const AxisInfo info = catalog.axis(id);
  AxisReport axis{std::string(info.name), info.kind == AxisKind::relationship, info.min, info.max};
  for (std::uint32_t position = 0; position < info.band_count; ++position) {
    const BandInfo band = catalog.band({id, position});
    const std::string name(band.name);
    axis.bands.push_back({name, band.min, band.max, share_in(tally.times, name)});
  }
  if (const double rest = share_in(tally.times, ""); rest > 0 && info.band_count > 0)
    axis.bands.push_back({.share = rest});
  for (std::size_t point = 0; point < tally.means.size(); ++point) {
    const Spread& means = tally.means[point];
    if (means.count == 0) continue;
    axis.plot.push_back({plot_time(length, point), means.mean(), means.low, means.high,
                         tally.values[point].low, tally.values[point].high});
  }
  return axis;
}

void fill_character(CharacterReport& report, const CharacterTally& tally, const Catalog& catalog,
                    Time length) {
  for (const auto& [index, axis] : tally.axes)
    report.axes.push_back(axis_report(axis, {index}, catalog, length));
  for (const auto& [name, time] : tally.script_times) {
    if (time > 0) report.scripts.push_back({name, share_in(tally.script_times, name)});
  }
  if (report.scripts.size() == 1 && report.scripts[0].name.empty()) report.scripts.clear();
  std::stable_sort(report.scripts.begin(), report.scripts.end(),
                   [](const ScriptShare& a, const ScriptShare& b) { return a.share > b.share; });
}

std::vector<CharacterReport> character_reports(const Tally& tally, const Scenario& scenario) {
  std::vector<CharacterReport> reports;
  std::map<std::string, std::size_t> places;
  for (const CastEntry& entry : scenario.cast.entries) {
    const auto [place, is_new] = places.emplace(entry.member.character, reports.size());
    if (is_new) reports.push_back({entry.member.character});
    reports[place->second].members += entry.ids.size();
  }
  const Time length = length_of(scenario);
  for (const auto& [name, character] : tally.characters)
    fill_character(reports[places.at(name)], character, scenario.catalog->runtime(), length);
  return reports;
}

std::vector<RelationshipTable> relationship_tables(const Tally& tally, const Scenario& scenario) {
  std::map<std::uint32_t, std::pair<std::set<std::size_t>, std::set<std::size_t>>> written;
  for (const auto& [key, one] : tally.relationships) {
    if (!one.is_written) continue;
    written[std::get<0>(key)].first.insert(std::get<1>(key));
    written[std::get<0>(key)].second.insert(std::get<2>(key));
  }
  const std::vector<std::string> ids = related_ids(scenario);
  std::vector<RelationshipTable> tables;
  for (const auto& [axis, sides] : written) {
    const AxisInfo info = scenario.catalog->runtime().axis({axis});
    RelationshipTable table{std::string(info.name), info.min, info.max};
    for (const std::size_t toward : sides.second) table.toward.push_back(ids[toward]);
    for (const std::size_t who : sides.first) {
      table.who.push_back(ids[who]);
      std::vector<double>& row = table.means.emplace_back();
      for (const std::size_t toward : sides.second) {
        const RelationshipTally& one = tally.relationships.at({axis, who, toward});
        row.push_back(one.is_written ? one.values.mean() : std::nan(""));
      }
    }
    tables.push_back(std::move(table));
  }
  return tables;
}

void add_unreached(const Tally& tally, const CompiledCatalog& compiled, Unreached& unreached) {
  const auto note = [&](auto list, const NameSet& reached, std::string_view name) {
    if (!reached.contains(name) && std::ranges::count(unreached.*list, name) == 0)
      (unreached.*list).emplace_back(name);
  };
  const Catalog& catalog = compiled.runtime();
  const detail::Texts texts(catalog);
  for (std::uint32_t axis = 0; axis < catalog.axis_count(); ++axis) {
    const std::string prefix = std::string(catalog.axis({axis}).name) + '.';
    for (const std::string_view band : compiled.band_names({axis}))
      note(&Unreached::bands, tally.bands, prefix + std::string(band));
  }
  if (const blob::Behavior* behavior = detail::behavior_in(catalog)) {
    for (const blob::Script& script : detail::all(behavior->scripts()))
      note(&Unreached::scripts, tally.scripts, texts[script.name()]);
    for (const blob::Rule& rule : detail::all(behavior->rules()))
      note(&Unreached::rules, tally.rules, texts[rule.name()]);
  }
  for (const std::string_view thought : compiled.thought_names())
    note(&Unreached::thoughts, tally.thoughts, thought);
  for (const blob::Line& line : detail::lines_in(catalog))
    note(&Unreached::lines, tally.lines, texts[line.name()]);
}

/// Of the scenario's own catalog, and of each that it reloads.
Unreached unreached_in(const Tally& tally, const Scenario& scenario) {
  Unreached unreached;
  add_unreached(tally, *scenario.catalog, unreached);
  for (const Step& step : scenario.steps) {
    for (const StepCall& each : step.calls) {
      const auto* reload = std::get_if<call::Reload>(&each.call);
      if (reload != nullptr && reload->catalog && !step.refused)
        add_unreached(tally, **reload->catalog, unreached);
    }
  }
  return unreached;
}

std::vector<Count> by_frequency(const Counts& counts) {
  std::vector<Count> sorted;
  for (const auto& [key, times] : counts) sorted.push_back({key.first, key.second, times});
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Count& a, const Count& b) { return a.times > b.times; });
  return sorted;
}

}  // namespace

Report report_of(const Tally& tally, const Scenario& scenario) {
  return {.seeds = tally.seeds,
          .start = scenario.world.start,
          .length = length_of(scenario),
          .characters = character_reports(tally, scenario),
          .relationships = relationship_tables(tally, scenario),
          .unreached = unreached_in(tally, scenario),
          .failed_scripts = by_frequency(tally.failed_scripts),
          .cancelled_actions = by_frequency(tally.cancelled_actions),
          .notices = by_frequency(tally.notices),
          .capacities = tally.capacities,
          .failures = tally.failures,
          .failure_count = tally.failure_count,
          .failed_seeds = tally.failed_seeds};
}

}  // namespace mien::playtest::simulation
