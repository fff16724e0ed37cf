#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

namespace mien {

/// How one script, state or goal stands with a character. New values are added at the end.
enum class Standing : std::uint8_t {
  /// The script that runs, a machine's current state, or the goal whose script is on the agenda.
  current,
  paused,
  /// A script that has been triggered, or an open goal that is not the best.
  waiting,
  /// A script that nothing has triggered, or a goal that is not open.
  idle,
  disabled,
  /// It belongs to another state, to a role that is not adopted, or to a goal.
  not_eligible,
  /// A `once` script that has run, or a goal that has been met.
  spent,
  /// See Notice::Kind::runaway.
  runaway,
  /// A candidate whose `accept` is not true, or whose `from` lacks the current state.
  not_accepted,
  not_from_here,
  /// A goal that has just failed, or a script during its `cooldown`.
  resting,
  /// The chosen goal, while one of its `requires` or `after` runs.
  preparing,
  /// The best goal, while one of its roles is not filled.
  short_of_roles,
  /// A script that waits at a `use` for an object to be had.
  no_object,
};

/// The enumerator as text. Static and zero-terminated.
[[nodiscard]] const char* name(Standing standing);

struct Reason {
  enum class Kind : std::uint8_t { script, state, goal };

  Kind kind = Kind::script;
  Standing standing = Standing::idle;
  std::string_view name;
  /// A state's.
  std::string_view machine;
  /// A script's.
  double priority = 0;
  /// An open goal's. Its score is its worth less its cost.
  double worth = 0;
  double cost = 0;
};

/// Why a character does what it does: each of its scripts, then each machine's state and the
/// candidates that last refused (five at most), then each goal, all in catalog order. Returns how
/// many there are, and lists as many as fit.
Result<std::size_t> explain(const World& world, Character who, std::span<Reason> reasons);

}  // namespace mien
