#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/core/reference.hpp"
#include "compiler/edit/path.hpp"

namespace mien::editor {

/// The top-level maps that declare names, in the order of NameKind.
inline constexpr auto section_keys = std::to_array<std::string_view>(
    {"axes", "traits", "targets", "characters", "facts", "verbs", "events", "actions", "cues",
     "rules", "scripts", "machines", "objects", "goals", "emotes", "profiles", "channels"});
static_assert(section_keys.size() == compiler::catalog::name_kind_count);

[[nodiscard]] constexpr std::string_view section_key(compiler::catalog::NameKind kind) {
  return section_keys[static_cast<std::size_t>(kind)];
}

[[nodiscard]] inline std::optional<compiler::catalog::NameKind> kind_in_section(
    const compiler::edit::Step& section) {
  const auto* key = std::get_if<std::string>(&section);
  for (std::size_t at = 0; key != nullptr && at < section_keys.size(); ++at) {
    if (section_keys[at] == *key) return static_cast<compiler::catalog::NameKind>(at);
  }
  return std::nullopt;
}

}  // namespace mien::editor
