#include <algorithm>
#include <functional>
#include <utility>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

using Members = std::vector<Character*>;

bool is_free_for(const Character& who, const std::string& goal, const Role& role) {
  if (who.volunteered != goal || (!role.who.empty() && role.who != who.kind_name)) return false;
  const Run& run = who.scripts.at(role.script);
  if (run.disabled || run.ending || run.place > Place::waiting) return false;
  return who.running == nullptr || who.running->cause == Cause::goal ||
         who.running->script->priority < run.script->priority;
}

/// Those who are free for a role, the most fitting first. `members` have the roles before it.
Members candidates_for(World& world, const std::string& goal, std::size_t place,
                       const Members& members) {
  const std::vector<Role>& roles = world.catalog.goals.at(goal).roles;
  const Role& role = roles[place];
  const auto rank = [&](const Character* who) {
    Values seen = who->goals.at(goal).arguments;
    for (std::size_t i = 0; i < place; ++i) seen[roles[i].name] = {0, members[i]->id};
    return evaluate(world, *who, role.best, seen).value_or(Value{-1e9}).number;
  };
  Members found;
  for (Character& who : world.characters) {
    if (is_free_for(who, goal, role) &&
        (place == 0 || is_within(world, members[0]->id, who.id, role.within))) {
      found.push_back(&who);
    }
  }
  std::ranges::stable_sort(found, std::greater(), rank);
  return found;
}

struct Audition {
  World& world;
  const std::string& goal;
  Members members;
  /// The roles that may not change hands.
  std::set<std::size_t> kept;

  /// Who gets the role, or null. `changes` is how many in a row may change over.
  Character* fill(std::size_t place, int changes) {
    const Members candidates = candidates_for(world, goal, place, members);
    for (Character* who : candidates) {
      if (std::ranges::count(members, who) == 0) return who;
    }
    for (std::size_t i = 0; i < members.size() && changes > 0; ++i) {
      if (std::ranges::count(candidates, members[i]) == 0 || !kept.insert(i).second) continue;
      if (Character* substitute = fill(i, changes - 1))
        return std::exchange(members[i], substitute);
    }
    return nullptr;
  }
};

/// Empty unless all roles can be filled. The `leaders` stay in the first.
Members cast_around(World& world, const std::string& goal, const Members& leaders) {
  const std::vector<Role>& roles = world.catalog.goals.at(goal).roles;
  const bool is_picky =
      std::ranges::any_of(roles, [](const Role& role) { return role.within || role.best; });
  Audition audition{world, goal, leaders};
  while (audition.members.size() < roles.size()) {
    audition.kept.clear();
    if (!leaders.empty()) audition.kept.insert(0);
    Character* found = audition.fill(audition.members.size(), is_picky ? 16 : 1);
    if (found == nullptr) return {};
    audition.members.push_back(found);
  }
  if (is_picky) world.reached.insert(leaders.empty() ? "cast by `best`" : "cast nearby");
  return audition.members;
}

Members cast_for(World& world, const std::string& goal, const std::vector<Role>& roles) {
  if (std::ranges::none_of(roles, [](const Role& role) { return role.within.has_value(); }))
    return cast_around(world, goal, {});
  for (Character* leader : candidates_for(world, goal, 0, {})) {
    if (Members members = cast_around(world, goal, {leader}); !members.empty()) return members;
  }
  return {};
}

void start_party(World& world, const std::string& goal, const Members& members) {
  const std::vector<Role>& roles = world.catalog.goals.at(goal).roles;
  count_activation(world, *members[0]);
  ++world.parties;
  Values names;
  for (std::size_t i = 0; i < members.size(); ++i) names[roles[i].name] = {0, members[i]->id};
  for (std::size_t i = 0; i < members.size(); ++i) {
    Character& who = *members[i];
    stop_acting(world, who);
    who.chosen = std::exchange(who.volunteered, "");
    who.party = world.parties;
    who.role_done = false;
    act_for(world, who, goal, roles[i].script, names);
  }
}

void leave(World& world, Character& who, const std::string& how) {
  who.party = 0;
  stop_acting(world, who);
  conclude(world, who, std::exchange(who.chosen, ""), how);
}

void disband(World& world, int party, const std::string& how) {
  for (Character& who : world.characters) {
    if (who.party == party) leave(world, who, how);
  }
}

}  // namespace

void fill_roles(World& world) {
  for (const auto& [name, goal] : world.catalog.goals) {
    for (Members members; !(members = cast_for(world, name, goal.roles)).empty();) {
      start_party(world, name, members);
    }
  }
}

void end_role(World& world, Character& who, const std::string& how) {
  who.role_done = how == "finished";
  const auto has_work = [&](const Character& each) {
    return each.party == who.party && !each.role_done;
  };
  if (!who.role_done || std::ranges::none_of(world.characters, has_work)) {
    disband(world, who.party, how);
  }
}

void leave_party(World& world, Character& who) {
  if (who.role_done) return leave(world, who, "finished");
  disband(world, who.party, "ended");
}

}  // namespace naive
