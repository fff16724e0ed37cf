#include "runtime/behavior/held_thoughts.hpp"

#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/round.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/thoughts/change.hpp"

namespace mien::detail {
namespace {

Turns& turns_of(const Agent& agent) {
  Turns& turns = *stored_turns(agent);
  if (!still_count(agent, turns)) turns = {agent.now(), agent.scene.storage.game_writes, 0};
  return turns;
}

}  // namespace

Turns* stored_turns(const AgentView& agent) {
  if (held_thoughts_of(agent).listed.empty()) return nullptr;
  return &thought_storage(agent.scene.world).turns[agent.who.index];
}

bool still_count(const AgentView& agent, const Turns& turns) {
  return turns.count > 0 && agent.now() - turns.since < allowance_length &&
         turns.game_writes == agent.scene.storage.game_writes;
}

HeldThoughts held_thoughts_of(const AgentView& agent) {
  if (!agent.scene.storage.has_held_thoughts) return {};
  const Link model = agent.scene.core.characters[agent.who.index].model;
  if (!model) return {};
  const Catalog& catalog = agent.scene.world.catalog();
  return {held_by(*thoughts_in(catalog), model.index()),
          all(behavior_in(catalog)->thought_conditions())};
}

void hold_thoughts(const Agent& agent, bool all) {
  const HeldThoughts held = held_thoughts_of(agent);
  if (held.listed.empty()) return;
  Turns& turns = turns_of(agent);
  if (turns.count > activation_allowance) return;
  const StateView view(agent.scene.world, agent.who.index);
  const Mind mind(view);
  ThoughtChange change(agent.scene.world, view);
  std::uint32_t depth = 0;
  bool has_turned = false;
  for (const std::uint32_t thought : held.listed) {
    // Its condition may read the bands that those before it have moved.
    if (mind.thoughts[thought].depth() != depth) change.finish();
    depth = mind.thoughts[thought].depth();
    if (!all && !agent.is_stale(held.conditions[thought])) continue;
    const auto copies = mind.copies();
    const auto had = std::ranges::find(copies, thought, &ThoughtCopy::thought);
    if (agent.holds(held.conditions[thought]) == (had != copies.end())) continue;
    has_turned = true;
    if (turns.count == activation_allowance) {
      announce_notice(agent, mind.thoughts[thought].name(), Notice::Kind::runaway);
      break;
    }
    const ThoughtCopy copy{never, {}, static_cast<std::uint16_t>(thought), 0};
    if (had != copies.end()) {
      change.remove(static_cast<std::size_t>(had - copies.begin()));
    } else if (change.has_pairs_for(copy)) {
      change.add(copy);
    } else {
      announce_notice(agent, mind.thoughts[thought].name(), Notice::Kind::refused,
                      Status::pairs_full);
    }
  }
  change.finish();
  // What a message brings about is bounded by its rule's activations.
  const std::uint32_t pass = agent.scene.storage.round.pass;
  if (has_turned && (pass == 0 || !is_message_pass(pass))) ++turns.count;
}

}  // namespace mien::detail
