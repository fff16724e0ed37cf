#include <utility>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

bool rests(const World& world, const Pursuit& pursuit) {
  return !pursuit.met && world.now < pursuit.rests_until;
}

void start_over(Pursuit& pursuit) {
  pursuit.prepared = 0;
  pursuit.judged = false;
}

void open(const World& world, const Goal& goal, Pursuit& pursuit) {
  const Time clock = (world.play.start + world.now) % day;
  pursuit.open = true;
  if (goal.by) pursuit.deadline = world.now + (*goal.by - clock + day) % day;
}

void close(Pursuit& pursuit) {
  pursuit.open = false;
  pursuit.arguments.clear();
}

void watch_for_rise(World& world, const Character& who, const Goal& goal, Pursuit& pursuit) {
  if (!pursuit.met || !goal.when || goal.again > 0 || goal.once || !goal.event.empty()) return;
  const bool holds = holds_now(!pursuit.fallen, world, who, goal.when, {}, minute);
  pursuit.met = !(pursuit.fallen && holds);
  pursuit.fallen = !holds;
  if (!pursuit.met) world.reached.insert("goal rose again");
}

void open_or_close(World& world, const Character& who, const std::string& name, Pursuit& pursuit) {
  const Goal& goal = world.catalog.goals.at(name);
  if (pursuit.met && goal.again > 0 && world.now >= pursuit.rests_until) {
    pursuit.met = false;
    world.reached.insert("goal came again");
  }
  watch_for_rise(world, who, goal, pursuit);
  if (!pursuit.open && !goal.event.empty()) return;
  if (!holds_now(pursuit.open, world, who, goal.when, pursuit.arguments, minute) ||
      is_met(world, who, name)) {
    close(pursuit);
  } else if (!pursuit.open) {
    open(world, goal, pursuit);
  }
}

double score(World& world, const Character& who, const std::string& goal) {
  const double its_cost = cost(world, who, goal);
  if (its_cost > 0) world.reached.insert("goal had a cost");
  return worth(world, who, goal) - its_cost;
}

/// The goal that acts next on this one's behalf. There is none while one that it requires rests.
std::string next_to_act(World& world, Character& who, const std::string& name) {
  const Goal& goal = world.catalog.goals.at(name);
  Names before = goal.required;
  before.insert(before.end(), goal.after.begin(), goal.after.end());
  for (Pursuit& pursuit = who.goals.at(name); pursuit.prepared < before.size();
       ++pursuit.prepared) {
    const std::string& first = before[pursuit.prepared];
    Pursuit& its = who.goals.at(first);
    if (has(goal.required, first) && !is_met(world, who, first)) {
      world.reached.insert("goal required");
      return rests(world, its) ? "" : next_to_act(world, who, first);
    }
    if (has(goal.after, first) && its.open && !rests(world, its)) {
      pursuit.judged = pursuit.judged || score(world, who, first) > 0;
      world.reached.insert(pursuit.judged ? "goal went first" : "goal skipped");
      std::string next = pursuit.judged ? next_to_act(world, who, first) : "";
      if (!next.empty()) return next;
    }
    start_over(its);
    pursuit.judged = false;
    world.changed = true;
  }
  return name;
}

bool is_shared(const World& world, const std::string& goal) {
  return !goal.empty() && !world.catalog.goals.at(goal).roles.empty();
}

std::string best_goal(World& world, const Character& who, const std::string& holder,
                      bool shared_too) {
  std::string best;
  double best_score = 0;
  double holder_score = 0;
  for (const std::string& name : who.kind->goals) {
    const Pursuit& pursuit = who.goals.at(name);
    if (!pursuit.open || rests(world, pursuit) || (is_shared(world, name) && !shared_too)) continue;
    const double its_score = score(world, who, name);
    if (name == holder) holder_score = its_score;
    if (its_score <= best_score) continue;
    best = name;
    best_score = its_score;
  }
  if (holder_score <= 0 || best == holder) return best;
  const bool is_displaced = best_score >= 1.1 * holder_score;
  world.reached.insert(is_displaced ? "goal displaced" : "goal held by its margin");
  return is_displaced ? best : holder;
}

}  // namespace

