#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/state.hpp"
#include "runtime/state/storage.hpp"

namespace mien::detail {

/// An axis's numbers for one character, with its traits applied.
struct Tuning {
  double baseline;
  double rate_scale = 1;
  double sensitivity = 1;
};

/// What is stored of a value.
struct Value {
  Origin origin;
  Position band;
};

/// A view of one living character's state, made for the length of a call.
class Mind {
 public:
  Mind(const World& in, std::uint32_t index) : Mind(in, index, *content(in.catalog()).state()) {}

  const World& world;
  StateStorage& storage;
  const std::uint32_t character;
  const std::span<const blob::Axis> axes;

  [[nodiscard]] BlockHead& head() const { return *array<BlockHead>(0); }
  [[nodiscard]] std::uint32_t* trait_bits() const {
    return array<std::uint32_t>(sizeof(BlockHead));
  }
  [[nodiscard]] DueHint* hints() const { return array<DueHint>(storage.hints_offset); }
  [[nodiscard]] Position* held() const { return array<Position>(storage.bands_offset); }
  [[nodiscard]] Origin* origins() const { return array<Origin>(storage.origins_offset); }

  [[nodiscard]] bool has_axis(std::uint32_t axis) const {
    return axis < axes.size() && held()[axis] != absent_axis;
  }
  [[nodiscard]] bool is_relationship(std::uint32_t axis) const {
    return axes[axis].kind() == blob::AxisKind::relationship;
  }
  [[nodiscard]] Bands bands(std::uint32_t axis) const { return {axes[axis], bands_}; }

  /// Traits apply in catalog order, so the order in which they were given changes no bit.
  [[nodiscard]] Tuning tuning(std::uint32_t axis) const {
    const blob::Axis& authored = axes[axis];
    Tuning tuning{authored.baseline()};
    for (const blob::Effect& effect : part(effects_, authored.effects())) {
      if ((trait_bits()[effect.trait() / 32] >> effect.trait() % 32 & 1U) == 0) continue;
      tuning.baseline += effect.baseline_shift();
      tuning.rate_scale *= effect.rate_scale();
      tuning.sensitivity *= effect.sensitivity();
    }
    tuning.baseline = std::clamp(tuning.baseline, authored.min(), authored.max());
    return tuning;
  }

  /// A relationship's own slot stays at the baseline, and stands for every unwritten pair.
  [[nodiscard]] Value load(ValueKey key) const {
    if (!key.pair) return {origins()[key.axis], held()[key.axis]};
    const PairValue& pair = storage.pairs[key.pair];
    return {pair.origin, pair.band};
  }

  [[nodiscard]] Link replaced_rate(std::uint32_t axis) const {
    Link link = head().rates;
    while (link && storage.rates[link].axis != axis) link = storage.rates[link].next;
    return link;
  }

  /// Before traits and pace.
  [[nodiscard]] double rate(std::uint32_t axis) const {
    const Link replaced = replaced_rate(axis);
    return replaced ? storage.rates[replaced].per_hour : axes[axis].rate();
  }

  [[nodiscard]] Course course(std::uint32_t axis, const Value& value, const Tuning& tuning) const {
    const blob::Axis& authored = axes[axis];
    const double speed = rate(axis) * tuning.rate_scale * bands(axis).pace(value.band);
    if (!std::isfinite(speed) || !can_drift(authored)) return {value.origin, 0, 0};
    if (authored.kind() == blob::AxisKind::need) {
      return {value.origin, speed, speed > 0 ? authored.max() : authored.min()};
    }
    return {value.origin, value.origin.value < tuning.baseline ? speed : -speed, tuning.baseline};
  }

  /// The value as of now.
  [[nodiscard]] double current(ValueKey key, const Tuning& tuning) const {
    if (axes[key.axis].broken()) return 0;
    return course(key.axis, load(key), tuning).at(core(world).now);
  }

  /// Finds what a public call names. The key has no pair if none has been written.
  Result<std::uint32_t> find_axis(const IdOrName<AxisId>& axis) const;
  Result<ValueKey> find_value(const IdOrName<AxisId>& axis, std::string_view toward) const;

 private:
  Mind(const World& in, std::uint32_t index, const blob::State& state)
      : world(in),
        storage(state_storage(in)),
        character(index),
        axes(all(state.axes())),
        bands_(all(state.bands())),
        effects_(all(state.effects())),
        block_(storage.block(index)) {}

  static bool can_drift(const blob::Axis& axis) {
    return axis.kind() != blob::AxisKind::trait && !axis.broken();
  }

  template <class T>
  [[nodiscard]] T* array(std::size_t offset) const {
    return reinterpret_cast<T*>(block_ + offset);
  }

  std::span<const blob::Band> bands_;
  std::span<const blob::Effect> effects_;
  std::byte* block_;
};

[[nodiscard]] inline BandId band_id(std::uint32_t axis, Position position) {
  return {AxisId{axis}, position == no_band ? BandId::none : position};
}

}  // namespace mien::detail
