#pragma once

#include <cstdint>
#include <type_traits>

// What can change, and so wake a character that waits for it. Each input is a bit.

namespace mien::detail {

/// A new input goes just before `count`, since saves hold these bits. Facts and axes take turns in
/// a run of bits: two that share one cost only a needless evaluation.
enum class Input : std::uint8_t {
  own_fact,
  last_own_fact = own_fact + 10,
  /// The position of anything that the catalog does not declare. Only a distance whose ends are
  /// chosen at run time reads it, so a walker does not wake all who watch the player.
  undeclared_places,
  world_fact,
  last_world_fact = world_fact + 4,
  /// An object has been placed, or has come free. No condition reads it.
  vacancy,
  axis,
  last_axis = axis + 8,
  /// A rule or a script has become eligible. Every condition reads it.
  eligibility,
  /// A message has come. No condition reads it.
  message,
  states,
  places,
  /// The time has come at which a condition was forecast to change, or another character whom
  /// it reads may have changed.
  time,
  count
};

/// A set of them. Each character keeps four, so it is no wider than it must be.
using Inputs =
    std::conditional_t<static_cast<unsigned>(Input::count) <= 32, std::uint32_t, std::uint64_t>;
static_assert(static_cast<unsigned>(Input::count) <= 63, "a save holds a set as a signed integer");

[[nodiscard]] constexpr Inputs bit_of(Input input) {
  return Inputs{1} << static_cast<unsigned>(input);
}

/// The bit of the thing with this number, in the run from `first` to `last`.
[[nodiscard]] constexpr Inputs bit_of(Input first, Input last, std::uint32_t number) {
  return bit_of(first) << number % (static_cast<unsigned>(last) - static_cast<unsigned>(first) + 1);
}

[[nodiscard]] constexpr Inputs fact_bit(std::uint32_t fact, bool of_world) {
  return of_world ? bit_of(Input::world_fact, Input::last_world_fact, fact)
                  : bit_of(Input::own_fact, Input::last_own_fact, fact);
}

[[nodiscard]] constexpr Inputs axis_bit(std::uint32_t axis) {
  return bit_of(Input::axis, Input::last_axis, axis);
}

/// A change of these concerns only the character itself.
inline constexpr Inputs never_read_by_others =
    bit_of(Input::eligibility) | bit_of(Input::message) | bit_of(Input::time);

/// Stands for the spawning, removal or load of a character that is read. No other change of one
/// character has this bit.
inline constexpr Inputs life_bit = bit_of(Input::vacancy);

inline constexpr Inputs every_axis_bit = 2 * bit_of(Input::last_axis) - bit_of(Input::axis);

inline constexpr Inputs place_bits = bit_of(Input::places) | bit_of(Input::undeclared_places);

/// Those that can change for everyone at once.
inline constexpr Inputs shared_inputs =
    (2 * bit_of(Input::last_world_fact) - bit_of(Input::world_fact)) | bit_of(Input::vacancy) |
    place_bits;

}  // namespace mien::detail
