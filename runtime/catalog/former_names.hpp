#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/catalog/content.hpp"

// `renamed_from`: from the names in a save to those of today's catalog.

namespace mien::detail {

using blob::Named;

/// `name` itself, unless it is a former name. `owner` is today's name of a state's machine or of a
/// choice's fact. A character's former names are also those of the target with its id, whether or
/// not the catalog declares that target.
[[nodiscard]] std::string_view current_name(const Catalog& catalog, Named kind,
                                            std::string_view name, std::string_view owner = {});

/// The former names of a target or a character, one for each `place` from 0, and then an empty one.
[[nodiscard]] std::string_view former_id(const Catalog& catalog, std::string_view id,
                                         std::uint32_t place);

/// The same as current_name() for a choice of a parameter, which follows any renaming into one of
/// its choices.
[[nodiscard]] std::string_view current_choice(const Catalog& catalog, const blob::Typed& parameter,
                                              std::string_view name);

/// What a save holds of a routine's hash: 52 bits, which any JSON reader keeps whole.
[[nodiscard]] constexpr std::int64_t saved_hash(std::uint64_t hash) {
  return static_cast<std::int64_t>(hash >> 12U);
}

/// Whether a routine that was saved with this saved_hash() has the same steps today, renames aside.
/// Comparing with Routine.hash alone would miss some.
[[nodiscard]] bool has_same_steps(const Catalog& catalog, std::uint32_t routine,
                                  std::int64_t saved);

}  // namespace mien::detail
