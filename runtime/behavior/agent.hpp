#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/program.hpp"
#include "runtime/behavior/storage.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/conditions/forecast.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {

/// A world that has behavior, for the length of a call that only reads it. Such a call can't wake
/// anyone, raise an event or hold a name, and must not write through the slots that it reaches.
struct SceneView : Program {
  explicit SceneView(const World& in)
      : Program(in.catalog(), behavior_storage(in).program),
        world(in),
        core(detail::core(in)),
        storage(behavior_storage(in)) {}

  const World& world;
  const Core& core;
  const BehaviorStorage& storage;
};

/// The same for a call that changes it. Each member hides the view's.
struct Scene : SceneView {
  explicit Scene(World& in)
      : SceneView(in), world(in), core(detail::core(in)), storage(behavior_storage(in)) {}

  World& world;
  Core& core;
  BehaviorStorage& storage;

  /// Work that raises events starts only while this is false.
  [[nodiscard]] bool must_stop() const { return core.events.at_capacity(); }
  /// Whether the next piece of work may start, in which case it has been counted.
  [[nodiscard]] bool may_begin(Work work) const { return !must_stop() && core.budget.spend(work); }
};

/// While one lives, the calls that are made are behavior's own, and may use the event queue's
/// reserve.
class Working {
 public:
  explicit Working(const Scene& scene) : scene_(scene) {
    scene_.storage.busy = true;
    scene_.core.events.begin_work();
  }
  Working(const Working&) = delete;
  Working& operator=(const Working&) = delete;
  ~Working() {
    scene_.storage.busy = false;
    scene_.core.events.end_work();
  }

 private:
  const Scene& scene_;
};

using Variables = std::span<Variable>;

/// One living character of a SceneView. A slot is a place among its rules, scripts, goals or
/// machines.
class AgentView {
 public:
  AgentView(const SceneView& in, std::uint32_t character)
      : scene(in),
        who(in.core.handle(character)),
        head(in.storage.head(character)),
        layout(in.storage.layout_of(in.core.characters[character].model)),
        repertoire(layout.repertoire),
        block_(in.storage.block(character)),
        scripts_(array<ScriptSlot>(in.storage.layout.scripts)) {}

  const SceneView& scene;
  const Character who;
  Head& head;
  const RepertoireLayout& layout;
  const blob::Repertoire& repertoire;

  [[nodiscard]] Time now() const { return scene.core.now; }

  [[nodiscard]] std::uint32_t rule_count() const { return repertoire.rules().count(); }
  [[nodiscard]] std::uint32_t script_count() const { return repertoire.scripts().count(); }
  [[nodiscard]] std::uint32_t goal_count() const { return repertoire.goals().count(); }
  [[nodiscard]] std::uint32_t machine_count() const { return repertoire.machines().count(); }

  [[nodiscard]] std::uint32_t rule_number(std::uint32_t slot) const {
    return scene.members[repertoire.rules().first() + slot].number();
  }
  [[nodiscard]] std::uint32_t script_number(std::uint32_t slot) const {
    return scene.members[repertoire.scripts().first() + slot].number();
  }
  [[nodiscard]] std::uint32_t goal_number(std::uint32_t slot) const {
    return scene.members[repertoire.goals().first() + slot].number();
  }
  [[nodiscard]] std::uint32_t machine_number(std::uint32_t slot) const {
    return scene.lists[repertoire.machines().first() + slot];
  }

  [[nodiscard]] const blob::Rule& rule(std::uint32_t slot) const {
    return scene.rules[rule_number(slot)];
  }
  [[nodiscard]] const blob::Script& script(std::uint32_t slot) const {
    return scene.scripts[script_number(slot)];
  }
  [[nodiscard]] const blob::Goal& goal(std::uint32_t slot) const {
    return scene.goals[goal_number(slot)];
  }
  [[nodiscard]] const blob::Machine& machine(std::uint32_t slot) const {
    return scene.machines[machine_number(slot)];
  }

