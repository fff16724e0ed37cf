#include "mien/world.hpp"

#include <algorithm>
#include <cstddef>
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

/// The limits come first in WorldOptions. The padding after them is never copied into a world, so
/// that equal worlds are equal bytes.
constexpr std::size_t limits_size = offsetof(WorldOptions, behavior_bytes) + sizeof(std::uint32_t);
static_assert(offsetof(WorldOptions, start) - limits_size < alignof(Time));

Status check_options(const WorldOptions& options) {
  if (options.events == 0 || options.messages == 0 || options.name_length > UINT16_MAX ||
      options.reason_length > UINT16_MAX || options.thoughts - 1 >= 60'000) {
    return Status::bad_limits;
  }
  if (options.start < Time::zero() || options.start >= std::chrono::hours(24)) {
    return Status::bad_time;
  }
  return Status::ok;
}

void plan_world(Planner& planner, const Catalog& catalog, const WorldOptions& asked) {
  const WorldOptions options = detail::grown(catalog, asked);
  Core stand_in{.options = options};
  Core& core = planner.place(stand_in);
  std::memcpy(static_cast<void*>(&core.options), &options, limits_size);
  core.options.start = options.start;
  core.options.seed = options.seed;
  const Layers& layers = detail::Access::layers(catalog);
  detail::EventRoom event_room;
  for (const Layer* layer : layers.each) {
    if (layer->add_event_room != nullptr && detail::has_feature(catalog, layer->feature))
      layer->add_event_room(catalog, options, event_room);
  }
  core.characters.plan(planner, options.characters);
  core.names.plan(planner, catalog, options);
  core.events.plan(planner, catalog, options, event_room);
  core.kept.plan(planner, planner.number(std::uint64_t{options.characters} * 2 + 1),
                 options.kept_bytes);
  for (const Layer* layer : layers.each) {
    if (!detail::has_feature(catalog, layer->feature)) continue;
    core.layer_offsets[static_cast<std::size_t>(layer->id)] = planner.size();
    layer->plan(planner, catalog, options);
  }
}

std::uint64_t fingerprint_of(const Catalog& catalog, const Core& core) {
  const auto limits = std::as_bytes(std::span(&core.options, 1)).first(limits_size);
  const auto hash = [](const auto& part) {
    return detail::checksum(std::as_bytes(std::span(&part, 1)));
  };
  const std::array parts{hash(MIEN_BUILD), detail::checksum(limits), hash(core.layer_offsets),
                         detail::checksum(catalog.bytes().last(detail::trailer_size))};
  return hash(parts);
}

}  // namespace

WorldOptions detail::grown(const Catalog& catalog, WorldOptions options) {
  struct Growth {
    std::uint32_t WorldOptions::*limit;
    std::uint32_t by_default;
    std::uint32_t for_each;
  };
  constexpr WorldOptions defaults;
  static constexpr std::array<Growth, 6> growths{
      {{&WorldOptions::pairs, defaults.pairs, 8},
       {&WorldOptions::names, defaults.names, 2},
       {&WorldOptions::rates, defaults.rates, 1},
       {&WorldOptions::kept_bytes, defaults.kept_bytes, 256},
       {&WorldOptions::objects, defaults.objects, 2},
       {&WorldOptions::messages, defaults.messages, 2}}};
  for (const auto& [limit, by_default, for_each] : growths) {
    if (options.*limit != by_default) continue;
    // Each thought about someone may take a pair.
    const bool is_for_thoughts =
        limit == &WorldOptions::pairs && has_feature(catalog, blob::Feature::thoughts);
    options.*limit = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
        std::uint64_t{options.characters} * (is_for_thoughts ? 32 : for_each), by_default,
        UINT32_MAX));
  }
  return options;
}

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
  core.blob_offsets = detail::find_blob_offsets(catalog);
  core.fingerprint = fingerprint_of(catalog, core);
  core.names.declare_targets(catalog);
  for (const Layer* layer : detail::Access::layers(catalog).each) {
    if (layer->begin != nullptr && core.runs(layer->id)) layer->begin(world);
  }
  return world;
}

}  // namespace mien
