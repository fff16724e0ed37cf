#pragma once

#include <cstdint>

#include "runtime/state/bands.hpp"
#include "runtime/state/drift_line.hpp"
#include "runtime/world/core.hpp"
#include "runtime/world/pairing_heap.hpp"
#include "runtime/world/schedule.hpp"

// The state layer's part of a world's memory.

namespace mien::detail {

/// In place of a held band, for an axis that the character does not have.
inline constexpr Position absent_axis = 0xFFFE;

/// The time of a value's next crossing, rounded to a float to save room. Rounding keeps order, so
/// a character's earliest crossing is among those with its least hint.
using DueHint = float;

[[nodiscard]] inline DueHint hint_for(Time due) {
  return due == never ? std::numeric_limits<float>::infinity() : static_cast<float>(due.count());
}

/// Names one value of a character: an axis, and for a relationship its pair.
struct ValueKey {
  std::uint32_t axis;
  Link pair;
  friend bool operator==(ValueKey, ValueKey) = default;
};

struct PairValue {
  Origin origin;
  /// Of its next crossing. Unless that is `never`, it is in its owner's heap.
  Time due;
  HeapLinks in_heap;
  Position band;
  /// A thought has called for it, and it has never been written.
  bool is_unwritten;
  std::uint32_t owner;
  std::uint32_t axis;
  Link target;
  /// Among its owner's pairs, newest first.
  Link next;
  Link previous;
  Link next_in_bucket;
};

struct ReplacedRate {
  double per_hour;
  std::uint32_t axis;
  /// The next of the same character's.
  Link next;
};

/// The head of a character's block. After it come a bit for each trait that it has, a bit for each
/// that differs from how it was spawned, and then a hint, a held band and an origin for each axis,
/// in three arrays.
struct BlockHead {
  /// The axis that the schedule is waiting for.
  std::uint32_t next_axis;
  /// The root of the heap of its pairs that will cross.
  Link next_pair;
  Link pairs;
  Link rates;
};

struct StateStorage {
  Region<std::byte> blocks;
  std::size_t block_size;
  std::size_t hints_offset;
  std::size_t bands_offset;
  std::size_t origins_offset;
  Schedule schedule;
  Pool<PairValue> pairs;
  Buckets pair_buckets;
  Pool<ReplacedRate> rates;
  /// How many axes have `rates`. If any has: each axis's place among them, and for each character
  /// and place the rate that behavior has chosen.
  std::size_t varying;
  Region<Link> varying_places;
  Region<double> chosen_rates;
  /// For each of the catalog's bands.
  Region<PlainDrift> plain_drifts;

  [[nodiscard]] std::byte* block(std::uint32_t character) const {
    return &blocks[character * block_size];
  }
};

[[nodiscard]] inline StateStorage& state_storage(const World& world) {
  return layer_memory<StateStorage>(world, LayerId::state);
}

extern const Layer state_layer;

[[nodiscard]] bool valid_state(const blob::Catalog& catalog);

}  // namespace mien::detail
