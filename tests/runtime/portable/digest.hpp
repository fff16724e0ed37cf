#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "mien/value.hpp"
#include "mien/world.hpp"

namespace mien::portable {

/// A hash of all that it is given, which does not depend on how a platform lays values out.
struct Digest {
  std::uint64_t hash = 0;

  void add(const auto&... parts) { (mix(parts), ...); }

 private:
  template <class Whole>
  requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void mix(Whole number) {
    hash = (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15U + 1;
  }
  void mix(double number) { mix(std::bit_cast<std::uint64_t>(number)); }
  void mix(Time time) { mix(time.count()); }
  void mix(const Point& point) { add(point.x, point.y, point.z); }
  void mix(std::string_view text) {
    mix(text.size());
    for (const char letter : text) mix(static_cast<unsigned char>(letter));
  }
  void mix(const Arguments& arguments) {
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      const auto [name, value] = arguments.at(at);
      add(name, value.kind, value.boolean, value.number, value.text, value.point);
    }
  }
};

/// The same numbers on every platform, unlike the standard's distributions.
struct Dice {
  std::uint64_t state = 1;

  std::uint32_t below(std::size_t sides) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>((state >> 33) % sides);
  }
  /// Somewhere in the village.
  Point point() { return {below(400) * 0.1, 0, below(400) * 0.1}; }
};

}  // namespace mien::portable
