#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <queue>
#include <string>
#include <vector>

#include "mien/mien.hpp"
#include "tests/runtime/portable/digest.hpp"

// A small game for the blob in tests/fixtures/week, on the public API alone.

namespace mien::portable {

inline constexpr std::array<std::string_view, 7> cast{"mara",   "farmer",    "guard", "constable",
                                                      "tinker", "companion", "cat"};
inline constexpr std::array<std::string_view, 8> places{"home", "field", "well", "inn",
                                                        "bank", "gate",  "jail", "player"};
inline constexpr std::array<std::string_view, 4> furniture{"bench", "stump", "cart", "saucer"};

/// An action that the game is carrying out.
struct Chore {
  Time due;
  std::uint64_t order = 0;
  ActionHandle handle;
  std::optional<Point> arrival;

  /// The earliest is the greatest, and so first in the queue.
  bool operator<(const Chore& other) const {
    return due != other.due ? due > other.due : order > other.order;
  }
};

/// All that the game holds beside the world. With a snapshot, a copy of it rewinds the village.
struct Ledger {
  std::vector<Character> villagers;
  std::priority_queue<Chore> chores;
  std::uint64_t starts = 0;
  std::uint64_t arrivals = 0;
  /// By EventType.
  std::array<std::uint64_t, 8> events{};
  Digest digest;
  Dice dice;
};

struct Village {
  /// Empty, and with little more room than so many villagers need.
  Village(const Catalog& catalog, std::uint32_t villagers, std::uint64_t seed);

  WorldOptions options;
  std::vector<std::byte> memory;
  World world;
  Ledger ledger;
};

/// Spawns the villagers, and sets places and objects out.
void settle(Village& village);
/// Removes all of that again.
void abandon(Village& village);

/// The villager leaves, and one of the same kind arrives under a new id.
void replace_villager(Village& village, std::size_t number);
void place_furniture(Village& village, std::size_t number);
[[nodiscard]] std::string furniture_id(std::size_t number);

/// Carries actions out on time, and digests each event. No step is longer than `slice`.
void play(Village& village, Time length, Time slice = std::chrono::hours(24));
void take_events(Village& village);

void reload_on(Village& village, const Catalog& catalog);
void save_and_load(Village& village);

/// What the player and the weather do in an hour.
void stir(Village& village);

/// Digests all that can be read of a character without changing the world.
void read_all(const World& world, Character who, Digest& digest);
/// Digests a second of its face and eyes.
void watch(Village& village, Character who);

}  // namespace mien::portable
