#pragma once

#include <cstdint>
#include <span>

#include "mien/character.hpp"
#include "mien/world.hpp"
#include "runtime/world/memory.hpp"

namespace mien {
namespace detail {

/// Later than any time that a world can reach.
inline constexpr Time never = Time::max();

/// Where the core keeps the offset of a layer's memory.
enum class LayerId : std::uint8_t { state, facts };
inline constexpr std::size_t layer_count = 2;

/// What the world's core asks of a layer. The core calls no layer by name.
struct Layer {
  LayerId id;
  /// The features of a blob that it runs.
  blob::Feature features;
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
  /// Runs what is due now. False if the event queue filled up first.
  bool (*run_due)(World&);
};

}  // namespace detail

/// In the order in which they run within an instant.
struct Layers {
  std::span<const detail::Layer* const> each;
};

}  // namespace mien
