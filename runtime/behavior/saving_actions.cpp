#include "runtime/behavior/saving_parts.hpp"

#include "runtime/behavior/visits.hpp"

namespace mien::detail {
namespace {

std::uint32_t generation_of_action(const AgentView& agent) {
  return agent.head.owes_cancel ? agent.head.owed_generation : agent.who.generation;
}

Status cancel_at_once(const AgentView& before, World& next) {
  EventQueue& events = core(next).events;
  if (!before.head.action && !before.head.owes_cancel) return Status::ok;
  if (events.full()) return Status::events_full;
  EventRecord& event = events.append(EventType::action_cancelled, now(next),
                                     {before.who.index, generation_of_action(before)});
  event.numbers = {before.head.serial, nothing};
  event.name = {};
  event.timing = {.takes = Time(-1)};
  return Status::ok;
}

void carry_action(const AgentView& before, const Agent& agent) {
  Head& head = agent.head;
  head.serial = before.head.serial;
  head.arrived = before.head.arrived;
  bool goes_on = false;
  if (agent.running() != nothing) {
    const Frames script(agent, agent.running());
    if (agent.is_visiting() && agent.visit().unclaimed) reclaim(agent, object_to_reclaim(script));
    goes_on = script.is_acting() && !before.head.owes_cancel;
  }
  if (!before.head.action && !before.head.owes_cancel) return;
  if (const Link action = before.head.action) {
    const blob::Signature& was = before.scene.actions[action.index()];
    const Scene& scene = agent.scene;
    head.action = Link(find_named(scene.texts, scene.actions, before.scene.texts[was.name()]));
    // If it takes another time now, the game is told by a new start, with what has elapsed.
    if (goes_on && head.action && scene.actions[head.action.index()].takes() == was.takes()) return;
  }
  head.owes_cancel = true;
  head.owed_generation = generation_of_action(before);
  agent.scene.storage.note_load(agent.who.index);
}

}  // namespace

// A slot that is free may still owe the end of an action.
Status carry_actions(const World& old, World& next) {
  if (core(next).runs(LayerId::behavior)) behavior_storage(next).is_restoring = false;
  if (!core(old).runs(LayerId::behavior)) return Status::ok;
  const SceneView from(old);
  for (std::uint32_t slot = 0; slot < from.core.characters.extent(); ++slot) {
    if (core(next).runs(LayerId::behavior)) {
      carry_action(AgentView(from, slot), Agent(Scene(next), slot));
    } else if (const Status status = cancel_at_once(AgentView(from, slot), next);
               status != Status::ok) {
      return status;
    }
  }
  return Status::ok;
}

}  // namespace mien::detail
