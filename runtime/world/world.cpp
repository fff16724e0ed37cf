#include "mien/world.hpp"

#include <cstring>

#include "runtime/catalog/checksum.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/core.hpp"

namespace mien {
namespace {

using detail::Core;
using detail::Layer;
using detail::Planner;

Status check_options(const WorldOptions& options) {
  if (options.events == 0 || options.messages == 0 || options.name_length > UINT16_MAX ||
      options.reason_length > UINT16_MAX) {
    return Status::bad_limits;
  }
  if (options.start < Time::zero() || options.start >= std::chrono::hours(24)) {
    return Status::bad_time;
  }
  return Status::ok;
}

void plan_world(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  Core stand_in{.options = options};
  Core& core = planner.place(stand_in);
  core.options = options;
  const Layers& layers = detail::Access::layers(catalog);
  const bool listens = detail::has_feature(catalog, blob::Feature::behavior);
  core.characters.plan(planner, options.characters);
  core.names.plan(planner, catalog, options);
  core.events.plan(planner, catalog, options,
                   listens ? layers.listener->event_room(catalog, options) : detail::EventRoom());
  core.kept.plan(planner, std::uint64_t{options.characters} + 1, options.kept_bytes);
  for (const Layer* layer : layers.each) {
    if (!detail::has_feature(catalog, layer->feature)) continue;
    core.layer_offsets[static_cast<std::size_t>(layer->id)] = planner.size();
    layer->plan(planner, catalog, options);
  }
}

std::uint64_t fingerprint_of(const Catalog& catalog, const Core& core) {
  static_assert(std::has_unique_object_representations_v<WorldOptions>, "it is hashed as bytes");
  WorldOptions limits = core.options;
  limits.start = {};
  limits.seed = 0;
  const auto hash = [](const auto& part) {
    return detail::checksum(std::as_bytes(std::span(&part, 1)));
  };
  const std::array parts{hash(MIEN_BUILD), hash(limits), hash(core.layer_offsets),
                         detail::checksum(catalog.bytes().last(detail::trailer_size))};
  return hash(parts);
}

/// The first layer among those that are due soonest.
struct Turn {
  const Layer* layer = nullptr;
  Time due = detail::never;
};

Turn next_turn(const World& world) {
  Turn turn;
  for (const Layer* layer : detail::Access::layers(world.catalog()).each) {
    if (layer->next_due == nullptr || !detail::core(world).runs(layer->id)) continue;
    if (const Time due = layer->next_due(world); due < turn.due) turn = {layer, due};
  }
  return turn;
}

}  // namespace

Result<std::size_t> World::bytes_needed(const Catalog& catalog, const WorldOptions& options) {
  if (const Status status = check_options(options); status != Status::ok) return status;
  Planner planner(nullptr);
  plan_world(planner, catalog, options);
  if (planner.too_large()) return Status::bad_limits;
  return planner.size();
}

Result<World> World::create(const Catalog& catalog, const WorldOptions& options,
                            std::span<std::byte> memory) {
  const auto size = bytes_needed(catalog, options);
  if (!size) return size.status();
  if (memory.size() < *size) return Status::buffer_too_small;
  if (reinterpret_cast<std::uintptr_t>(memory.data()) % detail::world_alignment != 0) {
    return Status::misaligned;
  }
  std::memset(memory.data(), 0, *size);
  Planner planner(memory.data());
  plan_world(planner, catalog, options);

  World world;
  world.catalog_ = catalog;
  world.memory_ = memory.data();
  Core& core = detail::core(world);
  core.size = *size;
  core.fingerprint = fingerprint_of(catalog, core);
  core.names.declare_targets(catalog);
  for (const Layer* layer : detail::Access::layers(catalog).each) {
    if (layer->begin != nullptr && core.runs(layer->id)) layer->begin(world);
  }
  return world;
}

Time now(const World& world) {
  return detail::core(world).now;
}

Time detail::next_due(const World& world) {
  return next_turn(world).due;
}

Progress advance(World& world, Time step, AdvanceOptions options) {
  Core& core = detail::core(world);
  if (step < Time::zero() || step >= detail::never - core.now) return {Status::bad_time, core.now};
  const Time end = core.now + step;
  core.action_started = core.action_started && core.mid_instant;
  const auto must_stop = [&] { return options.stop_at_action && core.action_started; };

  for (Turn turn = next_turn(world); turn.layer != nullptr && turn.due <= end;
       turn = next_turn(world)) {
    if (turn.due > core.now && must_stop()) break;
    // Stopping before an instant, where that is possible, leaves the world open to writes.
    if (turn.due > core.now && core.events.full()) {
      return {Status::events_full, core.now, end - core.now};
    }
    core.now = turn.due;
    core.mid_instant = false;
    core.mid_instant = !turn.layer->run_due(world);
    if (core.mid_instant) return {Status::events_full, core.now, end - core.now};
  }
  if (!must_stop()) core.now = end;
  return {Status::ok, core.now, end - core.now};
}

}  // namespace mien
