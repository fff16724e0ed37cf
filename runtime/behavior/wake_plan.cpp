#include "runtime/behavior/participants.hpp"

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/object_choice.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/conditions/forecast.hpp"

namespace mien::detail {
namespace {

class WakePlan {
 public:
  explicit WakePlan(const Agent& agent)
      : others(agent.scene.storage.readers),
        distances(agent.scene.storage.distances.per_character()),
        agent_(agent),
        scene_(agent.scene),
        expressions_(scene_.storage.expression_info.data()),
        clock_(since_first_midnight(scene_.world)) {
    for (const blob::Slice& choices : scene_.rates) {
      for (const blob::RateChoice& each : part(scene_.rate_choices, choices)) watch(each.when());
    }
    if ((agent.layout.concerns & for_rules) != 0) watch_rules();
    for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) watch_machine(slot);
    watch_scripts();
    if (agent.goal_count() > 0) watch_goals();
    if (!scene_.storage.has_held_thoughts) return;
    const HeldThoughts held = held_thoughts_of(agent);
    for (const std::uint32_t thought : held.listed) watch(held.conditions[thought]);
  }

  Inputs interest = bit_of(Input::eligibility);
  Time wake_at = never;
  bool has_forecasts = false;
  Readers::Plan others;
  DistanceRanges distances;

 private:
  void expect(Time time) {
    if (time > agent_.now()) wake_at = std::min(wake_at, time);
  }

  void watch(std::uint32_t expression, Variables seen = {}) {
    if (expression == nothing) return;
    const ExpressionInfo& info = expressions_[expression];
    if ((info.reads & (place_bits | bit_of(Input::time))) != 0) {
      if (!info.has_fixed_forecast || !is_forecast(info)) return watch_moving(expression, seen);
      expect(known_forecast(info));
    }
    interest |= info.reads;
  }

  [[nodiscard]] bool is_forecast(const ExpressionInfo& info) const {
    return info.forecast_from <= clock_ && clock_ < info.forecast;
  }
  [[nodiscard]] Time known_forecast(const ExpressionInfo& info) const {
    return after(agent_.now(), Time(static_cast<std::int64_t>(info.forecast - clock_)));
  }

  /// For one that can change with no write to the character.
  void watch_moving(std::uint32_t expression, Variables seen) {
    const ExpressionInfo& info = scene_.storage.expression_info[expression];
    const ConditionCode code = scene_.code_of(expression);
    // A distance that has no range is woken for by every move that may concern it.
    const bool has_ranges = (info.reads & place_bits) != 0 && !info.differs_by_object &&
                            distances.add(code, scene_.world, agent_.bindings(seen));
    const Inputs wanted = has_ranges ? ~place_bits : ~Inputs{0};
    interest |= info.reads & wanted;
    has_forecasts = has_forecasts || !info.has_fixed_forecast;
    if ((info.reads & bit_of(Input::time)) == 0) return;
    expect(forecast(expression, seen));
    if (info.reads_another) watch_others_in(expression, agent_.bindings(seen), wanted);
  }

  [[nodiscard]] Time forecast(std::uint32_t expression, Variables seen) const {
    ExpressionInfo& info = scene_.storage.expression_info[expression];
    if (is_forecast(info)) return known_forecast(info);
    const Time change = next_change(scene_.code_of(expression), scene_.world, agent_.bindings(seen),
                                    Time(scene_.expressions[expression].sample()));
    if (info.follows_clock_alone && change != never) {
      info.forecast_from = clock_;
      info.forecast = clock_ + static_cast<std::uint64_t>((change - agent_.now()).count());
    }
    return change;
  }

  void watch_others_in(std::uint32_t expression, const ConditionBindings& bindings,
                       Inputs wanted = ~Inputs{0}) {
    for (const blob::Instruction& each : scene_.code_of(expression)) {
      if (!reads_another(each)) continue;
      const Inputs reads = reads_of_subject(scene_.world.catalog(), each) & ~never_read_by_others;
      others.add(other_named_by(each, scene_.world, bindings), (reads & wanted) | life_bit);
    }
  }

  /// The same for an object's `when` or `priority`, which may read each free object's `owner`.
  void watch_others_for(std::uint32_t kind, std::uint32_t expression) {
    if (expression == nothing || !scene_.storage.expression_info[expression].reads_another) return;
    const auto add = [&](const ConditionBindings& bindings) {
      watch_others_in(expression, bindings);
    };
    if (!scene_.storage.expression_info[expression].differs_by_object)
      return add(agent_.bindings({}));
    nearest_free(agent_, kind, any_distance, [&](const PlacedObject& object) {
      with_object_bound(agent_, object, add);
      return false;
    });
  }

  void watch_period(const blob::Trigger& trigger, const auto& slot) {
    if (trigger.every() == 0 || !is_armed(slot.marks)) return;
    expect(slot.period_ends);
    if (is_dormant(agent_, trigger, slot)) watch(trigger.when());
  }

  void watch_rules() {
    const MemberInfo* info = agent_.info_of(agent_.repertoire.rules());
    for (std::uint32_t slot = 0; slot < agent_.rule_count(); ++slot, ++info) {
      if (info->triggers == 0) continue;
      const RuleSlot& state = agent_.rule_slot(slot);
      if (state.marks.eligible()) watch(info->condition);
      if (info->triggers == any_input) watch_period(agent_.rule(slot).trigger(), state);
    }
  }

  void watch_machine(std::uint32_t slot) {
    const auto states = part(scene_.states, agent_.machine(slot).states());
    each_exit(agent_, slot, current_state(agent_, slot), [&](const blob::Exit& exit) {
      if (exit.event() != nothing) return;
      watch(exit.when());
      for (const std::uint32_t each : part(scene_.lists, exit.to())) watch(states[each].accept());
    });
  }

