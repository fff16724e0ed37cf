#pragma once

#include <imgui.h>

#include <string>

#include "editor/forms/workspace.hpp"
#include "playtest/simulation/report.hpp"

namespace mien::editor {

/// A click on a failure asks to watch that seed of the scenario in `file`.
void draw_simulation_report(const playtest::simulation::Report& report, const std::string& file,
                            Workspace& workspace);

/// Its name, its course over all seeds, and a bar of the time in each band.
void draw_axis_report(const playtest::simulation::Report& report,
                      const playtest::simulation::AxisReport& axis, float width);
void draw_relationship_table(const playtest::simulation::RelationshipTable& table);

}  // namespace mien::editor
