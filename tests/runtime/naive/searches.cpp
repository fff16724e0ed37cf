#include <cmath>

#include "tests/runtime/naive/world.hpp"

namespace naive {

bool is_within(const World& world, const std::string& one, const std::string& other,
               std::optional<int> meters) {
  return !meters || (world.positions.contains(other) &&
                     std::abs(world.positions.at(one) - world.positions.at(other)) <= *meters);
}

Names search_for(World& world, const Character& who, const Search& search, Values arguments) {
  Names ids;
  for (const Character& each : world.characters) {
    if (search.about ? who.liked.contains(each.id)
                     : search.among.empty() || each.is(search.among)) {
      ids.push_back(each.id);
    }
  }
  for (const std::string& id : who.liked) {
    if (search.about && find(world, id) == nullptr) ids.push_back(id);
  }
  Names found;
  for (const std::string& id : ids) {
    if (id == who.id || !is_within(world, who.id, id, search.within)) continue;
    arguments["met"] = {0, id};
    if (holds(world, who, search.where, arguments)) found.push_back(id);
  }
  if (search.about && !found.empty()) world.reached.insert("found by `about`");
  if (found.size() > 1) world.reached.insert("found several");
  return found;
}

bool choose_one(World& world, const Character& who, const Search& search, Values& arguments) {
  const Names found = search_for(world, who, search, arguments);
  std::string chosen;
  if (!search.best && !found.empty()) chosen = found[next_draw(world, who) % found.size()];
  double top = 0;
  for (const std::string& id : search.best ? found : Names()) {
    Values seen = arguments;
    seen["met"] = {0, id};
    const auto rank = evaluate(world, who, search.best, seen);
    if (!rank || (!chosen.empty() && rank->number <= top)) continue;
    chosen = id;
    top = rank->number;
  }
  world.reached.insert(chosen.empty() ? "found nobody" : "chose someone");
  if (!chosen.empty()) arguments["met"] = {0, chosen};
  return !chosen.empty();
}

}  // namespace naive
