#pragma once

#include <vector>

#include "compiler/edit/parts.hpp"
#include "compiler/edit/replace.hpp"

namespace mien::compiler::edit {

/// The anchors that are written inside a node, without its own.
[[nodiscard]] std::vector<const yaml::Anchor*> anchors_inside(const yaml::Node& node);
/// All that are written in an entry or an item.
[[nodiscard]] std::vector<const yaml::Anchor*> anchors_of(const Part& part);

/// Keeps the aliases of these anchors as they read, though their text goes, up to `lost_end`: the
/// first alias after that takes over the value, and the anchor.
void rehome(const std::vector<const yaml::Anchor*>& anchors, Offset lost_end, Edits& edits);

/// An alias, or the map in `[a: 1]`, which must be written out before it can change.
[[nodiscard]] bool is_shorthand(const yaml::Node& node);

/// Replaces a node, and keeps the anchors inside it for their aliases.
void overwrite(const yaml::Node& node, const Value& value, Edits& edits);

/// Writes the entries that `<<` brings into a map in place of it. It may leave out the one
/// with the value `unwanted`.
void write_out_merge(const yaml::Node& map, Edits& edits, const yaml::Node* unwanted = nullptr);

}  // namespace mien::compiler::edit