  void watch_scripts() {
    const MemberInfo* info = agent_.info_of(agent_.repertoire.scripts());
    for (const ScriptSlot& state : agent_.script_slots()) {
      if (state.marks.eligible()) watch(info->condition);
      if (info->triggers == any_input) {
        watch_period(agent_.script(agent_.slot_of(state)).trigger(), state);
        if (info->condition != nothing) expect(agent_.now() + cooldown_left(agent_, state));
      }
      if (state.phase != Phase::idle) watch_script(agent_.slot_of(state));
      ++info;
    }
  }

  /// Of one that is on the agenda.
  void watch_script(std::uint32_t slot) {
    const blob::Script& script = agent_.script(slot);
    const ScriptSlot& state = agent_.script_slot(slot);
    if (script.lasts() != nothing) watch(script.lasts(), agent_.script_variables(slot));
    if (state.phase == Phase::waiting) expect(state.timer);
    if (const Frames frames(agent_, slot); is_stalled(frames)) watch_objects(frames);
    const blob::Step& step = scene_.steps[state.step];
    if (state.stage == Stage::blocked && step.op() == blob::StepOp::until) {
      watch(step.expression(), agent_.variables(slot, state.cursor()));
    }
  }

  void watch_objects(const Frames& stalled) {
    interest |= bit_of(Input::vacancy) | bit_of(Input::states);
    has_forecasts = true;
    expect(next_deadline(stalled));
    if (scene_.storage.has_limited_uses) interest |= bit_of(Input::places);
    for (std::uint32_t number = 0; number < scene_.objects.size(); ++number) {
      const blob::ObjectKind& kind = scene_.objects[number];
      watch(kind.when());
      expect(next_change_of_objects(agent_, number));
      watch_others_for(number, kind.when());
      watch_others_for(number, kind.priority());
      // A priority matters only by being unknown, which time alone does not change.
      if (kind.priority() != nothing)
        interest |= scene_.storage.expression_info[kind.priority()].reads;
    }
    for (const Shunned& shunned : agent_.passed_over()) expect(shunned.until);
  }

  void watch_goals() {
    for (const blob::Weight& each : part(scene_.weights, agent_.repertoire.weights())) {
      watch(each.when());
    }
    for (std::uint32_t slot = 0; slot < agent_.goal_count(); ++slot) {
      const blob::Goal& goal = agent_.goal(slot);
      const GoalSlot& state = agent_.goal_slot(slot);
      const Variables seen = agent_.goal_variables(slot);
      expect(state.rests_until);
      watch(goal.until(), seen);
      if (state.marks.held || goal.event() == nothing) watch(goal.when(), seen);
      if (!state.marks.held) continue;
      for (const blob::Serving& each : part(scene_.servings, goal.serves()))
        watch(each.amount(), seen);
    }
    expect(next_change_of_costs(agent_));
  }

  const Agent& agent_;
  const Scene& scene_;
  const ExpressionInfo* expressions_;
  /// Since the first midnight.
  std::uint64_t clock_;
};

void replan(const Agent& agent) {
  BehaviorStorage& storage = agent.scene.storage;
  Head& head = agent.head;
  const std::uint32_t self = agent.who.index;
  agent.scene.core.budget.count(Work::turn);
  const WakePlan plan(agent);
  storage.set_interest(self, head.has_runaway ? any_input : plan.interest);
  head.wake_at = plan.wake_at;
  head.has_forecasts = plan.has_forecasts;
  head.must_replan = head.has_put_off_plan = false;
  if ((head.interest & bit_of(Input::vacancy)) != 0) storage.watches_vacancies = true;

  // What it has only now come to wait on may have changed since it was read.
  if (storage.readers.exist() && plan.others.apply(self)) agent.wake();
  const auto ranges = plan.distances.all();
  if (ranges.empty() && !head.has_distances && (head.interest & place_bits) == 0) return;
  head.has_distances = !ranges.empty();
  const bool has_new_range = storage.distances.replace(self, ranges);
  const bool has_moved = storage.moved_in_round.contains(self);
  if ((has_new_range && (has_moved || (storage.world_dirty & place_bits) != 0)) ||
      (has_moved && (head.interest & place_bits) != 0)) {
    storage.mark_distances_stale(self);
  }
}

}  // namespace

void watch_others(const Agent& agent) {
  if (agent.scene.storage.readers.exist()) (void)WakePlan(agent).others.apply(agent.who.index);
}

void plan_wake(const Agent& agent) {
  Head& head = agent.head;
  // An interest that is too wide, or a time that is too early, costs only a needless evaluation.
  // But waking switches a runaway back on, so with one the time must be exact.
  const Inputs outdating =
      (head.has_forecasts ? head.interest : 0) | bit_of(Input::eligibility) | bit_of(Input::time);
  const Time deadline =
      agent.running() != nothing ? next_deadline(Frames(agent, agent.running())) : never;
  if (head.must_replan || head.has_runaway || (agent.changed() & outdating) != 0) {
    // Its next round is in this instant too, and would mostly outdate the plan again.
    if (head.awake && !head.has_runaway && deadline > agent.now()) {
      head.must_replan = head.has_put_off_plan = true;
      head.dirty = 0;
      return;
    }
    replan(agent);
  }
  head.dirty = 0;

  const Time due = std::min(head.wake_at, deadline);
  Schedule& schedule = agent.scene.storage.schedule;
  if (due == schedule.due(agent.who.index)) return;
  // All who are due together take part in one round, so their order here does not matter.
  schedule.set(agent.who.index, 0, due);
}

}  // namespace mien::detail
