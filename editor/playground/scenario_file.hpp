#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "editor/playground/playground.hpp"

namespace mien::editor {

class LiveDocument;
struct Snapshot;

/// A scenario that plays what was played, and then expects the doings, values, bands and prompts
/// that this reaches on the present catalog. `catalog_path` leads from the scenario's folder to the
/// catalog.
[[nodiscard]] std::string scenario_text(const Playground& playground,
                                        std::string_view catalog_path);

/// Where a scenario of some name would go.
struct ScenarioPlace {
  /// Why the name will not do, for the designer. The rest is then empty.
  std::string fault;
  std::filesystem::path path;
  /// From the scenario's folder to the catalog.
  std::string catalog_path;
  /// It becomes a file of the document. A new one beside a catalog's one file is written at once.
  bool in_document = false;
  /// A file is there, in the document or on disk.
  bool taken = false;
};

/// In the catalog's folder, or in its `scenarios` if it has that; or beside a catalog's one file.
/// It looks at the disk.
[[nodiscard]] ScenarioPlace place_scenario(const Snapshot& snapshot, std::string_view name);

/// Replaces whatever is there. Throws std::filesystem::filesystem_error.
void save_scenario(const Playground& playground, const ScenarioPlace& place,
                   LiveDocument& document);

/// A path as the document names its files.
[[nodiscard]] std::string document_name(const std::filesystem::path& path);

}  // namespace mien::editor
