#pragma once

#include <cstdint>

namespace mien::detail {

/// A set of what conditions read. Facts and axes share bits, which costs only a needless look.
using Inputs = std::uint32_t;

namespace inputs {

[[nodiscard]] constexpr Inputs own_fact(std::uint32_t fact) {
  return 1U << fact % 11;
}
/// Where anyone or anything is that the catalog does not declare. Only a distance whose ends are
/// chosen at run time reads this, so a walker does not wake all who watch the player.
inline constexpr Inputs undeclared_places = 1U << 11U;
[[nodiscard]] constexpr Inputs world_fact(std::uint32_t fact) {
  return 1U << (12 + fact % 5);
}
/// No condition reads this: an object has been placed, or has come free.
inline constexpr Inputs vacancy = 1U << 17U;
[[nodiscard]] constexpr Inputs axis(std::uint32_t axis) {
  return 1U << (18 + axis % 9);
}
inline constexpr Inputs any_axis = 0x1FFU << 18U;
/// Every condition reads this: something has become eligible.
inline constexpr Inputs anew = 1U << 27U;
/// No condition reads this: a message has come.
inline constexpr Inputs news = 1U << 28U;
inline constexpr Inputs states = 1U << 29U;
inline constexpr Inputs places = 1U << 30U;
/// A time that was foreseen has come.
inline constexpr Inputs time = 1U << 31U;

}  // namespace inputs
}  // namespace mien::detail
