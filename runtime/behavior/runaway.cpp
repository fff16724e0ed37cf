#include "runtime/behavior/runaway.hpp"

#include <utility>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/rules.hpp"

namespace mien::detail {
namespace {

Inputs reads_of_expression(const Scene& scene, std::uint32_t expression) {
  return expression != nothing ? scene.storage.expression_info[expression].reads : 0;
}

/// All that could make a routine's own steps go another way.
Inputs reads_of_steps(const Scene& scene, std::uint32_t routine) {
  const std::uint32_t root = scene.routines[routine].root();
  Inputs reads = 0;
  for (const blob::Step& step : scene.steps.subspan(root, scene.steps[root].end() - root)) {
    reads |= row_of(step.op()).reads | reads_of_expression(scene, step.expression());
    for (const blob::Operand& operand : part(scene.operands, step.operands())) {
      const blob::OperandKind kind = operand.kind();
      if (kind == blob::OperandKind::none || kind == blob::OperandKind::text ||
          kind == blob::OperandKind::point) {
        continue;
      }
      reads |= reads_of(scene.world.catalog(), part(scene.code, operand.code()));
    }
    if (step.op() != blob::StepOp::use) continue;
    for (const blob::ObjectKind& kind : scene.objects) {
      reads |=
          reads_of_expression(scene, kind.when()) | reads_of_expression(scene, kind.priority());
    }
  }
  return reads;
}

/// Calls `visit` with the marks of each rule, script, machine and goal, and with a script's slot.
void each_marks(const Agent& agent, const auto& visit) {
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    visit(agent.rule_slot(slot).marks, nothing);
  }
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    visit(agent.script_slot(slot).marks, slot);
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    visit(agent.machine_slot(slot).marks, nothing);
  }
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    visit(agent.goal_slot(slot).marks, nothing);
  }
}

/// A script with a `when` starts again by itself, so it waits for something that concerns it.
Inputs inputs_of(const Agent& agent, std::uint32_t slot) {
  if (slot == nothing || !is_conditional(agent.script(slot).trigger())) return ~Inputs{0};
  const blob::Script& script = agent.script(slot);
  return reads_of_expression(agent.scene, script.trigger().when()) |
         reads_of_steps(agent.scene, script.routine());
}

}  // namespace

// Only one that has already run in the allowance's second half is switched off, so that a rule
// which merely comes next is not blamed.
bool may_activate_late(const Agent& agent, Marks& marks, const blob::Slice& name) {
  Head& head = agent.head;
  if (head.activations == activation_allowance / 2) {
    each_marks(agent, [](Marks& each, std::uint32_t) { each.seen = false; });
  }
  if (head.activations <= activation_allowance || !marks.seen) {
    head.activations = std::min(head.activations, activation_allowance);
    marks.seen = true;
    return true;
  }
  head.activations = 0;
  marks.off = true;
  head.has_runaway = true;
  head.overran = true;
  head.must_replan = true;
  agent.scene.storage.watches_vacancies = true;
  announce_notice(agent, name, Notice::Kind::runaway);
  return false;
}

void revive_runaways(const Agent& agent) {
  Head& head = agent.head;
  const Inputs changed = std::exchange(head.changed_while_off, 0);
  if (head.overran && has_allowance(agent)) return;
  head.has_runaway = false;
  each_marks(agent, [&](Marks& marks, std::uint32_t script) {
    if (!marks.off) return;
    marks.off = (changed & inputs_of(agent, script)) == 0;
    head.has_runaway = head.has_runaway || marks.off;
    if (marks.off) return;
    head.dirty |= bit_of(Input::eligibility);
    head.must_rearrange = true;
  });
}

}  // namespace mien::detail
