#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "tests/runtime/naive/world.hpp"

namespace naive {

void say(World& world, Character& who, const std::string& remark, const std::string& to) {
  std::vector<std::tuple<int, std::ptrdiff_t, std::uint64_t, std::string>> fitting;
  std::size_t place = 0;
  for (const auto& [name, line] : world.catalog.remarks.at(remark)) {
    const std::uint64_t lot = lot_of_line(world, who, place++);
    const std::string id = fmt::format("{}.{}", remark, name);
    const auto last = std::find_if(who.said.rbegin(), who.said.rend(),
                                   [&](const auto& each) { return each.first == id; });
    if (!holds(world, who, line.when, {{"target", {0, to}}})) continue;
    if (last != who.said.rend() && (line.once || world.now < last->second + line.cooldown)) {
      world.reached.insert(line.once ? "line spent" : "line cooling");
      continue;
    }
    fitting.emplace_back(-line.priority.value_or(line.when ? 1 : 0), who.said.rend() - last, lot,
                         id);
  }
  if (fitting.empty()) {
    world.reached.insert("no line fitted");
    return;
  }
  const std::string id = std::get<std::string>(std::ranges::min(fitting));
  who.said.emplace_back(id, world.now);
  const double stock = world.facts.values.at("stock").number;
  report(world, who,
         fmt::format("says {} to {}: {} of {} {}", id, to, who.facts.values.at("n").number, stock,
                     stock == 1 ? "sack" : "sacks"));
}

void feel(World& world, Character& who, std::int64_t delta) {
  Drift& drift = who.axes.at("fear");
  const std::int64_t units = units_at(world.catalog.axes.at("fear"), drift, world.now);
  Time& full_at = who.budget_full_at[delta > 0];
  full_at = std::max(full_at, world.now);
  const std::int64_t left = model_budget * minute - (full_at - world.now);
  const std::int64_t wanted =
      std::min(std::min<std::int64_t>(std::abs(delta), model_delta) * minute,
               delta > 0 ? axis_max * minute - units : units);
  const std::int64_t moved = std::min(wanted, left);
  if (moved < wanted) world.reached.insert("cut to the budget");
  full_at += moved;
  drift.units = units + (delta > 0 ? moved : -moved);
  drift.time = world.now;
  who.unsettled = true;
  note_crossing(world, who, "fear");
}

}  // namespace naive
