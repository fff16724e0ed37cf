#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/catalog/content.hpp"
#include "thoughts_generated.h"

namespace mien::detail {

inline constexpr std::uint32_t max_thoughts_declared = 65'000;
inline constexpr std::uint32_t max_amounts = 16;

/// Null for a blob that has none.
[[nodiscard]] inline const blob::Thoughts* thoughts_in(const blob::Catalog& catalog) {
  return catalog.thoughts() != nullptr ? blob::GetThoughts(catalog.thoughts()->Data()) : nullptr;
}

[[nodiscard]] inline const blob::Thoughts* thoughts_in(const Catalog& catalog) {
  return thoughts_in(content(catalog));
}

[[nodiscard]] inline std::span<const blob::Thought> declared_thoughts(const Catalog& catalog) {
  const blob::Thoughts* table = thoughts_in(catalog);
  return table != nullptr ? all(table->thoughts()) : std::span<const blob::Thought>();
}

/// `nothing` for a name that the catalog lacks.
[[nodiscard]] inline std::uint32_t find_thought(const Catalog& catalog, std::string_view name) {
  const Texts texts(catalog);
  const auto thoughts = declared_thoughts(catalog);
  for (std::uint32_t number = 0; number < thoughts.size(); ++number) {
    if (texts[thoughts[number].name()] == name) return number;
  }
  return nothing;
}

/// The thoughts with `while` that one of the catalog's characters lists.
[[nodiscard]] inline std::span<const std::uint32_t> held_by(const blob::Thoughts& table,
                                                            std::uint32_t character) {
  return part(all(table.lists()), all(table.characters())[character]);
}

}  // namespace mien::detail
