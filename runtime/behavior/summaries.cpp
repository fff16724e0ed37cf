// What a world works out from the blob once, so that a round need not: what each expression reads,
// what can trigger each rule and script, and which passes and events concern each character.

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/conditions/forecast.hpp"
#include "runtime/facts/cell.hpp"

namespace mien::detail {
namespace {

using blob::Op;

/// The fact that holds a target, if one does.
Inputs reads_of_target(const Catalog& catalog, std::uint32_t target) {
  const auto facts = facts_in(catalog);
  const std::uint32_t fact = target - first_fact_target;
  return fact < facts.size() ? fact_bit(fact, facts[fact].of_world()) : 0;
}

Inputs reads_of_instruction(const Catalog& catalog, const blob::Instruction& instruction) {
  const OpRow& row = row_of(instruction.op());
  if (row.kind != OpKind::loads) return row.reads;
  const std::uint32_t target = instruction.target();
  Inputs reads = reads_of_target(catalog, target);
  const bool is_declared = target >= first_declared_target && target < first_fact_target;
  if ((row.reads & bit_of(Input::places)) != 0 && (!is_declared || instruction.who() != 0)) {
    reads |= place_bits;
  }
  if (!reads_another(instruction)) return reads | reads_of_subject(catalog, instruction);
  return reads | reads_of_target(catalog, other_in(instruction)) | bit_of(Input::time);
}

Link flag_of(const World& world, ConditionCode code) {
  if (code.size() != 1 || code[0].op() != Op::fact || code[0].who() != 0) return {};
  const blob::Fact& fact = facts_in(world.catalog())[code[0].index()];
  if (!is_owner(world.catalog(), 0, code[0].index()) || fact.typed().type() != blob::Type::boolean)
    return {};
  return Link(fact_storage(world).places[code[0].index()]);
}

bool hears_crossings(const Program& program, const blob::Repertoire& repertoire) {
  const auto any = [&](const blob::Slice& members, const auto& event_of) {
    return std::ranges::any_of(part(program.members, members), [&](const blob::Member& member) {
      return event_of(member.number()) == crossing_event;
    });
  };
  const auto any_exit = [&](const blob::Slice& exits) {
    return std::ranges::any_of(part(program.exits, exits), [](const blob::Exit& exit) {
      return exit.event() == crossing_event;
    });
  };
  const auto machine_hears = [&](std::uint32_t number) {
    const blob::Machine& machine = program.machines[number];
    return any_exit(machine.exits()) || std::ranges::any_of(part(program.states, machine.states()),
                                                            any_exit, &blob::MachineState::exits);
  };
  return any(repertoire.rules(),
             [&](std::uint32_t n) { return program.rules[n].trigger().event(); }) ||
         any(repertoire.scripts(),
             [&](std::uint32_t n) { return program.scripts[n].trigger().event(); }) ||
         any(repertoire.goals(), [&](std::uint32_t n) { return program.goals[n].event(); }) ||
         std::ranges::any_of(part(program.lists, repertoire.machines()), machine_hears);
}

void sum_up_expressions(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  for (std::uint32_t expression = 0; expression < scene.expressions.size(); ++expression) {
    const ConditionCode code = scene.code_of(expression);
    ExpressionInfo& info = storage.expression_info[expression];
    info.reads = reads_of(scene.world.catalog(), code);
    info.flag = flag_of(scene.world, code);
    info.may_be_sampled = may_be_sampled(code);
    info.is_worth_waiting_for = !has_sampled_arithmetic(code) && !has_draws(code);
    info.differs_by_object = std::ranges::any_of(code, reads_bound_target);
    info.reads_another = std::ranges::any_of(code, reads_another);
    info.follows_clock_alone = follows_clock_alone(code);
    info.has_fixed_forecast =
        info.follows_clock_alone && !info.reads_another && (info.reads & place_bits) == 0;
    storage.all_reads |= info.reads;
  }
  for (const blob::Slice& choices : scene.rates) {
    for (const blob::RateChoice& each : part(scene.rate_choices, choices)) {
      if (each.when() != nothing)
        storage.reads_of_rates |= storage.expression_info[each.when()].reads;
    }
  }
  storage.reads_of_rates &= ~bit_of(Input::eligibility);
}

Link action_after(std::span<const blob::Step> steps, const blob::Step& step) {
  const auto is_plain_action = [](const blob::Step& each) {
    return each.op() == blob::StepOp::act && each.timeout() == 0;
  };
  if (!is_plain_action(step) || step.parent() == nothing) return {};
  const blob::Step& list = steps[step.parent()];
  const bool is_last = step.end() == list.end();
  if (list.op() != blob::StepOp::list || (is_last && list.parent() != nothing)) return {};
  const std::uint32_t next = is_last ? step.parent() + 1 : step.end();
  return is_plain_action(steps[next]) ? Link(next) : Link();
}

/// True if any awaits `crossing`.
bool sum_up_steps(const Scene& scene) {
  using blob::StepOp;
  BehaviorStorage& storage = scene.storage;
  bool awaits_crossing = false;
  for (std::uint32_t number = 0; number < scene.steps.size(); ++number) {
    const blob::Step& step = scene.steps[number];
    const StepOp op = step.op();
    StepInfo& info = storage.step_info[number];
    info.is_timed = step.timeout() != 0 ||
                    (step.parent() < number && storage.step_info[step.parent()].is_timed);
    info.ends_by_itself = info.is_timed || op == StepOp::wait || op == StepOp::until;
    info.next_action = action_after(scene.steps, step);
    if (info.is_timed) storage.has_timeouts = true;
    if (op == StepOp::use && step.operands().count() > 0) storage.has_limited_uses = true;
    if (op == StepOp::await && step.index() == crossing_event) awaits_crossing = true;
  }
  return awaits_crossing;
}

/// `pacing` is its place among those of all rules and scripts.
void sum_up_trigger(const Scene& scene, const blob::Trigger& trigger, std::size_t pacing,
                    MemberInfo& info) {
  info.condition = is_conditional(trigger) ? trigger.when() : nothing;
  info.triggers = trigger.every() != 0 ? any_input : 0;
  if (info.condition == nothing) return;
  const bool cools = !scene.pacings.empty() && scene.pacings[pacing].cooldown() != 0;
  info.triggers = cools ? any_input : scene.storage.expression_info[info.condition].reads;
}

bool needs_preparing(const Scene& scene, std::uint32_t model) {
  const Catalog& catalog = scene.world.catalog();
  const blob::State& state = *content(catalog).state();
  const auto has = [&](std::uint32_t axis) {
    return has_axis(state, all(state.characters())[model], axis);
  };
  return std::ranges::any_of(varying_axes(state), has) ||
         (scene.storage.has_held_thoughts && !held_by(*thoughts_in(catalog), model).empty());
}

void sum_up_repertoire(const Scene& scene, std::uint32_t model) {
  RepertoireLayout& layout = scene.storage.layout_of(Link(model));
  const blob::Repertoire& repertoire = layout.repertoire;
  const auto each = [&](const blob::Slice& members, const auto& visit) {
    for (std::uint32_t at = members.first(); at < members.first() + members.count(); ++at)
      visit(scene.members[at].number(), scene.storage.member_info[at]);
  };
  layout.concerns = for_all;
  each(repertoire.rules(), [&](std::uint32_t rule, MemberInfo& info) {
    sum_up_trigger(scene, scene.rules[rule].trigger(), rule, info);
    layout.events_of_rules |= event_bit(scene.rules[rule].trigger().event());
    if (info.triggers != 0) layout.concerns |= for_rules;
  });
  each(repertoire.scripts(), [&](std::uint32_t script, MemberInfo& info) {
    sum_up_trigger(scene, scene.scripts[script].trigger(), scene.rules.size() + script, info);
    if (const std::uint32_t lasts = scene.scripts[script].lasts(); lasts != nothing)
      info.reads_of_while = scene.storage.expression_info[lasts].reads;
    layout.events_of_scripts |= event_bit(scene.scripts[script].trigger().event());
  });
  layout.reads_of_goals = bit_of(Input::eligibility) | bit_of(Input::time);
  const auto note = [&](std::uint32_t expression) {
    if (expression != nothing)
      layout.reads_of_goals |= scene.storage.expression_info[expression].reads;
  };
  each(repertoire.goals(), [&](std::uint32_t number, MemberInfo& /*info*/) {
    const blob::Goal& goal = scene.goals[number];
    layout.events_of_goals |= event_bit(goal.event());
    layout.concerns |= for_goals | for_preparing;
    note(goal.when());
    note(goal.until());
    for (const blob::Serving& serving : part(scene.servings, goal.serves())) note(serving.amount());
  });
  for (const blob::Weight& weight : part(scene.weights, repertoire.weights())) note(weight.when());
  if (repertoire.machines().count() > 0) layout.concerns |= for_machines;
  if (needs_preparing(scene, model)) layout.concerns |= for_preparing;
}

}  // namespace

Inputs reads_of_subject(const Catalog& catalog, const blob::Instruction& load) {
  const OpRow& row = row_of(load.op());
  if (row.index == OpIndex::axis) return row.reads | axis_bit(load.index());
  if (load.op() == Op::target) return reads_of_target(catalog, load.target());
  if (row.index != OpIndex::fact) return row.reads;
  return row.reads | reads_of_target(catalog, first_fact_target + load.index());
}

Inputs reads_of(const Catalog& catalog, ConditionCode code) {
  Inputs reads = bit_of(Input::eligibility);
  for (const blob::Instruction& each : code) reads |= reads_of_instruction(catalog, each);
  return reads;
}

void begin_behavior(World& world) {
  BehaviorStorage& storage = behavior_storage(world);
  storage.program = find_program(world.catalog());
  const Scene scene(world);
  const auto* conditions = behavior_in(world.catalog())->thought_conditions();
  storage.has_held_thoughts = conditions != nullptr && conditions->size() > 0;
  sum_up_expressions(scene);
  const bool awaits_crossing = sum_up_steps(scene);
  lay_out_repertoires(scene, storage);
  for (std::uint32_t model = 0; model < scene.repertoires.size(); ++model) {
    sum_up_repertoire(scene, model);
    storage.layout_of(Link(model)).hears_crossings =
        awaits_crossing || hears_crossings(scene, scene.repertoires[model]);
  }
  // One who was spawned as none of the catalog's characters has every axis.
  storage.layout_of(Link()).concerns = scene.rates.empty() ? for_all : for_all | for_preparing;
}

}  // namespace mien::detail
