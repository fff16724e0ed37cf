#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

// An order puts the written entry or item order[n] of a map or list in place n.

namespace mien::compiler::edit {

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

}  // namespace mien::compiler::edit
