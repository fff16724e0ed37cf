#pragma once

#include <cstddef>

// Aliases, languages and inheritance each multiply what is written. Together, these limits keep a
// blob below FlatBuffers' 2 GiB, and its compilation short.

namespace mien::compiler::catalog {

/// The size of all files' content, with every alias written out.
inline constexpr std::size_t max_expanded_bytes = std::size_t{256} << 20;
/// Bands, subjects, personas, targets and verbs, times languages.
inline constexpr std::size_t max_messages = 16'000'000;
/// The names that characters' lists take over from one another.
inline constexpr std::size_t max_inherited_names = 16'000'000;
/// What an inherited fact counts as among those, since its value is larger than a name.
inline constexpr std::size_t names_per_fact = 4;
/// The instructions, steps and arguments of behavior, and what each character can come to run.
inline constexpr std::size_t max_behavior_parts = 16'000'000;
/// ICU parses nested arguments by recursion.
inline constexpr std::size_t max_braces_per_text = 1'000;

}  // namespace mien::compiler::catalog
