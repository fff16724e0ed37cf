#pragma once

#include <cstdint>

namespace mien::detail {

/// The pieces of work that advance() counts, each with about what it costs. They are the units of
/// AdvanceOptions::budget, so a change here moves where a game's frames stop.
enum class Work : std::uint8_t {
  /// A character's rules, machines or goals are asked whether a change or a message concerns them.
  check = 1,
  timer = 2,
  /// A crossing, the end of a thought, a new rate, a rule, a transition, weighing goals, joining a
  /// party,
  /// running an agenda, or working out what to wait for.
  turn = 8,
  /// For an object, or for other characters.
  search = 32
};

/// How much one call of advance() has done, and may do. Each call starts it anew.
struct Budget {
  std::uint64_t done;
  std::uint64_t limit;

  [[nodiscard]] bool is_spent() const { return done >= limit; }
  void count(Work work, std::uint32_t times = 1) {
    done += std::uint64_t{times} * static_cast<std::uint8_t>(work);
  }
  /// Whether the next piece may start. The last may go over the limit, so any budget gets on.
  [[nodiscard]] bool spend(Work work) {
    if (is_spent()) return false;
    count(work);
    return true;
  }
};

}  // namespace mien::detail
