#include "runtime/state/drift.hpp"
#include "runtime/thoughts/change.hpp"

namespace mien::detail {
namespace {

std::uint32_t most_held(const blob::Thoughts& table) {
  std::uint32_t most = 0;
  for (const blob::Slice& list : all(table.characters())) most = std::max(most, list.count());
  return most;
}

std::uint32_t room_to_remember(const blob::Thoughts& table, const WorldOptions& options) {
  return std::ranges::all_of(all(table.thoughts()), &blob::Thought::is_held) ? 0 : options.thoughts;
}

void plan_thoughts(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  const blob::Thoughts& table = *thoughts_in(catalog);
  ThoughtStorage stand_in{};
  ThoughtStorage& storage = planner.place(stand_in);
  storage.thoughts = place_in_blob(catalog, all(table.thoughts()));
  storage.amounts = place_in_blob(catalog, all(table.amounts()));
  storage.room = room_to_remember(table, options);
  storage.stride = storage.room + most_held(table);
  planner.place(storage.copies, options.characters, storage.stride * sizeof(ThoughtCopy));
  planner.place(storage.counts, options.characters);
  planner.place(storage.turns, most_held(table) > 0 ? options.characters : 0);
  planner.place(storage.is_touched, catalog.axis_count());
  storage.schedule.plan(planner, options.characters);
}

void begin_thoughts(World& world) {
  for (const blob::Amount& amount : all(thoughts_in(world.catalog())->amounts()))
    thought_storage(world).is_touched[amount.axis()] = true;
}

void admit_to_thoughts(World& /*world*/, std::uint32_t /*character*/,
                       const SpawnOptions& /*options*/) {}

void dismiss_from_thoughts(World& world, std::uint32_t character) {
  const StateView view(world, character);
  const Mind mind(view);
  for (const ThoughtCopy& copy : mind.copies()) {
    if (copy.about) core(world).names.release(world.catalog(), copy.about);
  }
  mind.storage.counts[character] = 0;
  if (mind.storage.stride > mind.storage.room) mind.storage.turns[character] = {};
  mind.storage.schedule.cancel(character);
}

Time next_end(const World& world) {
  return thought_storage(world).schedule.next_due();
}

bool end_thoughts(World& world) {
  Core& state = core(world);
  const Schedule& schedule = thought_storage(world).schedule;
  while (schedule.next_due() <= state.now) {
    if (state.events.at_capacity()) return false;
    const StateView view(world, schedule.next_character());
    if (!can_hear_crossing(world, view.character)) return listener(world)->make_room(world);
    if (!state.budget.spend(Work::turn)) return false;
    ThoughtChange change(world, view);
    change.remove_if([&](const ThoughtCopy& copy) { return copy.ends <= state.now; });
    change.finish();
    state.events.end_work();
  }
  return true;
}

void add_room_for_thoughts(const Catalog& catalog, const WorldOptions& options, EventRoom& room) {
  room.reserve += events_of_remembering(catalog) + events_of_forgetting(catalog, options);
}

}  // namespace

std::uint64_t events_of_remembering(const Catalog& catalog) {
  std::uint64_t most = 0;
  for (const blob::Thought& thought : declared_thoughts(catalog))
    most = std::max<std::uint64_t>(most, thought.amounts().count());
  return 2 * most + 1;
}

std::uint64_t events_of_forgetting(const Catalog& catalog, const WorldOptions& options) {
  const blob::Thoughts& table = *thoughts_in(catalog);
  // One with `while` may turn twice in a round, or be refused with a notice.
  return (room_to_remember(table, options) + 2 * std::uint64_t{most_held(table)}) *
         std::max<std::uint64_t>(events_of_remembering(catalog) / 2, 1);
}

constinit const Layer thoughts_layer{
    .id = LayerId::thoughts,
    .feature = blob::Feature::thoughts,
    .plan = plan_thoughts,
    .begin = begin_thoughts,
    .admit = admit_to_thoughts,
    .dismiss = dismiss_from_thoughts,
    .next_due = next_end,
    .run_due = end_thoughts,
    .add_event_room = add_room_for_thoughts,
    .forget = forget_target,
};

constinit const Overlay thoughts_overlay{
    .course = course_with_thoughts,
    .next_crossing = next_crossing_with_thoughts,
    .cross = cross_with_thoughts,
    .describe = describe_with_thoughts,
};

}  // namespace mien::detail
