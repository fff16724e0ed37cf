#include <cstring>
#include <utility>

#include "runtime/state/drift.hpp"
#include "runtime/state/pairs.hpp"
#include "runtime/state/storage.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {
namespace {

void plan_state(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  const blob::State& state = *content(catalog).state();
  const std::size_t axes = state.axes()->size();
  const std::size_t trait_words = (state.traits()->size() + 15) / 16;

  StateStorage stand_in{};
  StateStorage& storage = planner.place(stand_in);
  storage.hints_offset = sizeof(BlockHead) + trait_words * sizeof(std::uint32_t);
  storage.bands_offset = storage.hints_offset + axes * sizeof(DueHint);
  storage.origins_offset =
      static_cast<std::size_t>(Planner::align(storage.bands_offset + axes * sizeof(Position)));
  storage.block_size = storage.origins_offset + axes * sizeof(Origin);
  planner.place(storage.blocks, options.characters, storage.block_size);
  storage.schedule.plan(planner, options.characters);
  storage.pairs.plan(planner, options.pairs);
  storage.pair_buckets.plan(planner, options.pairs);
  storage.rates.plan(planner, options.rates);
  storage.varying = varying_axes(state).size();
  planner.place(storage.varying_places, storage.varying > 0 ? axes : 0);
  planner.place(storage.chosen_rates, options.characters, storage.varying * sizeof(double));
  planner.place(storage.plain_drifts, state.bands()->size());
}

/// As drift_line_of() has it, with no trait.
void note_plain_drifts(const World& world, const blob::Axis& axis) {
  if (axis.kind() >= blob::AxisKind::relationship || axis.effects().count() > 0) return;
  const bool is_need = axis.kind() == blob::AxisKind::need;
  const double baseline = axis.baseline();
  const double reach = std::max(axis.max() - baseline, baseline - axis.min());
  const blob::Band* bands = core(world).blob_offsets.bands.in(world.catalog()).data();
  for (const blob::Band& band : part(bands, axis.bands())) {
    const double speed = axis.rate() * band.pace();
    PlainDrift& drift = state_storage(world).plain_drifts[static_cast<std::size_t>(&band - bands)];
    drift.per_hour = {speed, is_need ? speed : -speed};
    drift.low = {axis.min(), is_need ? axis.min() : baseline};
    drift.high = {is_need ? axis.max() : baseline, axis.max()};
    drift.baseline = baseline;
    drift.reach = reach;
    drift.mention = band.mention();
    drift.applies = reach > 0 && is_finite(reach) && is_finite(speed);
  }
}

void begin_state(World& world) {
  const StateStorage& storage = state_storage(world);
  std::uint32_t place = 0;
  for (const std::uint32_t axis : varying_axes(*content(world.catalog()).state())) {
    storage.varying_places[axis] = Link(place++);
  }
  const auto axes = core(world).blob_offsets.axes.in(world.catalog());
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    if (place == 0 || !storage.varying_places[axis]) note_plain_drifts(world, axes[axis]);
  }
}

/// Gives the traits of the catalog's character, and marks the axes that it lacks.
void follow_model(const StateView& view, Link model) {
  const blob::State& state = *content(view.world.catalog()).state();
  const blob::Character& character = all(state.characters())[model.index()];
  const auto lists = all(state.lists());
  for (const std::uint32_t trait : part(lists, character.traits())) view.give_trait(trait);
  if (character.all_axes()) return;
  std::fill_n(view.held(), view.axes.size(), absent_axis);
  for (const std::uint32_t axis : part(lists, character.axes())) view.held()[axis] = no_band;
}

void admit_to_state(World& world, std::uint32_t character, const SpawnOptions& options) {
  const StateView view(world, character);
  std::memset(view.storage.block(character), 0, view.storage.block_size);
  for (std::uint32_t place = 0; place < view.storage.varying; ++place) view.chosen_rate(place) = 0;
  if (const Link model = core(world).characters[character].model) follow_model(view, model);
  for (const std::string_view trait : options.traits) {
    view.give_trait(find_trait(world.catalog(), trait));
  }
  if (!core(world).is_respawning) start_at_baselines(view);
}

void dismiss_from_state(World& world, std::uint32_t character) {
  const StateView view(world, character);
  view.storage.schedule.cancel(character);
  drop_pairs(world, view);
  for (Link& first = view.head().rates; first;) {
    view.storage.rates.give_back(std::exchange(first, view.storage.rates[first].next));
  }
}

Time state_next_due(const World& world) {
  return state_storage(world).schedule.next_due();
}

bool run_crossings(World& world) {
  const StateStorage& storage = state_storage(world);
  const Schedule& schedule = storage.schedule;
  while (schedule.next_due() <= core(world).now) {
    if (core(world).events.at_capacity()) return false;
    if (!can_hear_crossing(world, schedule.next_character()))
      return listener(world)->make_room(world);
    if (!core(world).budget.spend(Work::turn)) return false;
    // In a crowd, waiting for a character's memory takes longer than its crossing does.
    const std::uint32_t after = schedule.runner_up();
    prefetch(storage.block(after), std::min<std::size_t>(storage.block_size, 512));
    prefetch(&core(world).characters[after], sizeof(Identity));
    cross(world, StateView(world, schedule.next_character()));
  }
  return true;
}

}  // namespace

constinit const Layer state_layer{
    .id = LayerId::state,
    .feature = blob::Feature::state,
    .plan = plan_state,
    .begin = begin_state,
    .admit = admit_to_state,
    .dismiss = dismiss_from_state,
    .next_due = state_next_due,
    .run_due = run_crossings,
};

}  // namespace mien::detail
