#include "runtime/behavior/runaway.hpp"

#include "runtime/behavior/announce.hpp"

namespace mien::detail {
namespace {

/// `visit` is given the marks, and the condition that triggers their owner if there is just one.
void each_marks(const Agent& agent, const auto& visit) {
  const auto condition_of = [](const blob::Trigger& trigger) {
    return trigger.event() == nothing && trigger.every() == 0 ? trigger.when() : nothing;
  };
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    visit(agent.rule_slot(slot).marks, condition_of(agent.rule(slot).trigger()));
  }
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    visit(agent.script_slot(slot).marks, condition_of(agent.script(slot).trigger()));
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    visit(agent.machine_slot(slot).marks, nothing);
  }
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    visit(agent.goal_slot(slot).marks, nothing);
  }
}

}  // namespace

// The culprit is one that comes back, not whoever happens to be next.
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
  head.rewatch = true;
  agent.scene.storage.has_runaway = true;
  announce_notice(agent, name, Notice::Kind::runaway);
  return false;
}

void forgive(const Agent& agent) {
  Head& head = agent.head;
  head.has_runaway = false;
  const Inputs changed = head.dirty;
  each_marks(agent, [&](Marks& marks, std::uint32_t condition) {
    if (!marks.off) return;
    const Inputs own =
        condition != nothing ? agent.scene.storage.digests[condition].reads : inputs::anew;
    marks.off = (changed & (own == inputs::anew ? ~Inputs{0} : own | inputs::news)) == 0;
    head.has_runaway = head.has_runaway || marks.off;
    if (!marks.off) head.dirty |= inputs::anew;
  });
}

}  // namespace mien::detail
