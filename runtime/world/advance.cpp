#include "mien/world.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace {

using detail::Core;
using detail::Layer;

/// The first layer among those that are due soonest.
struct LayerTurn {
  const Layer* layer = nullptr;
  Time due = detail::never;
};

LayerTurn next_turn(const World& world) {
  LayerTurn turn;
  for (const Layer* layer : detail::Access::layers(world.catalog()).each) {
    if (layer->next_due == nullptr || !detail::core(world).runs(layer->id)) continue;
    if (const Time due = layer->next_due(world); due < turn.due) turn = {layer, due};
  }
  return turn;
}

}  // namespace

Time now(const World& world) {
  return detail::core(world).now;
}

Time detail::next_due(const World& world) {
  return next_turn(world).due;
}

Progress advance(World& world, Time step, AdvanceOptions options) {
  Core& core = detail::core(world);
  if (step < Time::zero() || step >= detail::never - core.now) return {Status::bad_time, core.now};
  if (options.stop_at_action) {
    detail::record<detail::Entry::advance_to_action>(world, step);
  } else {
    detail::record<detail::Entry::advance>(world, step);
  }
  const Time end = core.now + step;
  core.action_started = core.action_started && core.mid_instant;
  core.mid_instant = false;
  core.played_spawns = core.spawns;
  const auto must_stop = [&] { return options.stop_at_action && core.action_started; };

  for (LayerTurn turn = next_turn(world); turn.layer != nullptr && turn.due <= end;
       turn = next_turn(world)) {
    if (turn.due > core.now && must_stop()) break;
    // Stopping before an instant, where that is possible, leaves none half done.
    if (turn.due > core.now && core.events.at_capacity()) {
      return {Status::events_full, core.now, end - core.now};
    }
    core.now = turn.due;
    core.mid_instant = !turn.layer->run_due(world);
    if (core.mid_instant) return {Status::events_full, core.now, end - core.now};
  }
  if (!must_stop()) core.now = end;
  return {Status::ok, core.now, end - core.now};
}

}  // namespace mien
