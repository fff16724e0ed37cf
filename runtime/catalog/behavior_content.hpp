#pragma once

#include "behavior_generated.h"
#include "runtime/catalog/content.hpp"

namespace mien::detail {

/// Null for a blob that has none.
[[nodiscard]] inline const blob::Behavior* behavior_in(const blob::Catalog& catalog) {
  return catalog.behavior() != nullptr ? blob::GetBehavior(catalog.behavior()->Data()) : nullptr;
}

[[nodiscard]] inline const blob::Behavior* behavior_in(const Catalog& catalog) {
  return behavior_in(content(catalog));
}

/// The goals that one success meets for good, ascending.
[[nodiscard]] inline std::span<const std::uint32_t> once_goals(const blob::Behavior& tables) {
  if (tables.once_goals() == nullptr) return {};
  return all(tables.once_goals());
}

/// `place` is a rule's number, or a script's counted on from the last rule.
[[nodiscard]] inline blob::Pacing pacing_of(const blob::Behavior& tables, std::size_t place) {
  return tables.pacings() != nullptr && tables.pacings()->size() > 0 ? all(tables.pacings())[place]
                                                                     : blob::Pacing();
}

/// Its `steps`, or `nothing`.
[[nodiscard]] inline std::uint32_t routine_of_verb(const blob::Behavior& tables,
                                                   std::uint32_t verb) {
  const auto* routines = tables.verb_routines();
  return routines != nullptr && verb < routines->size() ? routines->Get(verb) : nothing;
}

}  // namespace mien::detail
