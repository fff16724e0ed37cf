#include "editor/playground/matrix.hpp"

#include <algorithm>

#include "editor/playground/copy_state.hpp"
#include "editor/playground/makeup.hpp"
#include "mien/state.hpp"

namespace mien::editor {

Matrix matrix_of(const Playground& playground, AxisId axis) {
  const playtest::Stage& stage = playground.stage();
  Matrix matrix;
  const auto add_column = [&](std::string_view id) {
    if (std::ranges::count(matrix.columns, id) == 0) matrix.columns.emplace_back(id);
  };
  for (const CastMember& member : playground.recording().cast) {
    if (!find_character(stage.world(), member.id)) continue;
    add_column(member.id);
    if (baseline_of(stage.world(), stage.handle(member.id), axis)) matrix.rows.push_back(member.id);
  }
  add_column("player");
  for (const std::string& who : matrix.rows) {
    for (const std::string_view target : written_targets(stage.world(), stage.handle(who), axis))
      add_column(target);
    for (const Thought& thought : thoughts_of(stage, who)) {
      if (added_by_thoughts(stage, who, axis, thought.about) != 0) add_column(thought.about);
    }
  }
  for (const std::string& who : matrix.rows) {
    for (const std::string& whom : matrix.columns) {
      matrix.cells.push_back(who == whom ? std::nullopt
                                         : std::optional(playground.read(who, axis, whom)));
    }
  }
  return matrix;
}

}  // namespace mien::editor
