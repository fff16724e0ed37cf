#include <algorithm>

#include "tests/naive/world.hpp"

namespace naive {
namespace {

double worth(const World& world, const Character& who, const std::string& name) {
  double sum = 0;
  for (const auto& [topic, formula] : world.catalog.goals.at(name).serves) {
    if (!who.kind->values.contains(topic)) continue;
    const Topic& value = who.kind->values.at(topic);
    const auto amount = evaluate(world, who, formula, who.goals.at(name).arguments, minute);
    if (amount && holds(world, who, value.when, {}, minute)) sum += value.weight * amount->number;
  }
  return sum;
}

double score(const World& world, const Character& who, const std::string& name) {
  const auto left = [&](const std::string& goal) {
    return std::max<Time>(0, world.catalog.goals.at(goal).takes - who.goals.at(goal).spent);
  };
  double sum = worth(world, who, name);
  for (const auto& [other, pursuit] : who.goals) {
    const Time met = world.now + left(other);
    if (other == name || !pursuit.open || !has(who.kind->goals, other)) continue;
    if (met <= pursuit.deadline && met + left(name) > pursuit.deadline) {
      sum -= worth(world, who, other);
    }
  }
  return sum;
}

void open_or_close(World& world, Character& who, const Goal& goal, Pursuit& pursuit) {
  const bool wanted = holds(world, who, goal.when, pursuit.arguments, minute);
  if (pursuit.opens_again <= world.now || (!wanted && !goal.once && goal.again == 0)) {
    pursuit.met = false;
    pursuit.opens_again = never;
  }
  const bool open = wanted && !pursuit.met && (goal.event.empty() || pursuit.called) &&
                    !(goal.until && holds(world, who, goal.until, pursuit.arguments, minute));
  if (open && !pursuit.open) {
    pursuit.spent = 0;
    const Time clock = (world.play.start + world.now) % day;
    if (goal.by) pursuit.deadline = world.now + (*goal.by - clock + day) % day;
  }
  pursuit.open = open;
}

/// The goal whose script runs next for this one.
std::string next_for(const World& world, Character& who, const std::string& name) {
  const Goal& goal = world.catalog.goals.at(name);
  for (const std::string& other : goal.required) {
    if (who.goals.at(other).open) return next_for(world, who, other);
  }
  for (const std::string& other : goal.after) {
    Pursuit& pursuit = who.goals.at(other);
    if (!pursuit.open || pursuit.skipped) continue;
    if (other == who.active || score(world, who, other) > 0) return next_for(world, who, other);
    pursuit.skipped = true;
  }
  return name;
}

std::string best_goal(const World& world, const Character& who, bool shared_too) {
  std::string best;
  double best_score = 0;
  for (const auto& [name, pursuit] : who.goals) {
    if (!has(who.kind->goals, name) || !pursuit.open || pursuit.rests_until > world.now) continue;
    const bool is_chosen = name == who.chosen;
    if (!shared_too && !is_chosen && !world.catalog.goals.at(name).roles.empty()) continue;
    const double its_score = score(world, who, name) * (is_chosen ? 1.1 : 1);
    if (its_score <= best_score) continue;
    best = name;
    best_score = its_score;
  }
  return best;
}

void give_up(Character& who) {
  for (auto& [name, run] : who.scripts) {
    if (!run.goal.empty()) run.ending = true;
  }
  who.active.clear();
}

void pursue(World& world, Character& who, const std::string& goal, const std::string& script,
            const Values& arguments) {
  Run& run = who.scripts.at(script);
  if (run.place != Place::off) return;
  join(run, Cause::goal, arguments);
  run.goal = who.active = goal;
  world.changed = true;
}

void meet(World& world, Character& who, const std::string& name) {
  const Goal& goal = world.catalog.goals.at(name);
  Pursuit& pursuit = who.goals.at(name);
  if (goal.until) return;
  pursuit.met = true;
  pursuit.called = false;
  if (goal.again > 0) pursuit.opens_again = world.now + goal.again;
  open_or_close(world, who, goal, pursuit);
}

}  // namespace

void open_goals(World& world, const Message& message) {
  for (auto& [name, pursuit] : message.to->goals) {
    if (message.kind != Message::event || world.catalog.goals.at(name).event != message.name) continue;
    if (!pursuit.open) pursuit = {.called = true, .arguments = message.arguments};
  }
}

void leave_party(World& world, Character& who) {
  const int party = who.party;
  for (Character& member : world.characters) {
    if (party == 0 || member.party != party) continue;
    give_up(member);
    member.party = 0;
    member.role_done = false;
    member.chosen.clear();
    world.changed = true;
  }
}

void choose_goal(World& world, Character& who) {
  for (auto& [name, pursuit] : who.goals) {
    open_or_close(world, who, world.catalog.goals.at(name), pursuit);
  }
  who.wanted = best_goal(world, who, true);
  const std::string best = best_goal(world, who, false);
  if (best != who.chosen) {
    leave_party(world, who);
    for (auto& [name, pursuit] : who.goals) pursuit.skipped = false;
  }
  who.chosen = best;
  if (who.party != 0) return;
  const std::string next = best.empty() ? best : next_for(world, who, best);
  if (next == who.active) return;
  give_up(who);
  if (next.empty()) return;
  pursue(world, who, next, world.catalog.goals.at(next).script, who.goals.at(next).arguments);
}

void fill_roles(World& world) {
  for (const auto& [name, goal] : world.catalog.goals) {
    std::vector<Character*> members;
    Values roles;
    for (const Role& role : goal.roles) {
      for (Character& who : world.characters) {
        if (who.wanted != name || who.party != 0 || std::ranges::count(members, &who) > 0) continue;
        if (!role.who.empty() && role.who != who.kind_name) continue;
        members.push_back(&who);
        roles[role.name] = {0, who.id};
        break;
      }
    }
    if (members.empty() || members.size() < goal.roles.size()) continue;
    ++world.parties;
    for (std::size_t i = 0; i < members.size(); ++i) {
      Character& who = *members[i];
      Values arguments = who.goals.at(name).arguments;
      arguments.insert(roles.begin(), roles.end());
      give_up(who);
      who.party = world.parties;
      who.chosen = name;
      pursue(world, who, name, goal.roles[i].script, arguments);
    }
  }
}

void goal_script_stopped(World& world, Character& who, const std::string& goal,
                         const std::string& how) {
  who.unsettled = true;
  if (who.active != goal) return;
  who.active.clear();
  who.role_done = who.party != 0 && how == "finished";
  std::vector<Character*> members;
  for (Character& member : world.characters) {
    if (&member == &who || (who.party != 0 && member.party == who.party)) members.push_back(&member);
  }
  if (who.role_done && !std::ranges::all_of(members, &Character::role_done)) return;
  for (Character* member : members) {
    if (how == "finished") meet(world, *member, goal);
    if (how != "finished") member->goals.at(goal).rests_until = world.now + minute;
  }
  leave_party(world, who);
}

}  // namespace naive
