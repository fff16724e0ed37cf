#include "runtime/behavior/announce.hpp"

#include "runtime/behavior/operands.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/facts/cell.hpp"

namespace mien::detail {
namespace {

inline EventRecord& record(const Agent& agent, EventType type) {
  return agent.scene.core.events.append(type, agent.now(), agent.who);
}

/// Returns how many bytes they take.
std::uint32_t pack(const Scene& scene, const blob::Signature& signature,
                   std::span<const Value> values, EventRecord& event) {
  event.numbers[2] = static_cast<std::uint32_t>(values.size());
  auto* packed = reinterpret_cast<PackedArgument*>(event.arguments());
  auto used = static_cast<std::uint32_t>(values.size() * sizeof(PackedArgument));
  const blob::Param* param = scene.params + signature.params().first();
  for (const Value& value : values) {
    PackedArgument& argument = *packed++;
    const blob::Typed& typed = param->typed();
    argument.name = param++->name();
    argument.kind = value.kind;
    argument.point = value.point;
    if (value.kind == Value::Kind::boolean) argument.point.x = value.boolean ? 1 : 0;
    if (value.kind == Value::Kind::number) argument.point.x = bounded(typed, value.number);
    if (value.kind != Value::Kind::text) continue;
    // What a game may have given is copied wherever it lies, so that a replay fills the queue
    // alike.
    const auto size = static_cast<std::uint32_t>(value.text.size());
    const bool may_be_given = size <= scene.core.options.name_length;
    const auto literal = may_be_given ? std::nullopt : slice_of(scene.world.catalog(), value.text);
    argument.text_in_blob = literal.has_value();
    argument.text = literal.value_or(blob::Slice(used, size));
    if (literal) continue;
    std::ranges::copy(value.text, reinterpret_cast<char*>(event.arguments()) + used);
    used += size;
  }
  return used;
}

}  // namespace

void start_action(const Agent& agent, std::uint32_t action, std::span<const Value> values) {
  const Scene& scene = agent.scene;
  agent.head.action_began = agent.now();
  if (!values.empty()) {
    take_all(scene.world, part(scene.params, scene.actions[action].params()), values,
             scene.storage.new_action_arguments(agent.who.index));
  }
  announce_action(agent, action, values);
}

void announce_action(const Agent& agent, std::uint32_t action, std::span<const Value> values) {
  const Scene& scene = agent.scene;
  Head& head = agent.head;
  head.serial = head.serial == UINT32_MAX ? 1 : head.serial + 1;
  head.action = Link(action);
  scene.core.action_started = true;

  EventRecord& event = record(agent, EventType::action_started);
  event.numbers = {head.serial, action};
  event.name = scene.actions[action].name();
  event.timing = {Time(scene.actions[action].takes()), head.action_elapsed(agent.now())};
  if (agent.is_visiting() && agent.visit().object) {
    const std::string_view id = scene.core.names.text(
        scene.world.catalog(), scene.storage.objects[agent.visit().object].name);
    event.first_size = static_cast<std::uint32_t>(id.size());
    std::ranges::copy(id, event.letters());
  }
  auto bytes = static_cast<std::size_t>(Planner::align(event.first_size));
  if (!values.empty()) bytes += pack(scene, scene.actions[action], values, event);
  if (bytes > 0) scene.core.events.extend(event, bytes);
}

void cancel_action(const Agent& agent) {
  Head& head = agent.head;
  if (!head.action && !head.owes_cancel) return;
  EventRecord& event = record(agent, EventType::action_cancelled);
  event.numbers = {head.serial, head.action.index()};
  event.name = head.action ? agent.scene.actions[head.action.index()].name() : blob::Slice();
  event.timing = {.takes = Time(-1)};
  if (head.owes_cancel) {
    event.who.generation = head.owed_generation;
  } else {
    agent.scene.storage.release_action_arguments(agent.scene.world, agent.who.index);
  }
  head.action = {};
  head.owes_cancel = false;
}

void announce_cue(const Agent& agent, std::uint32_t cue, std::span<const Value> values) {
  const Scene& scene = agent.scene;
  EventRecord& event = record(agent, EventType::cue);
  event.name = scene.cues[cue].name();
  scene.core.events.extend(event, pack(scene, scene.cues[cue], values, event));
}

void announce_script(const Agent& agent, std::uint32_t slot, ScriptChange::Kind kind) {
  EventRecord& event = record(agent, EventType::script);
  event.code = static_cast<std::uint8_t>(kind);
  event.name = agent.script(slot).name();
  event.other_names = {};
  event.numbers[0] = static_cast<std::uint32_t>(Failure::authored);
  if (agent.script_slot(slot).claim == Claim::goal && agent.pursuit().script == Link(slot)) {
    event.other_names[0] = agent.goal(agent.pursuit().acting.index()).name();
  }
  if (kind == ScriptChange::Kind::paused && is_stalled(Frames(agent, slot))) {
    event.numbers[0] = static_cast<std::uint32_t>(Failure::no_object);
  }
  if (kind != ScriptChange::Kind::failed) return;
  event.numbers[0] = static_cast<std::uint32_t>(agent.head.failure);
  if (agent.head.failure == Failure::authored) {
    event.other_names[1] = agent.scene.steps[agent.head.failed_step].text();
  }
}

void announce_transition(const Agent& agent, const blob::Machine& machine, std::uint32_t from,
                         std::uint32_t to) {
  const auto states = part(agent.scene.states, machine.states());
  EventRecord& event = record(agent, EventType::transition);
  event.name = machine.name();
  event.other_names = {states[from].name(), states[to].name()};
}

void announce_notice(const Agent& agent, const blob::Slice& source, Notice::Kind kind,
                     Status status) {
  // Messages that multiply must not keep the queue full for round after round.
  if (status == Status::messages_full) agent.head.hearing_from = hearing_counts;
  agent.scene.core.events.push_notice(agent.now(), agent.who, source, kind, status);
}

}  // namespace mien::detail
