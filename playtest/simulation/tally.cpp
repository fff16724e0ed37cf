#include "playtest/simulation/tally.hpp"

#include "runtime/world/clock.hpp"

namespace mien::playtest::simulation {
namespace {

void add_each(auto& sums, const auto& more) {
  for (const auto& [key, amount] : more) sums[key] += amount;
}

void add_spreads(std::vector<Spread>& sums, const std::vector<Spread>& more) {
  sums.resize(std::max(sums.size(), more.size()));
  for (std::size_t point = 0; point < more.size(); ++point) sums[point].add(more[point]);
}

}  // namespace

void Tally::add(const Tally& later) {
  seeds += later.seeds;
  for (const auto& [name, character] : later.characters) {
    add_each(characters[name].script_times, character.script_times);
    for (const auto& [index, more] : character.axes) {
      AxisTally& axis = characters[name].axes[index];
      add_each(axis.times, more.times);
      add_spreads(axis.values, more.values);
      add_spreads(axis.means, more.means);
    }
  }
  for (const auto& [key, more] : later.relationships) {
    relationships[key].values.add(more.values);
    relationships[key].is_written |= more.is_written;
  }
  for (const auto names :
       {&Tally::bands, &Tally::scripts, &Tally::rules, &Tally::thoughts, &Tally::lines})
    (this->*names).insert((later.*names).begin(), (later.*names).end());
  for (const auto counts : {&Tally::failed_scripts, &Tally::cancelled_actions, &Tally::notices})
    add_each(this->*counts, later.*counts);
  for (const CapacityPeak& capacity : later.capacities) add(capacity);
  for (const Failure& failure : later.failures) {
    if (failures.size() < max_listed_failures) failures.push_back(failure);
  }
  failure_count += later.failure_count;
  failed_seeds += later.failed_seeds;
}

void Tally::add(const CapacityPeak& capacity) {
  const auto known =
      std::find_if(capacities.begin(), capacities.end(),
                   [&](const CapacityPeak& one) { return one.name == capacity.name; });
  if (known == capacities.end()) return capacities.push_back(capacity);
  if (capacity.peak > known->peak) *known = capacity;
}

Time length_of(const Scenario& scenario) {
  Time length{};
  for (const Step& step : scenario.steps) {
    for (const StepCall& each : step.calls) {
      const auto* advance = std::get_if<call::Advance>(&each.call);
      if (advance == nullptr || advance->length < Time::zero()) continue;
      // The runtime refuses one that is too long.
      if (advance->length < detail::never - length) length += advance->length;
    }
  }
  return length;
}

Time plot_time(Time length, std::size_t point) {
  constexpr auto parts = static_cast<std::int64_t>(plot_intervals);
  const auto part = static_cast<std::int64_t>(point);
  return length / parts * part + length % parts * part / parts;
}

std::vector<std::string> related_ids(const Scenario& scenario) {
  std::vector<std::string> ids;
  for (const CastEntry& entry : scenario.cast.entries) {
    for (std::size_t i = 0; i < entry.ids.size() && ids.size() < max_related; ++i) {
      if (std::count(ids.begin(), ids.end(), entry.ids[i]) == 0) ids.push_back(entry.ids[i]);
    }
  }
  for (const std::string_view target : scenario.catalog->target_names()) {
    if (ids.size() < 2 * max_related && !scenario.cast.has(target)) ids.emplace_back(target);
  }
  return ids;
}

}  // namespace mien::playtest::simulation
