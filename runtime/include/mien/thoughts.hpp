#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "mien/prompt.hpp"
#include "mien/state.hpp"

// Why a character feels as it does. `about` is any target, or empty for no one.

namespace mien {

/// Adds a copy. Past the thought's `stack` it takes the place of the oldest about that target, and
/// past WorldOptions::thoughts that of the character's copy that is nearest its end, with a notice.
/// It is `unknown_thought` for one with `while`, and `bad_target` if it needs a target and has
/// none.
Status remember(World& world, Character who, std::string_view thought, std::string_view about = {});

/// Drops the copies about that target or, with none, every copy. To have none is `ok`.
Status forget_thought(World& world, Character who, std::string_view thought,
                      std::string_view about = {});

/// A character's copies of one thought about one target.
struct Thought {
  std::string_view name;
  /// Valid until the last copy is gone.
  std::string_view about;
  /// Until the last copy ends. Nothing if it has no `lasts`.
  std::optional<Time> left;
  std::uint32_t copies = 0;
  /// It has `while`.
  bool held = false;
};

/// Returns how many there are, and lists as many as fit in `thoughts`, the newest first.
Result<std::size_t> list_thoughts(const World& world, Character who, std::span<Thought> thoughts);

/// What all copies of a Thought do to one value just now, with falloff, fading and sensitivity.
struct ThoughtAmount {
  AxisId axis;
  /// Empty unless the axis is a relationship.
  std::string_view toward;
  double adds = 0;
  double pulls = 0;
};

/// Returns how many values it concerns, which is 0 with no copy, and lists as many as fit.
Result<std::size_t> list_thought_amounts(const World& world, Character who,
                                         std::string_view thought, std::string_view about,
                                         std::span<ThoughtAmount> amounts);

/// Writes a thought's text, such as "was insulted by Boris", whether or not the character has it.
/// `options.toward` is whom it is about.
Description describe_thought(const World& world, Character who, std::string_view thought,
                             std::span<char> buffer, const DescribeOptions& options = {});

/// The value without what thoughts add. This is what writes and drift change, and what is saved.
Result<double> own_value_of(const World& world, Character who, IdOrName<AxisId> axis,
                            std::string_view toward = {});

}  // namespace mien
