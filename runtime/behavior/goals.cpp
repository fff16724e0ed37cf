#include "runtime/behavior/goals.hpp"

#include <utility>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/steps.hpp"

namespace mien::detail {
namespace {

using Change = ScriptChange::Kind;

constexpr Time rest_after_failure = std::chrono::minutes(1);
/// A rival needs 10% more; the rest allows for rounding.
constexpr double rival_margin = 1.1 - 1e-12;

bool is_resting(const Agent& agent, std::uint32_t goal) {
  const GoalSlot& state = agent.goal_slot(goal);
  return state.marks.off || (!state.marks.spent && agent.now() < state.rests_until);
}

/// A goal has more left to do than when the goals were last weighed.
void note_new_costs(const Agent& agent) {
  agent.head.costs_changed = true;
  agent.wake();
}

void start_over(const Agent& agent, std::uint32_t goal) {
  if (agent.goal_slot(goal).prepared > 0) note_new_costs(agent);
  agent.goal_slot(goal).prepared = 0;
  agent.goal_slot(goal).committed = false;
}

void open_goal(const Agent& agent, std::uint32_t goal) {
  GoalSlot& state = agent.goal_slot(goal);
  state.marks.held = true;
  const Time wait = Time(agent.goal(goal).by()) - time_of_day(agent.scene.world);
  state.deadline = after(agent.now(), wait < Time::zero() ? wait + one_day : wait);
}

void close_goal(const Agent& agent, std::uint32_t goal) {
  agent.goal_slot(goal).marks.held = false;
  agent.release(agent.goal_variables(goal));
}

bool is_once(const Agent& agent, std::uint32_t goal) {
  return std::ranges::binary_search(agent.scene.once_goals, agent.goal_number(goal));
}

/// A goal that has only a `when` is met until that has been false and then true again.
void reopen_on_rise(const Agent& agent, std::uint32_t goal) {
  const blob::Goal& authored = agent.goal(goal);
  Marks& marks = agent.goal_slot(goal).marks;
  if (!marks.spent || authored.when() == nothing || authored.again() >= 0 ||
      authored.event() != nothing || is_once(agent, goal)) {
    return;
  }
  const Answer when = agent.test(authored.when());
  marks.spent = when != Answer::yes || !marks.barred;
  marks.barred = marks.spent && (marks.barred || when == Answer::no);
}

void evaluate_goal(const Agent& agent, std::uint32_t goal) {
  const blob::Goal& authored = agent.goal(goal);
  GoalSlot& state = agent.goal_slot(goal);
  if (state.marks.spent && authored.again() >= 0 && agent.now() >= state.rests_until) {
    state.marks.spent = false;
  }
  reopen_on_rise(agent, goal);
  if (!state.marks.held && authored.event() != nothing) return;
  const Answer when = authored.when() != nothing
                          ? agent.test(authored.when(), agent.goal_variables(goal))
                          : Answer::yes;
  if (when == Answer::no || is_met(agent, goal)) {
    close_goal(agent, goal);
  } else if (!state.marks.held && when == Answer::yes) {
    open_goal(agent, goal);
  }
}

/// The goal that should run now on this one's behalf: itself, once those before it are dealt with.
/// `nothing` while one that it requires rests.
std::uint32_t next_to_act(const Agent& agent, std::uint32_t goal) {
  const blob::Goal& authored = agent.goal(goal);
  GoalSlot& state = agent.goal_slot(goal);
  const auto before = part(agent.scene.lists, authored.before());
  for (; state.prepared < before.size(); ++state.prepared, state.committed = false) {
    const std::uint32_t first = agent.find_goal(before[state.prepared]);
    if (first == nothing) continue;
    if (state.prepared < authored.required_count()) {
      if (!is_met(agent, first))
        return is_resting(agent, first) ? nothing : next_to_act(agent, first);
    } else if (agent.goal_slot(first).marks.held && !is_resting(agent, first)) {
      state.committed = state.committed || score_of(agent, first) > 0;
      const std::uint32_t actor = state.committed ? next_to_act(agent, first) : nothing;
      if (actor != nothing) return actor;
    }
    start_over(agent, first);
  }
  return goal;
}

bool is_shared(const Agent& agent, std::uint32_t goal) {
  return agent.goal(goal).roles().count() > 0;
}

/// The chosen goal stays so until a rival scores enough more. A shared one has that lead while it
/// waits for its roles, or the goal that fills the time would push it out.
Link best_goal(const Agent& agent, bool may_be_shared) {
  const Pursuit& pursuit = agent.pursuit();
  const Link chosen = may_be_shared && pursuit.wanted ? pursuit.wanted : pursuit.chosen;
  Link best;
  double top = 0;
  double chosen_score = 0;
  for (std::uint32_t goal = 0; goal < agent.goal_count(); ++goal) {
    const Marks& marks = agent.goal_slot(goal).marks;
    if (!marks.own || !marks.held || is_resting(agent, goal)) continue;
    if (!may_be_shared && is_shared(agent, goal)) continue;
    const double score = score_of(agent, goal);
    if (Link(goal) == chosen) chosen_score = score;
    if (score > top) {
      best = Link(goal);
      top = score;
    }
  }
  return chosen_score > 0 && top < chosen_score * rival_margin ? chosen : best;
}

void choose(const Agent& agent, Link goal) {
  Pursuit& pursuit = agent.pursuit();
  if (pursuit.chosen == goal) return;
  pursuit.chosen = goal;
  for (std::uint32_t each = 0; each < agent.goal_count(); ++each) {
    if (Link(each) != goal && Link(each) != pursuit.wanted) start_over(agent, each);
  }
}

void pursue(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  const std::uint32_t actor = pursuit.chosen ? next_to_act(agent, pursuit.chosen.index()) : nothing;
  if (pursuit.chosen && actor == nothing)
    settle_goal(agent, pursuit.chosen.index(), Change::failed);
  if (pursuit.acting != Link(actor)) stop_acting(agent);
  if (actor == nothing || pursuit.script) return;
  const std::uint32_t script = agent.find_script(agent.goal(actor).script());
  if (script != nothing) act_for(agent, actor, script);
}

}  // namespace

void offer_to_goals(const Agent& agent, Message& message) {
  for (std::uint32_t goal = 0; goal < agent.goal_count(); ++goal) {
    const blob::Goal& authored = agent.goal(goal);
    GoalSlot& state = agent.goal_slot(goal);
    if (!is_event(message, authored.event()) || state.marks.held) continue;
    if (state.marks.spent && (agent.now() < state.rests_until || is_once(agent, goal))) continue;
    if (!agent.holds(authored.when(), message.arguments())) continue;
    const auto params = agent.scene.params_of_event(authored.event());
    fill_by_name(agent.scene, params, agent.goal_variables(goal), params, message.arguments());
    state.marks.spent = false;
    open_goal(agent, goal);
    agent.head.must_weigh = true;
  }
}

void count_down(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  if (const Link goal = pursuit.acting) {
    agent.goal_slot(goal.index()).left = time_left(agent, goal.index());
  }
  pursuit.counted = agent.now();
}

void weigh_goals(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  agent.head.must_weigh = false;
  agent.head.costs_changed = false;
  agent.head.must_replan = true;
  for (std::uint32_t goal = 0; goal < agent.goal_count(); ++goal) evaluate_goal(agent, goal);

  Link best = best_goal(agent, true);
  if (is_in_party(agent)) {
    if (best == pursuit.chosen && party_goes_on(agent)) return;
    leave_party(agent);
  }
  const bool is_ready =
      best && is_shared(agent, best.index()) && next_to_act(agent, best.index()) == best.index();
  volunteer(agent, is_ready ? best : Link());
  if (is_ready) best = best_goal(agent, false);
  choose(agent, best);
  pursue(agent);
}

void conclude_goal(const Agent& agent, std::uint32_t script, Change how) {
  Pursuit& pursuit = agent.pursuit();
  // It was displaced, and what displaced it is on the agenda already.
  if (pursuit.script && pursuit.script != Link(script)) return;
  agent.head.must_weigh = true;
  agent.wake();
  if (!pursuit.script) return;
  pursuit.script = {};
  if (is_in_party(agent)) return end_role(agent, how);
  settle_goal(agent, std::exchange(pursuit.acting, Link()).index(), how);
}

void settle_goal(const Agent& agent, std::uint32_t goal, Change how) {
  const blob::Goal& authored = agent.goal(goal);
  GoalSlot& state = agent.goal_slot(goal);
  state.left = Time(authored.takes());
  agent.head.must_weigh = true;
  agent.wake();
  if (how == Change::ended) return;
  start_over(agent, goal);
  if (how == Change::failed) {
    state.rests_until = after(agent.now(), rest_after_failure);
  } else if (authored.until() == nothing) {
    state.marks.spent = true;
    state.rests_until = after(agent.now(), Time(std::max<std::int64_t>(authored.again(), 0)));
    close_goal(agent, goal);
    reopen_on_rise(agent, goal);
  }
}

void act_for(const Agent& agent, std::uint32_t goal, std::uint32_t script) {
  Pursuit& pursuit = agent.pursuit();
  ScriptSlot& state = agent.script_slot(script);
  if (state.marks.off) return;  // until an input changes
  if (state.phase == Phase::waiting) {
    // Its own `when` has not been answered yet.
    state.marks.held = state.marks.held && state.claim != Claim::condition;
    forget_script(agent, script);
  }
  if (state.ending) return;  // until it is free
  pursuit.acting = Link(goal);
  pursuit.script = Link(script);
  pursuit.counted = agent.now();
  if (state.phase != Phase::idle) {
    if (const Frames frames(agent, script); is_stalled(frames)) suspend(frames);
    agent.head.must_rearrange = true;
    state.claim = Claim::goal;
    return;
  }
  const Scene& scene = agent.scene;
  fill_by_name(scene, scene.params_of(agent.script(script).routine()),
               agent.script_variables(script), scene.params_of_event(agent.goal(goal).event()),
               agent.goal_variables(goal));
  if (is_in_party(agent)) fill_role_names(agent, script);
  put_on_agenda(agent, script, Claim::goal);
}

void stop_acting(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  if (const Link goal = std::exchange(pursuit.acting, Link())) {
    const Time takes(agent.goal(goal.index()).takes());
    if (std::exchange(agent.goal_slot(goal.index()).left, takes) != takes) note_new_costs(agent);
  }
  const Link script = std::exchange(pursuit.script, Link());
  if (!script) return;
  ScriptSlot& state = agent.script_slot(script.index());
  if (state.phase == Phase::waiting) return withdraw_script(agent, script.index());
  state.ending = true;
  agent.head.must_rearrange = true;
}

}  // namespace mien::detail
