#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

/// Gives the character these copies, after one of this thought has come or gone.
void think(World& world, Character& who, std::vector<Copy> copies, const std::string& changed) {
  who.thoughts = std::move(copies);
  world.changed = who.unsettled = true;
  const std::string& axis = world.catalog.thoughts.at(changed).axis;
  if (!who.axes.contains(axis)) return;
  Drift& drift = who.axes.at(axis);
  drift.units = units_at(world.catalog.axes.at(axis), drift, world.now);
  drift.time = world.now;
  drift.adds = drift.pulls = 0;
  std::set<std::pair<std::string, std::string>> counted;
  for (const Copy& copy : who.thoughts) {
    const Thought& thought = world.catalog.thoughts.at(copy.thought);
    const bool is_newest = counted.emplace(copy.thought, copy.about).second;
    if (thought.axis != axis || (thought.only_newest && !is_newest)) continue;
    drift.adds += thought.adds;
    drift.pulls += thought.pulls;
  }
  const std::size_t band = drift.band;
  note_crossing(world, who, axis);
  if (drift.band != band) world.reached.insert("thought moved a band");
}

void drop_if(World& world, Character& who, const auto& is_doomed) {
  const auto first = std::ranges::find_if(who.thoughts, is_doomed);
  if (first == who.thoughts.end()) return;
  const std::string changed = first->thought;
  std::vector<Copy> copies = who.thoughts;
  std::erase_if(copies, is_doomed);
  think(world, who, copies, changed);
}

/// Whether it reads what `w1` changes. A name counts as another's, even if it is the reader's own.
bool depends_on_w1(const Formula& formula) {
  const bool is_own = formula.of.empty() || formula.of[0].kind == Formula::self;
  return (is_own && (formula.name == "fear" || formula.name == "w1")) ||
         std::ranges::any_of(formula.operands, depends_on_w1);
}

}  // namespace

void remember(World& world, Character& who, const std::string& thought, const std::string& about) {
  const Thought& declared = world.catalog.thoughts.at(thought);
  std::vector<Copy> copies{
      {thought, about, declared.lasts > 0 ? world.now + declared.lasts : never}};
  int count = 1;
  for (const Copy& copy : who.thoughts) {
    if (copy.thought != thought || copy.about != about || ++count <= declared.stack)
      copies.push_back(copy);
  }
  if (count > declared.stack) world.reached.insert("oldest copy replaced");
  think(world, who, copies, thought);
}

void forget(World& world, Character& who, const std::string& thought, const std::string& about) {
  drop_if(world, who, [&](const Copy& copy) {
    return (thought.empty() || copy.thought == thought) && (about.empty() || copy.about == about);
  });
}

void end_thoughts(World& world, Character& who) {
  drop_if(world, who, [&](const Copy& copy) {
    if (copy.ends <= world.now) world.reached.insert("thought ended");
    return copy.ends <= world.now;
  });
}

void hold_thoughts(World& world, Character& who) {
  // The first in the catalog comes last, to be the newest, unless the other depends on it.
  Names names = who.kind->thoughts;
  if (has(names, "w2") && !depends_on_w1(world.catalog.thoughts.at("w2").held_while))
    std::ranges::reverse(names);
  for (const std::string& name : names) {
    if (!holds(world, who, world.catalog.thoughts.at(name).held_while, {}, minute)) {
      forget(world, who, name, "");
    } else if (std::ranges::count(who.thoughts, name, &Copy::thought) == 0) {
      remember(world, who, name, "");
      world.reached.insert("thought held");
    }
  }
}

}  // namespace naive
