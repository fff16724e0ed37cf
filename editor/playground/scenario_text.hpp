#pragma once

#include <string>
#include <string_view>

#include "editor/playground/playground.hpp"

namespace mien::editor {

/// A scenario that plays what was played, and then expects the doings, values, bands and prompts
/// that this reaches on the present catalog. `catalog_path` leads from the scenario's folder to the
/// catalog.
[[nodiscard]] std::string scenario_text(const Playground& playground,
                                        std::string_view catalog_path);

}  // namespace mien::editor