  /// These give `nothing` for what the character can never run.
  [[nodiscard]] std::uint32_t find_script(std::uint32_t number) const {
    return find_member(part(scene.members, repertoire.scripts()), number);
  }
  [[nodiscard]] std::uint32_t find_goal(std::uint32_t number) const {
    return find_member(part(scene.members, repertoire.goals()), number);
  }

  [[nodiscard]] std::uint32_t find_machine(std::uint32_t number) const {
    const auto numbers = part(scene.lists, repertoire.machines());
    const auto found = std::ranges::find(numbers, number);
    return found != numbers.end() ? static_cast<std::uint32_t>(found - numbers.begin()) : nothing;
  }

  /// By slot.
  [[nodiscard]] const MemberInfo* info_of(const blob::Slice& members) const {
    return &scene.storage.member_info[members.first()];
  }

  [[nodiscard]] std::span<ScriptSlot> script_slots() const { return {scripts_, script_count()}; }
  [[nodiscard]] ScriptSlot& script_slot(std::uint32_t slot) const { return scripts_[slot]; }
  [[nodiscard]] std::uint32_t slot_of(const ScriptSlot& state) const {
    return static_cast<std::uint32_t>(&state - scripts_);
  }
  /// For a view, whose slots may not yet have the end of an action.
  [[nodiscard]] Stage stage_of(std::uint32_t slot) const {
    const bool has_ended = head.action_end != Stage::entering && slot == running();
    return has_ended ? head.action_end : scripts_[slot].stage;
  }
  [[nodiscard]] RuleSlot& rule_slot(std::uint32_t slot) const {
    return array<RuleSlot>(layout.rules)[slot];
  }
  [[nodiscard]] GoalSlot& goal_slot(std::uint32_t slot) const {
    return array<GoalSlot>(layout.goals)[slot];
  }
  [[nodiscard]] MachineSlot& machine_slot(std::uint32_t slot) const {
    return array<MachineSlot>(layout.machines)[slot];
  }
  /// The first needs a catalog that has goals, and the second one that has objects.
  [[nodiscard]] Pursuit& pursuit() const { return *array<Pursuit>(0); }
  [[nodiscard]] Visit& visit() const { return *array<Visit>(scene.storage.layout.visit); }
  /// It has no room for any unless it can come to a `use`.
  [[nodiscard]] std::span<Shunned> passed_over() const {
    return {array<Shunned>(layout.passed_over), array<Shunned>(layout.end)};
  }
  [[nodiscard]] bool is_visiting() const {
    return scene.storage.has_objects && visit().part != Visit::Part::none;
  }

  /// When a cooldown ends, for each rule and then each script. Needs a catalog that has one.
  [[nodiscard]] Time* cooldowns() const { return array<Time>(layout.cooldowns); }

  /// `nothing` while no script runs.
  [[nodiscard]] std::uint32_t running() const { return head.running - 1U; }
  [[nodiscard]] std::uint32_t guest() const { return head.guest - 1U; }

  [[nodiscard]] std::uint64_t* frame(std::uint32_t slot) const {
    return words_of(repertoire.scripts().first() + slot);
  }
  /// The variables of the routine that holds the cursor's step.
  [[nodiscard]] Variables variables(std::uint32_t slot, Cursor at) const {
    return {reinterpret_cast<Variable*>(frame(slot) + at.base + 1),
            scene.routines[scene.steps[at.step].routine()].variables().count()};
  }
  [[nodiscard]] Cursor top_of(std::uint32_t slot) const {
    return {scene.routines[script(slot).routine()].root(), 0};
  }
  [[nodiscard]] Variables script_variables(std::uint32_t slot) const {
    return variables(slot, top_of(slot));
  }
  [[nodiscard]] Variables goal_variables(std::uint32_t slot) const {
    return {reinterpret_cast<Variable*>(words_of(repertoire.goals().first() + slot)),
            scene.params_of_event(goal(slot).event()).size()};
  }

