#include <fmt/format.h>

#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {

std::string text_of(const Value& value) {
  return value.text.empty() ? fmt::format("{}", value.number) : value.text;
}

std::int64_t units_at(const Axis& axis, const Drift& drift, Time time) {
  const std::int64_t home = std::clamp(drift.baseline + drift.pulls, 0, axis_max) * minute;
  const bool rises = axis.mood ? drift.units < home : drift.rate > 0;
  const std::int64_t moved = (time - drift.time) * drift.rate * (rises ? drift.up : drift.down);
  if (!axis.mood) return std::clamp<std::int64_t>(drift.units + moved, 0, axis_max * minute);
  return std::clamp(home, drift.units - moved, drift.units + moved);
}

std::int64_t felt_at(const Axis& axis, const Drift& drift, Time time) {
  return std::clamp<std::int64_t>(units_at(axis, drift, time) + drift.adds * minute, 0,
                                  axis_max * minute);
}

void report(World& world, const Character& who, const std::string& text) {
  world.events.push_back(fmt::format("{} {} {}", world.now, who.id, text));
  world.changed = true;
}

Character* find(World& world, const std::string& id) {
  for (Character& who : world.characters) {
    if (who.id == id) return &who;
  }
  return nullptr;
}

void post(World& world, const Message& message) {
  world.messages.push_back(message);
  world.changed = message.to->unsettled = true;
}

void note_crossing(World& world, Character& who, const std::string& axis) {
  Drift& drift = who.axes.at(axis);
  const std::int64_t units = felt_at(world.catalog.axes.at(axis), drift, world.now);
  const auto band = std::min<std::size_t>(2, static_cast<std::size_t>(units / minute / band_width));
  if (band == drift.band) return;
  drift.band = band;
  report(world, who, fmt::format("crosses {} {}", axis, band_names[band]));
  if (!who.hears_crossings) return;
  post(world, {Message::event, &who, "crossing", {{"band", {0, band_names[band]}}}});
}

void write_axis(World& world, Character& who, const std::string& axis, double amount, bool adds) {
  Drift& drift = who.axes.at(axis);
  std::int64_t units = static_cast<std::int64_t>(amount) * minute;
  if (adds) units += units_at(world.catalog.axes.at(axis), drift, world.now);
  drift.units = std::clamp<std::int64_t>(units, 0, axis_max * minute);
  drift.time = world.now;
  world.changed = who.unsettled = true;
  note_crossing(world, who, axis);
}

void write_fact(World& world, Character* who, const std::string& fact, Value value) {
  Facts& facts = is_world_fact(fact) ? world.facts : who->facts;
  value.number = std::clamp<double>(value.number, 0, integer_max);
  if (facts.values.at(fact) == value) return;
  if (value.number == 0) facts.last_true[fact] = world.now;
  facts.values[fact] = value;
  world.changed = true;
  if (who != nullptr) who->unsettled = true;
}

void write_sees(World& world, Character& who, const std::string& target, bool sees) {
  if (sees ? who.sees.insert(target).second : who.sees.erase(target) > 0)
    world.changed = who.unsettled = true;
}

bool apply_traits(const World& world, const Character& who, const std::string& axis, Drift& drift) {
  const Drift before = drift;
  drift.baseline = world.catalog.axes.at(axis).baseline;
  drift.up = drift.down = 1;
  for (const auto& [name, trait] : world.catalog.traits) {
    if (trait.axis != axis || !who.traits.contains(name)) continue;
    drift.baseline += trait.baseline_shift;
    drift.up *= trait.up;
    drift.down *= trait.down;
  }
  drift.baseline = std::clamp(drift.baseline, 0, axis_max);
  return drift.baseline != before.baseline || drift.up != before.up || drift.down != before.down;
}

void change_trait(World& world, Character& who, const std::string& trait, bool gains) {
  if (gains ? !who.traits.insert(trait).second : who.traits.erase(trait) == 0) return;
  world.changed = who.unsettled = true;
  for (auto& [name, drift] : who.axes) {
    const std::int64_t units = units_at(world.catalog.axes.at(name), drift, world.now);
    if (!apply_traits(world, who, name, drift)) continue;
    drift.units = units;
    drift.time = world.now;
    world.reached.insert("trait changed a drift");
  }
}

bool choose_rates(World& world, Character& who) {
  for (auto& [name, drift] : who.axes) {
    const Axis& axis = world.catalog.axes.at(name);
    const auto first = std::ranges::find_if(
        axis.rates, [&](const auto& entry) { return holds(world, who, entry.first, {}, minute); });
    const int rate = first == axis.rates.end() ? axis.rate : first->second;
    if (rate == drift.rate) continue;
    drift.units = units_at(axis, drift, world.now);
    drift.time = world.now;
    drift.rate = rate;
    world.changed = true;
    world.reached.insert(axis.mood ? "rate followed an axis" : "rate changed");
    choose_rates(world, who);
    return true;
  }
  return false;
}

}  // namespace naive
