#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/document/snapshot.hpp"

// A machine as states and arrows, and where each goes on a page. Nothing here draws.

namespace mien::editor::forms {

struct MachineGraph {
  struct Arrow {
    std::size_t from = 0;
    std::size_t to = 0;
    /// What triggers each of the exits that it stands for.
    std::string label;
    /// The first of them, among the exits of `from`.
    std::size_t exit = 0;
  };

  /// As written, and after them an empty name for "any state", which has the machine's own exits.
  std::vector<std::string> states;
  std::optional<std::size_t> start;
  std::vector<Arrow> arrows;

  [[nodiscard]] std::size_t any_state() const { return states.size() - 1; }
};

/// An exit to what is no state has no arrow.
[[nodiscard]] MachineGraph graph_of(const compiler::yaml::Node* machine);

/// The state, or for "any state" the machine.
[[nodiscard]] Address state_address(const Address& machine, const MachineGraph& graph,
                                    std::size_t state);

struct PagePoint {
  float x = 0;
  float y = 0;
};

struct PageBox {
  PagePoint center;
  /// Half of its width and of its height.
  PagePoint reach;

  [[nodiscard]] bool holds(PagePoint point) const;
  /// The area that they share.
  [[nodiscard]] float overlap(const PageBox& other) const;
};

struct GraphLayout {
  struct Arrow {
    /// From the rim of one state to that of the other; two points or more.
    std::vector<PagePoint> line;
    PageBox label;
  };
  std::vector<PageBox> states;
  std::vector<Arrow> arrows;
};

/// Sets the states on a ring, so that arrows pass between them, with those that follow each other
/// side by side. Each label goes where it covers the least. The sizes are those of each state and
/// of each arrow's label, and `gap` is the room to leave around things.
[[nodiscard]] GraphLayout layout_of(const MachineGraph& graph, PagePoint page,
                                    std::span<const PagePoint> state_sizes,
                                    std::span<const PagePoint> label_sizes, float gap);

}  // namespace mien::editor::forms