  [[nodiscard]] ConditionBindings bindings(Variables seen) const {
    return {.characters = {&who, 1},
            .variables = seen.data(),
            .variable_count = seen.size(),
            .draws = draws_};
  }
  /// These three are for what is watched over time. They read arithmetic on drifting values as of
  /// its last sample, so it can't matter what else has woken the character. NaN is unknown.
  [[nodiscard]] double number(std::uint32_t expression, Variables seen = {}) const {
    if (!scene.storage.expression_info[expression].may_be_sampled)
      return exact_number(expression, seen);
    return sampled_number(scene.code_of(expression), scene.world, bindings(seen),
                          Time(scene.expressions[expression].sample()));
  }
  [[nodiscard]] Answer test(std::uint32_t expression, Variables seen = {}) const {
    if (const Link flag = scene.storage.expression_info[expression].flag) {
      const bool is_true = fact_storage(scene.world).words_of(who.index)[flag.index()] == true_now;
      return is_true ? Answer::yes : Answer::no;
    }
    return answer_for(number(expression, seen));
  }
  /// A condition that is absent holds.
  [[nodiscard]] bool holds(std::uint32_t expression, Variables seen = {}) const {
    return expression == nothing || test(expression, seen) == Answer::yes;
  }

  /// These two are for what is evaluated once, such as an `if` or an event's filter. Only an
  /// Agent draws: to a view, `chance` and `random` are unknown.
  [[nodiscard]] double exact_number(std::uint32_t expression, Variables seen = {}) const {
    return evaluate_number(scene.code_of(expression), scene.world, bindings(seen));
  }
  [[nodiscard]] bool holds_exactly(std::uint32_t expression, Variables seen = {}) const {
    return expression == nothing || answer_for(exact_number(expression, seen)) == Answer::yes;
  }

  /// What has changed in this round, for the character or for everyone.
  [[nodiscard]] Inputs changed() const { return head.dirty | scene.storage.world_dirty; }
  /// A message alone changes nothing that a condition reads.
  [[nodiscard]] bool has_stale_conditions() const {
    return (changed() & ~bit_of(Input::message)) != 0;
  }
  /// False if evaluating the trigger of an idle rule or script would change nothing.
  [[nodiscard]] bool may_be_triggered(const MemberInfo& info) const {
    // Only `any_input` has this bit, and a period may end when nothing has changed.
    return (info.triggers & (changed() | bit_of(Input::message))) != 0;
  }
  /// Whether anything that an optional expression reads has changed in this round.
  [[nodiscard]] bool is_stale(std::uint32_t expression) const {
    return expression != nothing &&
           (scene.storage.expression_info[expression].reads & changed()) != 0;
  }

 protected:
  std::uint32_t* draws_ = nullptr;

 private:
  template <class T>
  [[nodiscard]] T* array(std::size_t offset) const {
    return reinterpret_cast<T*>(block_ + offset);
  }
  [[nodiscard]] std::uint64_t* words_of(std::uint32_t member) const {
    return array<std::uint64_t>(layout.frames) + scene.storage.member_info[member].frame_place;
  }

  std::byte* const block_;
  ScriptSlot* const scripts_;
};

/// One living character of a Scene.
class Agent : public AgentView {
 public:
  Agent(const Scene& in, std::uint32_t character) : AgentView(in, character), scene(in) {
    draws_ = &head.draws;
    if (head.action_end == Stage::entering) return;
    script_slot(running()).stage = head.action_end;
    head.action_end = Stage::entering;
  }

  const Scene& scene;

  void touch(Inputs changed) const { scene.storage.touch(who.index, changed); }
  /// For an expression that it begins to watch: another may change before the round ends.
  void begin_watching(std::uint32_t expression) const {
    if (expression != nothing && scene.storage.expression_info[expression].reads_another)
      head.dirty |= bit_of(Input::time);
  }
  void wake() const { scene.storage.wake(who.index); }
  void release(Variables held) const {
    for (Variable& variable : held) variable.release(scene.world);
  }
};

}  // namespace mien::detail
