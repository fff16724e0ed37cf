#pragma once

#include <memory>

#include "editor/forms/workspace.hpp"

namespace mien::editor {

/// Plays a scenario with many seeds, and shows the report.
class SimulationPanel {
 public:
  SimulationPanel();
  ~SimulationPanel();

  void draw(Workspace& workspace);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mien::editor
