#pragma once

#include <cstdint>
#include <string_view>

#include "mien/character.hpp"
#include "mien/world.hpp"
#include "runtime/catalog/layers.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

/// Later than any time that a world can reach.
inline constexpr Time never = Time::max();

/// Where the core keeps the offset of a layer's memory.
enum class LayerId : std::uint8_t {
  state,
  thoughts,
  facts,
  budgets,
  lines,
  departed,
  situation,
  requests,
  behavior,
  presence,
  count
};
inline constexpr auto layer_count = static_cast<std::size_t>(LayerId::count);

/// What the event queue sets aside for a layer.
struct EventRoom {
  /// Events past the queue's capacity, for work that cannot stop half way.
  std::uint64_t reserve = 0;
  /// For one event's texts and arguments.
  std::uint64_t bytes = 0;
};

/// What the world's core asks of a layer. The core calls no layer by name.
struct Layer {
  LayerId id;
  /// For a blob without this feature it takes no memory, and is never called.
  blob::Feature feature;
  /// Places the layer's own struct first, then its arrays.
  void (*plan)(Planner&, const Catalog&, const WorldOptions&);
  /// The world has been made. It may be null.
  void (*begin)(World&);
  /// A character has been spawned, with options that have been checked.
  void (*admit)(World&, std::uint32_t character, const SpawnOptions&);
  /// A character is about to be removed.
  void (*dismiss)(World&, std::uint32_t character);
  /// These two are null for a layer to which nothing happens by itself.
  Time (*next_due)(const World&);
  /// Runs what is due now. False if the event queue filled up first, or the budget was spent.
  bool (*run_due)(World&);

  // The rest may be null.

  /// Adds what its events need.
  void (*add_event_room)(const Catalog&, const WorldOptions&, EventRoom&);
  /// Refuses a spawn, if something of its own has this id or it has no room for what the catalog's
  /// character starts with.
  Status (*check_newcomer)(const World&, std::string_view id, Link model);
  /// The game is removing a character, which stays if this fails. It may raise events.
  Status (*prepare_removal)(World&, std::uint32_t character);
  /// Drops what a character holds about one of the world's names. Only the first layer that has
  /// this may refuse.
  Status (*forget)(World&, std::uint32_t character, Link target);
};

}  // namespace mien::detail
