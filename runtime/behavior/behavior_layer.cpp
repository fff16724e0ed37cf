#include "runtime/behavior/behavior_layer.hpp"

#include <cstring>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/places.hpp"
#include "runtime/behavior/round.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/search.hpp"
#include "runtime/behavior/visits.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien::detail {
namespace {

std::size_t block_size_of(const Scene& scene, std::uint32_t character) {
  return scene.storage.block_size(scene.core.characters[character].model);
}

/// Gives back all that the character holds, and zeroes its block but for what outlives it. The game
/// is told of the end of its action in the next advance.
void clear(const Agent& agent) {
  BehaviorStorage& storage = agent.scene.storage;
  if (agent.goal_count() > 0) {
    if (is_in_party(agent)) step_out_of_party(agent);
    volunteer(agent, {});
  }
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) forget_script(agent, slot);
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    agent.release(agent.goal_variables(slot));
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) state_ordinal(agent, slot) = 0;
  drop_visit(agent);
  storage.schedule.cancel(agent.who.index);
  (void)Readers::Plan(storage.readers).apply(agent.who.index);
  if (agent.head.has_distances) storage.distances.replace(agent.who.index, {});
  storage.set_interest(agent.who.index, 0);
  storage.release_action_arguments(agent.scene.world, agent.who.index);
  const Head before = agent.head;
  std::memset(storage.blocks[agent.who.index], 0, block_size_of(agent.scene, agent.who.index));
  Head& head = agent.head;
  std::memset(static_cast<void*>(&head), 0, sizeof head);
  head.awake = before.awake;
  head.serial = before.serial;
  head.action = before.action;
  head.owes_cancel = before.owes_cancel || before.action;
  if (!head.owes_cancel) return;
  head.owed_generation = before.owes_cancel ? before.owed_generation : agent.who.generation;
  storage.note_load(agent.who.index);
}

void admit_to_behavior(World& world, std::uint32_t character, const SpawnOptions& /*options*/) {
  const Scene scene(world);
  const RepertoireLayout& layout = scene.storage.layout_of(scene.core.characters[character].model);
  scene.storage.in_passes[character] = {
      layout.concerns, static_cast<std::uint16_t>(std::clamp(layout.cooldowns, 1U, 448U))};
  scene.storage.blocks.add(character, block_size_of(scene, character));
  const Readers& readers = scene.storage.readers;
  if (readers.exist()) readers.admit(character, scene.core.characters[character].id);
  scene.storage.living.add(character, scene.core.characters[character],
                           position_of_living(scene, character));
  start_afresh(Agent(scene, character));
  note_coming_or_going(world, character);
  scene.storage.wake_readers(character, life_bit);
}

void dismiss_from_behavior(World& world, std::uint32_t character) {
  const Scene scene(world);
  const Agent agent(scene, character);
  note_coming_or_going(world, character);
  if (agent.goal_count() > 0 && is_in_party(agent)) leave_party(agent);
  clear(agent);
  scene.storage.wake_readers(character, life_bit);
  scene.storage.living.remove(character);
  leave_round(scene, character);
  scene.storage.blocks.remove(character, block_size_of(scene, character));
}

bool hears_crossings(const World& world, std::uint32_t character) {
  const Link model = core(world).characters[character].model;
  return behavior_storage(world).layout_of(model).hears_crossings;
}

std::uint32_t room_for_crossings(const World& world, std::uint32_t character) {
  return hears_crossings(world, character) ? behavior_storage(world).inbox.room() : UINT32_MAX;
}

void hear_crossing(World& world, std::uint32_t character, BandId band, std::string_view target) {
  behavior_storage(world).touch(character, axis_bit(band.axis.index));
  if (!hears_crossings(world, character)) return;
  const Scene scene(world);
  const auto params = scene.params_of_event(crossing_event);
  const Catalog& catalog = world.catalog();
  const std::array<Value, 3> values{catalog.axis(band.axis).name, catalog.band(band).name, target};
  const Variables arguments =
      leave_message(world, character, Message::Kind::event, crossing_event, params.size())
          .arguments();
  for (std::size_t place = 0; place < values.size(); ++place) {
    if (check_value(catalog, params[place].typed(), values[place]) != Status::ok) continue;
    arguments[place].take(world, params[place].typed(), values[place]);
  }
}

void hear_axis(World& world, std::uint32_t character, std::uint32_t axis) {
  behavior_storage(world).note_write(character, axis != nothing ? axis_bit(axis) : every_axis_bit);
}

void hear_fact(World& world, std::uint32_t owner, std::uint32_t fact) {
  BehaviorStorage& storage = behavior_storage(world);
  if (owner != the_world) return storage.note_write(owner, fact_bit(fact, false));
  storage.note_write_for_all(fact_bit(fact, true));
}

Status take_leave(World& world, std::uint32_t character) {
  const Scene scene(world);
  const Agent agent(scene, character);
  const auto has_started = [](const ScriptSlot& state) { return state.phase > Phase::waiting; };
  const std::span scripts = agent.script_slots();
  if (!agent.head.owes_cancel && std::ranges::none_of(scripts, has_started)) return Status::ok;
  if (scene.core.events.full()) return Status::events_full;

  scene.storage.round.has_writes = true;
  const Working working(scene);
  cancel_action(agent);
  if (agent.running() != nothing) stop_script(agent, agent.running(), ScriptChange::Kind::ended);
  for (std::uint32_t slot = 0; slot < scripts.size(); ++slot) {
    if (has_started(scripts[slot])) stop_script(agent, slot, ScriptChange::Kind::ended);
  }
  return Status::ok;
}

Status check_for_behavior(const World& world, std::string_view id, Link model) {
  if (is_object(world, id)) return Status::duplicate_id;
  const BehaviorStorage& storage = behavior_storage(world);
  const bool fits = Blocks::footprint(storage.block_size(model)) <= storage.blocks.room();
  // With no slot either, the spawn names that.
  return fits || core(world).characters.room() == 0 ? Status::ok : Status::behavior_full;
}

void add_event_room(const Catalog& catalog, const WorldOptions& options, EventRoom& room) {
  const EventRoom own = event_room(catalog, options);
  room = {room.reserve + own.reserve, std::max(room.bytes, own.bytes)};
}

}  // namespace

void start_afresh(const Agent& agent) {
  clear(agent);
  agent.scene.storage.set_interest(agent.who.index, bit_of(Input::eligibility));
  agent.scene.storage.mark_stale(agent.who.index,
                                 agent.scene.storage.reads_of_rates | bit_of(Input::eligibility));
  take_up_repertoire(agent);
  if (!agent.scene.core.is_respawning) choose_rates(agent, true);
}

constinit const Layer behavior_layer{
    .id = LayerId::behavior,
    .feature = blob::Feature::behavior,
    .plan = plan_behavior,
    .begin = begin_behavior,
    .admit = admit_to_behavior,
    .dismiss = dismiss_from_behavior,
    .next_due = next_round_due,
    .run_due = run_round,
    .add_event_room = add_event_room,
    .check_newcomer = check_for_behavior,
    .prepare_removal = take_leave,
};

constinit const Listener behavior_listener{
    .room_for_crossings = room_for_crossings,
    .make_room = run_round,
    .crossed = hear_crossing,
    .axis_written = hear_axis,
    .fact_written = hear_fact,
};

constinit const VerbHandler behavior_verb_handler{.offer = offer_of_verb, .use = use_verb};

}  // namespace mien::detail
