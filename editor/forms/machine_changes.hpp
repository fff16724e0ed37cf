#pragma once

#include <cstddef>

#include "editor/forms/machine_graph.hpp"

// What the gestures on a machine write. Nothing here draws.

namespace mien::editor::forms {

/// It comes last among the exits of `from`, with a condition to type over.
[[nodiscard]] Change add_exit(const Snapshot& snapshot, const Address& state, std::string_view to);

[[nodiscard]] std::string new_state_name(const MachineGraph& graph);

/// It comes last, with an exit to it from `from`, so that it can be reached.
[[nodiscard]] Change add_state(const Snapshot& snapshot, const Address& machine, std::size_t from);

/// Takes its name out of `start` and of each `from` and `to`, and the exits that led only to it.
[[nodiscard]] Change remove_state(const Snapshot& snapshot, const Address& machine,
                                  std::size_t state);

}  // namespace mien::editor::forms
