#pragma once

#include <cstddef>
#include <span>

#include "editor/forms/examples.hpp"

// What the gestures on a list of steps write. Nothing here draws.

namespace mien::editor::forms {

/// Null for what is no step.
[[nodiscard]] const compiler::catalog::StepKind* kind_of_step(const yaml::Node* step);

/// The list is, or lies within, one whose steps take no time.
[[nodiscard]] bool takes_no_time(const Address& list);

/// Puts an item at this position. An empty list is written afresh, an item to a line.
[[nodiscard]] Change insertion(std::string label, const Snapshot& snapshot, const Address& list,
                               std::size_t position, edit::Value item);

/// Where the item `dragged` stands once it is dropped at height `y`. `edges` are the top of each
/// item, and the bottom of the last.
[[nodiscard]] std::size_t drop_position(std::span<const float> edges, std::size_t dragged, float y);

/// The name in `plough` or in `{run_from: {threat: source}}`.
[[nodiscard]] std::string_view invoked_name(const yaml::Node* invocation);

/// Has an entry of a `modify` or a `set` write to another name. It keeps its value if that is of
/// the same type.
[[nodiscard]] Change rewriting(const Snapshot& snapshot, const Address& entry,
                               const compiler::Shape& map, const std::string& name);

}  // namespace mien::editor::forms