void offer_to_goals(World& world, const Message& message) {
  Character& who = *message.to;
  for (auto& [name, pursuit] : who.goals) {
    const Goal& goal = world.catalog.goals.at(name);
    if (message.kind != Message::event || message.name != goal.event || pursuit.open) continue;
    if (pursuit.met && (goal.once || world.now < pursuit.rests_until)) continue;
    if (!holds(world, who, goal.when, message.arguments, minute)) continue;
    pursuit.arguments = message.arguments;
    pursuit.met = false;
    open(world, goal, pursuit);
    world.reached.insert("goal opened by an event");
  }
}

void choose_goal(World& world, Character& who) {
  who.goals_unsettled = false;
  for (auto& [name, pursuit] : who.goals) open_or_close(world, who, name, pursuit);
  std::string best =
      best_goal(world, who, who.volunteered.empty() ? who.chosen : who.volunteered, true);
  if (who.party != 0 && best == who.chosen) return;
  if (who.party != 0) leave_party(world, who);
  who.volunteered = is_shared(world, best) && next_to_act(world, who, best) == best ? best : "";
  if (!who.volunteered.empty()) best = best_goal(world, who, who.chosen, false);
  if (best != std::exchange(who.chosen, best)) {
    for (auto& [name, pursuit] : who.goals) {
      if (name != best && name != who.volunteered) start_over(pursuit);
    }
    world.changed = true;
  }
  const std::string next = best.empty() ? "" : next_to_act(world, who, best);
  if (next.empty() && !best.empty()) conclude(world, who, best, "failed");
  if (next != who.acting) stop_acting(world, who);
  if (next.empty() || who.goal_script != nullptr) return;
  act_for(world, who, next, world.catalog.goals.at(next).script, {});
}

void act_for(World& world, Character& who, const std::string& goal, const std::string& script,
             const Values& roles) {
  Run& run = who.scripts.at(script);
  if (run.place == Place::waiting) {
    if (run.cause == Cause::rise) run.watch.held = false;
    leave_agenda(run);
  }
  if (run.ending) return;
  who.acting = goal;
  who.goal_script = &run;
  world.changed = true;
  if (run.place == Place::off) {
    run.arguments = who.goals.at(goal).arguments;
    run.arguments.insert(roles.begin(), roles.end());
    return join_agenda(world, who, run, Cause::goal);
  }
  run.cause = Cause::goal;
  if (run.place != Place::no_object) return;
  rewind_step(world, run);
  run.place = Place::paused;
}

void stop_acting(World& world, Character& who) {
  Run* run = std::exchange(who.goal_script, nullptr);
  if (run == nullptr) return;
  who.goals.at(std::exchange(who.acting, "")).time_spent = 0;
  world.changed = run->ending = true;
  if (run->place != Place::waiting) return;
  leave_agenda(*run);
  poll_when(world, who, *run);
}

void conclude(World& world, Character& who, const std::string& name, const std::string& how) {
  const Goal& goal = world.catalog.goals.at(name);
  Pursuit& pursuit = who.goals.at(name);
  world.reached.insert((is_shared(world, name) ? "shared goal " : "goal ") + how);
  world.changed = who.goals_unsettled = true;
  if (how == "ended") return;
  start_over(pursuit);
  if (how == "failed") {
    pursuit.rests_until = world.now + minute;
  } else if (!goal.until) {
    pursuit.met = true;
    pursuit.rests_until = world.now + goal.again;
    close(pursuit);
    watch_for_rise(world, who, goal, pursuit);
  }
}

void tell_goals_of_stop(World& world, Character& who, const Run& run, const std::string& how) {
  if (who.goal_script == nullptr && !who.goals.empty()) who.goals_unsettled = true;
  if (who.goal_script != &run) return;
  who.goals_unsettled = true;
  who.goal_script = nullptr;
  const std::string goal = std::exchange(who.acting, "");
  who.goals.at(goal).time_spent = 0;
  if (who.party != 0) return end_role(world, who, how);
  conclude(world, who, goal, how);
}

}  // namespace naive
