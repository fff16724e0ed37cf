#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <string_view>

#include <mien/value.hpp>
#include <mien/world.hpp>

// What a level editor would give. Names are those of samples/village. The ground is X and Z, in
// meters from the middle of the map, and +Z is down on the screen.

namespace village {

inline constexpr double map_width = 40;
inline constexpr double map_depth = 30;
inline constexpr mien::Time first_morning = std::chrono::hours(6);
inline constexpr mien::Point players_start{0, 0, 5};

[[nodiscard]] constexpr mien::Point within_map(const mien::Point& point) {
  return {std::clamp(point.x, 2 - map_width / 2, map_width / 2 - 2), 0,
          std::clamp(point.z, 2.5 - map_depth / 2, map_depth / 2 - 2.5)};
}

/// One of the catalog's `targets`. A house's is its doorstep.
struct Landmark {
  std::string_view id;
  mien::Point at;
};

inline constexpr std::array landmarks{
    Landmark{"inn", {-2, 0, -7}},   Landmark{"bank", {-13, 0, -7}}, Landmark{"home", {12, 0, -7}},
    Landmark{"field", {13, 0, 7}},  Landmark{"well", {1, 0, 0}},    Landmark{"jail", {-14, 0, 5}},
    Landmark{"gate", {-4, 0, 10.5}}};

/// One of the catalog's `objects`.
struct Prop {
  std::string_view id;
  std::string_view object;
  mien::Point at;
};

inline constexpr std::array props{
    Prop{"bench1", "bench", {-6, 0, 2}}, Prop{"stump1", "stump", {5, 0, 9}},
    Prop{"cart1", "cart", {7, 0, 2}}, Prop{"saucer1", "saucer", {4, 0, -7}}};

/// One of the catalog's `characters`.
struct Resident {
  std::string_view id;
  std::string_view character;
  mien::Point at;
};

inline constexpr std::array residents{
    Resident{"Mara", "mara", {-4, 0, -5}},       Resident{"Tobin", "farmer", {12, 0, -5}},
    Resident{"Hedda", "guard", {-16, 0, 8}},     Resident{"Finn", "companion", {-2.5, 0, 5}},
    Resident{"Oswin", "constable", {-12, 0, 7}}, Resident{"Pia", "tinker", {-11, 0, -3}},
    Resident{"Edda", "wife", {9, 0, -5}},        Resident{"cat", "cat", {3, 0, -4}}};

}  // namespace village
