#include "runtime/behavior/participants.hpp"

#include <array>

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/visits.hpp"

namespace mien::detail {
namespace {

/// An object that is missing counts as removed. If it is only taken, the `use` chooses again.
void resume_visit(const Frames& script) {
  Visit& visit = script.agent.visit();
  const Link object = object_to_reclaim(script);
  visit.unclaimed = false;
  if (!reclaim(script.agent, object) && object && visit.part != Visit::Part::exit) {
    cut_visit(script, Stage::again);
  }
}

void resume_action(const Agent& agent, std::uint32_t action) {
  const Scene& scene = agent.scene;
  const Variables arguments =
      scene.storage.action_arguments(agent.who.index).first(scene.actions[action].params().count());
  std::array<Value, max_params> values;
  std::ranges::transform(arguments, values.begin(), [&](const Variable& argument) {
    return argument.value(scene.world).value_or(Value());
  });
  announce_action(agent, action, std::span(values).first(arguments.size()));
}

void resume(const Agent& agent) {
  Head& head = agent.head;
  if (head.owes_cancel) cancel_action(agent);
  if (!head.loaded) return;
  // In a round that the load goes on with, only what was saved makes the agenda wait.
  if (agent.scene.storage.round.pass != 0) head.fresh &= bit_of(Input::message);
  agent.scene.storage.moved_in_round.erase(agent.who.index);
  if (agent.running() == nothing) return;
  const Frames script(agent, agent.running());
  if (agent.is_visiting() && agent.visit().unclaimed) resume_visit(script);
  if (script.is_acting()) {
    if (!head.action) resume_action(agent, script.step().index());
  } else {
    agent.scene.storage.release_action_arguments(agent.scene.world, agent.who.index);
  }
}

}  // namespace

bool resume_loaded(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  for (; storage.resumed < storage.awake_count; ++storage.resumed) {
    if (!scene.may_begin(Work::turn)) return false;
    resume(Agent(scene, storage.awake[storage.resumed]));
  }
  storage.has_loads = storage.is_restoring = false;
  storage.resumed = 0;
  return true;
}

}  // namespace mien::detail
