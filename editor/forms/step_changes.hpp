#pragma once

#include <cstddef>
#include <span>

#include "editor/forms/examples.hpp"

// What the gestures on a list of steps write. Nothing here draws.

namespace mien::editor::forms {

/// The list is, or lies within, one whose steps take no time.
[[nodiscard]] bool takes_no_time(const Address& list);

/// Puts an item at this position. An empty list is written afresh, an item to a line.
[[nodiscard]] Change insertion(std::string label, const Snapshot& snapshot, const Address& list,
                               std::size_t position, edit::Value item);

/// A place before, between or after the steps of a list, and where it is drawn.
struct StepGap {
  Address list;
  std::size_t position = 0;
  float left = 0;
  float y = 0;
};

/// The gap nearest to height `y` that does not lie within the step. Null if dropping it there would
/// leave it where it is.
[[nodiscard]] const StepGap* drop_gap(std::span<const StepGap> gaps, const Address& step, float y);

/// In another list the step is written afresh, so its comments go into its note.
[[nodiscard]] Change step_move(const Snapshot& snapshot, const Address& step, const StepGap& gap);

/// Turns a `pick`'s list of steps into a branch with a weight. Its comments go into the note.
[[nodiscard]] Change weighting(const Snapshot& snapshot, const Address& branch);

/// The name in `plough` or in `{run_from: {threat: source}}`.
[[nodiscard]] std::string_view invoked_name(const yaml::Node* invocation);

/// Has an entry of a `modify` or a `set` write to another name. It keeps its value if that is of
/// the same type.
[[nodiscard]] Change rewriting(const Snapshot& snapshot, const Address& entry,
                               const compiler::Shape& map, const std::string& name);

}  // namespace mien::editor::forms
