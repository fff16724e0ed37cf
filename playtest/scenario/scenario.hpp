#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "compiler/pipeline.hpp"
#include "playtest/calls/reading.hpp"

namespace mien::playtest {

inline constexpr compiler::Field catalog_field{
    "catalog", &catalog_source_shape,
    "A path from this file to YAML, a folder or a blob; or a catalog written here.", "."};

/// The shape of a scenario file's top level.
[[nodiscard]] const compiler::Shape& scenario_shape();

/// Steps that come at random moments while time passes, in place of a player.
struct Occasion {
  /// The mean time from one to the next.
  Time average{};
  /// None of them lets time pass or replaces the world.
  std::vector<Step> steps;
};

/// Checked and ready to play, any number of times. It owns all that it refers to.
struct Scenario {
  std::shared_ptr<const CompiledCatalog> catalog;
  /// With room for all that the cast and the steps need.
  WorldOptions world;
  Cast cast;
  std::vector<Step> steps;
  std::vector<Occasion> sometimes;
  bool has_stand_in = true;
};

struct ScenarioFile {
  /// Empty if there is an error among the diagnostics.
  std::optional<Scenario> scenario;
  /// The catalog's, then the scenario's own.
  std::vector<Diagnostic> diagnostics;
  compiler::Sources sources;
};

/// Reads a whole scenario and plays nothing. Paths in it start at `folder`. A `catalog` that is not
/// null takes the place of the scenario's own.
[[nodiscard]] ScenarioFile read_scenario(const std::shared_ptr<const compiler::Source>& source,
                                         const std::filesystem::path& folder, CatalogCache& cache,
                                         const LoadedCatalog* catalog = nullptr);

/// The same for a file. Throws std::filesystem::filesystem_error.
[[nodiscard]] ScenarioFile load_scenario(const std::filesystem::path& path, CatalogCache& cache,
                                         const LoadedCatalog* catalog = nullptr);

/// Where the scenario with this top-level node names things of the catalog or their parts, whatever
/// its faults, up to a step that reloads another catalog. They point into its tree, and into
/// `catalog`.
[[nodiscard]] References find_references(const compiler::yaml::Node& root,
                                         std::shared_ptr<const CompiledCatalog> catalog);

}  // namespace mien::playtest
