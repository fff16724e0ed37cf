#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "editor/forms/workspace.hpp"
#include "editor/playground/simulating.hpp"

namespace mien::editor {

/// Plays a scenario with many seeds, and shows the report.
class SimulationPanel {
 public:
  void draw(Workspace& workspace);

 private:
  void start(const Snapshot& snapshot);
  void draw_controls(const Workspace& workspace, const std::vector<std::string>& files);

  std::string file_;
  std::size_t size_ = 1;
  std::optional<Simulating> running_;
  bool is_unplayable_ = false;
  std::optional<playtest::simulation::Report> report_;
  /// What the last simulation was started on.
  std::string played_file_;
  std::uint64_t played_revision_ = 0;
};

}  // namespace mien::editor
