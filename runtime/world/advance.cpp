#include <utility>

#include "mien/world.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace {

using detail::Core;
using detail::Entry;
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

/// Runs all that is due up to `end`. The clock is left where it has stopped.
Status run_until(World& world, Time end, bool stop_at_action) {
  Core& core = detail::core(world);
  const auto must_stop = [&] { return stop_at_action && core.action_started; };
  const auto hindrance = [&] {
    return core.budget.is_spent() ? Status::budget_spent : Status::events_full;
  };
  while (true) {
    const LayerTurn turn = next_turn(world);
    const bool is_later = turn.due > core.now;
    if (turn.due > end || (is_later && must_stop())) break;
    // Stopping before an instant, where that is possible, leaves none half done.
    if (is_later && (core.events.at_capacity() || core.budget.is_spent())) return hindrance();
    core.now = turn.due;
    core.mid_instant = !turn.layer->run_due(world);
    if (core.mid_instant) return hindrance();
  }
  if (!must_stop()) core.now = end;
  return Status::ok;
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
  const Time start = core.now;
  const std::uint64_t budget = options.budget;
  if (budget == 0) {
    detail::record_as(options.stop_at_action ? Entry::advance_to_action : Entry::advance, world,
                      step);
  }
  core.action_started = core.action_started && core.mid_instant;
  core.mid_instant = false;
  core.played_spawns = core.spawns;
  core.budget = {0, budget != 0 ? budget : UINT64_MAX};
  const Status status = run_until(world, start + step, options.stop_at_action);
  if (budget != 0) {
    // Another catalog takes other work, so a journal has only the budgets that stopped a call.
    const bool is_spent = status == Status::budget_spent;
    detail::record<Entry::advance_with_budget>(
        world, static_cast<std::uint64_t>((is_spent ? core.now - start : step).count()),
        options.stop_at_action, is_spent ? budget : 0);
  }
  return {status, core.now, start + step - core.now, std::exchange(core.budget, {}).done};
}

}  // namespace mien
