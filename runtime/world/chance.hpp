#pragma once

#include <cstdint>
#include <span>

#include "runtime/catalog/checksum.hpp"
#include "runtime/world/core.hpp"

// A random draw is a hash of the seed, the character's id, a stream and a counter, so it depends
// on nothing that another character does.

namespace mien::detail {

enum class Stream : std::uint8_t { pick, blink, glance, glance_aim, period, line };

/// SplitMix64.
[[nodiscard]] constexpr std::uint64_t draw(std::uint64_t stream, std::uint64_t counter) {
  std::uint64_t bits = stream + (counter + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
  return bits ^ bits >> 31U;
}

/// From 0 to below 1.
[[nodiscard]] constexpr double draw_fraction(std::uint64_t stream, std::uint64_t counter) {
  return static_cast<double>(draw(stream, counter) >> 11U) * 0x1p-53;
}

/// The time between events that come at random, once in 1 on average. Von Neumann's method only
/// compares draws, so it gives the same bits everywhere, which a logarithm would not.
[[nodiscard]] constexpr double draw_exponential(std::uint64_t stream) {
  std::uint64_t counter = 0;
  for (int whole = 0;; ++whole) {
    const double first = draw_fraction(stream, counter++);
    bool is_odd = true;
    for (double last = first;; is_odd = !is_odd) {
      const double next = draw_fraction(stream, counter++);
      if (next >= last) break;
      last = next;
    }
    if (is_odd) return whole + first;
  }
}

/// What all of a character's streams come from.
[[nodiscard]] inline std::uint64_t seed_of(const World& world, std::uint32_t character) {
  const Core& state = core(world);
  const std::string_view id = state.names.text(world.catalog(), state.characters[character].id);
  return draw(checksum(std::as_bytes(std::span(id))), state.options.seed);
}

[[nodiscard]] constexpr std::uint64_t stream_of(std::uint64_t seed, Stream stream) {
  return draw(seed, static_cast<std::uint64_t>(stream));
}

[[nodiscard]] inline std::uint64_t stream_of(const World& world, std::uint32_t character,
                                             Stream stream) {
  return stream_of(seed_of(world, character), stream);
}

}  // namespace mien::detail
