#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/edit/operation.hpp"
#include "compiler/edit/parts.hpp"
#include "compiler/edit/path.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::edit {

using Edits = std::vector<Edit>;

/// Gives a scalar, a key or an alias this text, in the quotes that it has if the text allows.
[[nodiscard]] Edit respell(const yaml::Node& node, std::string_view text);

/// Writes a value in place of a node's text. The node's anchor and the comment beside it stay, and
/// anchors inside it are lost. `anchor` is a new one, with its `&`.
void replace(const yaml::Node& node, const Value& value, Edits& edits,
             std::string_view anchor = {});

// Adds to and takes from a list or map that is written out, with no regard for anchors.

/// The entries or items of `value`, spelt to stand in this collection.
[[nodiscard]] std::string spell_parts(const yaml::Node& collection, const Value& value);

/// Puts the entries or items of `value` at the end.
void append_parts(const yaml::Node& collection, const Value& value, Edits& edits);

void insert_before(const Part& part, const std::string& spelt, Edits& edits);
void insert_after(const Part& part, const std::string& spelt, Edits& edits);

/// Takes out the entry or item that has this value, with its comments.
void remove_part(const yaml::Node& value, Edits& edits);
/// The same, but its comments stay.
void remove_bare_part(const yaml::Node& value, Edits& edits);

/// The anchors that are written inside a node, without its own.
[[nodiscard]] std::vector<const yaml::Anchor*> anchors_inside(const yaml::Node& node);
/// All that are written in an entry or an item.
[[nodiscard]] std::vector<const yaml::Anchor*> anchors_of(const Part& part);

/// For anchors whose text is being removed, up to `lost_end`: the first alias after that gets the
/// value and the anchor, so that all aliases keep their meaning.
void move_anchors_to_aliases(const std::vector<const yaml::Anchor*>& anchors, Offset lost_end,
                             Edits& edits);

/// An alias, or the map in `[a: 1]`, which must be written out before it can change.
[[nodiscard]] bool is_shorthand(const yaml::Node& node);

/// Replaces a node, and keeps the anchors inside it for their aliases.
void overwrite(const yaml::Node& node, const Value& value, Edits& edits);

/// Writes the entries that `<<` brings into a map in place of it. It may leave out the one
/// with the value `unwanted`.
void write_out_merge(const yaml::Node& map, Edits& edits, const yaml::Node* unwanted = nullptr);

// An order puts the written entry or item order[n] of a map or list in place n.

/// What stands in the way of an order.
struct Obstacles {
  /// They would come before their anchors.
  std::vector<const yaml::Node*> aliases;
  /// It would move, and another anchor has its name.
  const yaml::Anchor* repeated_anchor = nullptr;
};

[[nodiscard]] Obstacles obstacles_to(const yaml::Node& collection,
                                     std::span<const std::size_t> order);

/// Moves each with the comments above and beside it. None for an alias, or with obstacles.
[[nodiscard]] std::vector<Edit> reordering_edits(const yaml::Node& collection,
                                                 std::span<const std::size_t> order);

// Each reason for which an edit can't be made, and its wording. All throw Refusal.

void require_readable(const yaml::Node& node);
/// The node is the map or list that step number `depth` of the path needs.
void require_step(const yaml::Node& node, const Path& path, std::size_t depth);
void require_free_key(const yaml::Node& map, std::string_view key);

[[noreturn]] void refuse_step(const Path& path, std::size_t depth);
[[noreturn]] void refuse_missing(const Path& path);
[[noreturn]] void refuse_merged_anchor(const yaml::Anchor& anchor);
[[noreturn]] void refuse_repeated_anchor(const yaml::Anchor& anchor);

}  // namespace mien::compiler::edit
