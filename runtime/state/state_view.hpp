#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/state.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/state/storage.hpp"

namespace mien::detail {

/// An axis's numbers for one character, with its traits applied.
struct Tuning {
  double baseline;
  double upward_scale = 1;
  double downward_scale = 1;
  double sensitivity = 1;
};

/// What is stored of a value.
struct AxisValue {
  Origin origin;
  Position band;
};

/// A need heads for the end of its range, and the other kinds for the baseline. A speed that has
/// overflowed moves nothing.
[[nodiscard]] inline DriftLine drift_line_of(const blob::Axis& axis, Origin origin,
                                             const Tuning& tuning, double rate, double pace) {
  const bool is_need = axis.kind() == blob::AxisKind::need;
  const double heading = is_need ? rate : tuning.baseline - origin.value;
  double speed = rate * (heading > 0 ? tuning.upward_scale : tuning.downward_scale) * pace;
  if (!is_finite(speed)) [[unlikely]]
    speed = 0;
  if (is_need) return {origin, speed, {axis.min(), axis.max()}};
  return {origin,
          std::copysign(speed, heading),
          {std::min(origin.value, tuning.baseline), std::max(origin.value, tuning.baseline)}};
}

/// How a value moves, as of some moment.
struct Course {
  /// The own value, which writes and drift concern.
  DriftLine own;
  /// With what thoughts add. Bands and all readers see this one.
  DriftLine felt;
  /// When the lines turn a corner, as when the own value comes to rest while a thought fades.
  Time until = never;
  bool fades = false;
};

class StateView;
class Wording;
struct Selection;

/// How state and prompts call on thoughts, without naming them and so without linking them.
struct Overlay {
  Course (*course)(const StateView&, ValueKey, const AxisValue&, const Tuning&, Time at);
  /// These stand in for their namesakes in drift.cpp.
  Time (*next_crossing)(const StateView&, ValueKey, const AxisValue&, const Tuning&);
  void (*cross)(World&, const StateView&);
  /// Adds the character's thoughts to a sentence's bands, and writes the sentence if it fits.
  std::string_view (*describe)(const StateView&, const Wording&, Link listener, Selection&,
                               std::span<char> buffer);
};

/// A view of one living character's state, made for the length of a call.
class StateView {
 public:
  StateView(const World& in, std::uint32_t index);

  const World& world;
  StateStorage& storage;
  const std::uint32_t character;
  const std::span<const blob::Axis> axes;
  const blob::Band* const catalog_bands;

  [[nodiscard]] BlockHead& head() const { return *array<BlockHead>(0); }
  [[nodiscard]] std::uint32_t* trait_bits() const {
    return array<std::uint32_t>(sizeof(BlockHead));
  }
  [[nodiscard]] DueHint* hints() const { return array<DueHint>(storage.hints_offset); }
  [[nodiscard]] Position* held() const { return array<Position>(storage.bands_offset); }
  [[nodiscard]] Origin* origins() const { return array<Origin>(storage.origins_offset); }

  [[nodiscard]] bool has_trait(std::uint32_t trait) const {
    return (trait_bits()[trait / 32] >> trait % 32 & 1U) != 0;
  }
  void give_trait(std::uint32_t trait) const { trait_bits()[trait / 32] |= 1U << trait % 32; }

  [[nodiscard]] bool has_axis(std::uint32_t axis) const {
    return axis < axes.size() && held()[axis] != absent_axis;
  }
  [[nodiscard]] bool is_relationship(std::uint32_t axis) const {
    return axes[axis].kind() == blob::AxisKind::relationship;
  }
  /// The value that the schedule is waiting for.
  [[nodiscard]] ValueKey next_to_cross() const {
    return {head().next_axis, is_relationship(head().next_axis) ? head().next_pair : Link()};
  }
  [[nodiscard]] Bands bands(std::uint32_t axis) const { return {axes[axis], catalog_bands}; }

  /// Traits apply in catalog order, so the order in which they were given changes no bit.
  [[nodiscard]] Tuning tuning(std::uint32_t axis) const;

  /// A relationship's own slot stays at the baseline, and stands for every unwritten pair.
  [[nodiscard]] AxisValue load(ValueKey key) const {
    if (!key.pair) return {origins()[key.axis], held()[key.axis]};
    const PairValue& pair = storage.pairs[key.pair];
    return {pair.origin, pair.band};
  }

  [[nodiscard]] Link replaced_rate(std::uint32_t axis) const {
    Link link = head().rates;
    while (link && storage.rates[link].axis != axis) link = storage.rates[link].next;
    return link;
  }

  [[nodiscard]] double& chosen_rate(std::uint32_t place) const {
    return storage.chosen_rates[character * storage.varying + place];
  }

  /// The catalog's rate, which the game may have replaced.
  [[nodiscard]] double own_rate(const blob::Axis& authored, std::uint32_t axis) const {
    const Link place = storage.varying > 0 ? storage.varying_places[axis] : Link();
    return place ? chosen_rate(place.index()) : authored.rate();
  }

  /// Before traits and pace.
  [[nodiscard]] double rate(const blob::Axis& authored, std::uint32_t axis) const {
    return head().rates ? varied_rate(axis) : own_rate(authored, axis);
  }

  /// Without thoughts. The rate of a trait axis or a broken one is always 0.
  [[nodiscard]] DriftLine line(std::uint32_t axis, const AxisValue& value,
                               const Tuning& tuning) const {
    return drift_line_of(axes[axis], value.origin, tuning, rate(axes[axis], axis),
                         bands(axis).pace(value.band));
  }

  /// Null in a world with no thoughts.
  [[nodiscard]] const Overlay* overlay() const {
    return core(world).runs(LayerId::thoughts) ? Access::layers(world.catalog()).overlay : nullptr;
  }

  [[nodiscard]] Course course(ValueKey key, const AxisValue& value, const Tuning& tuning,
                              Time at) const {
    if (const Overlay* thoughts = overlay()) return thoughts->course(*this, key, value, tuning, at);
    const DriftLine own = line(key.axis, value, tuning);
    return {own, own};
  }

  /// One of a value's two lines, as of now.
  [[nodiscard]] double read(DriftLine Course::*which, ValueKey key, const AxisValue& value,
                            const Tuning& tuning) const;
  [[nodiscard]] double own_value(ValueKey key, const Tuning& tuning) const {
    return read(&Course::own, key, load(key), tuning);
  }
  [[nodiscard]] double felt_value(ValueKey key, const Tuning& tuning) const {
    return read(&Course::felt, key, load(key), tuning);
  }
  /// What a value would read as if its own were set now.
  [[nodiscard]] double felt_at(double own, ValueKey key, const Tuning& tuning) const {
    if (overlay() == nullptr) return own;
    return read(&Course::felt, key, {{own, core(world).now}, no_band}, tuning);
  }

  /// Finds what a public call names. The key has no pair if none has been written.
  Result<std::uint32_t> find_axis(const IdOrName<AxisId>& axis) const;
  Result<ValueKey> find_value(const IdOrName<AxisId>& axis, std::string_view toward) const;

 private:
  [[nodiscard]] double varied_rate(std::uint32_t axis) const;

  template <class T>
  [[nodiscard]] T* array(std::size_t offset) const {
    return reinterpret_cast<T*>(block_ + offset);
  }

  const blob::Effect* effects_;
  std::byte* block_;
};

[[nodiscard]] inline BandId band_id(std::uint32_t axis, Position position) {
  return {AxisId{axis}, position == no_band ? BandId::none : position};
}

}  // namespace mien::detail
