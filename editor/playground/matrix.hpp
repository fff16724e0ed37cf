#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/playground/playground.hpp"

namespace mien::editor {

/// Who feels what toward whom, on one relationship.
struct Matrix {
  /// Those of the cast who have the axis.
  std::vector<std::string> rows;
  /// All the cast, the player, and any other target that someone is not indifferent to.
  std::vector<std::string> columns;
  /// Row by row. Nothing for a character toward itself.
  std::vector<std::optional<Reading>> cells;
};

[[nodiscard]] Matrix matrix_of(const Playground& playground, AxisId axis);

}  // namespace mien::editor
