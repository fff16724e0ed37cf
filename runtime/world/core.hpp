#pragma once

#include <array>
#include <cstdint>

#include "mien/character.hpp"
#include "mien/world.hpp"
#include "runtime/world/event_queue.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/memory.hpp"
#include "runtime/world/names.hpp"

namespace mien::detail {

/// Who a character is. Layers keep the rest under the same index.
struct Identity {
  /// Odd while it lives.
  std::uint32_t generation;
  /// Rises with each spawn, and settles ties.
  std::uint32_t spawn_order;
  /// Used by the pool while it is free.
  Link next;
  Link id;
  /// The one given at spawn, if any.
  Link subject;
  /// The catalog's character, if any.
  Link model;
  Gender gender;
  LanguageChoice language;

  [[nodiscard]] bool lives() const { return generation % 2 == 1; }
};

/// The start of every world's memory.
struct Core {
  Time now;
  Time start;
  std::uint64_t seed;
  std::array<std::uint64_t, layer_count> layer_offsets;
  std::uint32_t spawns;
  /// The event queue filled up while more was due at `now`.
  bool mid_instant;
  Pool<Identity> characters;
  Names names;
  EventQueue events;

  [[nodiscard]] bool has(Character who) const {
    return who.index < characters.extent() && characters[who.index].lives() &&
           characters[who.index].generation == who.generation;
  }
  [[nodiscard]] Character handle(std::uint32_t index) const {
    return {index, characters[index].generation};
  }
  /// What every write checks first.
  Status can_write(Character who) const {
    if (!has(who)) return Status::stale_character;
    return mid_instant ? Status::mid_instant : Status::ok;
  }
};

/// The runtime's way into its public types.
struct Access {
  static std::byte* memory(const World& world) { return world.memory_; }
  static const Layers& layers(const World& world) { return *world.layers_; }
  static auto id(const auto& id_or_name) { return id_or_name.id_; }
  static std::string_view name(const auto& id_or_name) { return id_or_name.name_; }
};

[[nodiscard]] inline Core& core(World& world) {
  return *reinterpret_cast<Core*>(Access::memory(world));
}

[[nodiscard]] inline const Core& core(const World& world) {
  return *reinterpret_cast<const Core*>(Access::memory(world));
}

template <class T>
[[nodiscard]] T& layer_memory(const World& world, LayerId id) {
  const auto offset = core(world).layer_offsets[static_cast<std::size_t>(id)];
  return *reinterpret_cast<T*>(Access::memory(world) + offset);
}

}  // namespace mien::detail
