#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/playground/recording.hpp"

// What the playground adds to the runtime's reload. None of it raises a crossing.

namespace mien::editor {

/// The oldest first. An axis that is no relationship has one value, toward nobody.
[[nodiscard]] std::vector<std::string_view> written_targets(const World& world, Character who,
                                                            AxisId axis);

/// An edit that has left one new name in the place of one that is gone. That also tells a rename
/// that was typed in the source, or undone.
[[nodiscard]] std::optional<AxisRename> renamed_axis(const Catalog& before, const Catalog& after);

/// Gives a member the values and held bands that it has on one axis of another stage, toward each
/// target. Whatever has no place there is left out.
void copy_axis(const playtest::Stage& from, AxisId axis, const std::string& who,
               playtest::Stage& to, std::string_view name);

/// Gives a member all that it has on another stage of the same catalog, as a reload would.
Status copy_member(const playtest::Stage& from, const std::string& who, playtest::Stage& to);

}  // namespace mien::editor
