#include <algorithm>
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

Character* earliest(World& world, const std::string& goal, const Role& role, const Members& taken) {
  for (Character& who : world.characters) {
    if (is_free_for(who, goal, role) && std::ranges::count(taken, &who) == 0) return &who;
  }
  return nullptr;
}

/// Empty unless all roles can be filled.
Members cast_for(World& world, const std::string& goal, const std::vector<Role>& roles) {
  Members members;
  for (const Role& role : roles) {
    Character* found = earliest(world, goal, role, members);
    for (std::size_t i = 0; i < members.size() && found == nullptr; ++i) {
      Character* substitute = earliest(world, goal, roles[i], members);
      if (substitute == nullptr || !is_free_for(*members[i], goal, role)) continue;
      found = std::exchange(members[i], substitute);
    }
    if (found == nullptr) return {};
    members.push_back(found);
  }
  return members;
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
