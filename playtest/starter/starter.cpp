#include "playtest/starter/starter.hpp"

#include <stdexcept>
#include <vector>

#include "compiler/pipeline.hpp"
#include "compiler/shape/slot.hpp"
#include "compiler/text/files.hpp"
#include "embedded/starter_catalog.hpp"
#include "embedded/starter_scenario.hpp"
#include "playtest/scenario/scenario.hpp"

namespace mien::playtest {
namespace {

constexpr std::string_view empty_starter =
    "# yaml-language-server: $schema=.schemas/catalog.schema.json\n"
    "mien: 1\n"
    "languages: [en]\n";

struct StarterFile {
  std::filesystem::path path;
  std::string text;
};

void refuse_to_replace(const std::filesystem::path& file) {
  if (std::filesystem::exists(std::filesystem::symlink_status(file))) {
    throw std::invalid_argument(file.string() + " exists already, so nothing was written");
  }
}

/// Makes the folders on the way to `deepest_folder` first. None of the files is there yet.
void write_all_or_none(const std::filesystem::path& deepest_folder,
                       const std::vector<StarterFile>& files) {
  namespace fs = std::filesystem;
  std::vector<fs::path> made;
  try {
    fs::path folder = deepest_folder.root_path();
    for (const fs::path& part : deepest_folder.relative_path()) {
      folder /= part;
      if (fs::create_directory(folder)) made.push_back(folder);
    }
    for (const StarterFile& file : files) {
      // A path that has `..` after a new folder can be resolved only once that folder exists.
      refuse_to_replace(file.path);
      compiler::write_file(file.path, file.text);
      made.push_back(file.path);
    }
  } catch (...) {
    std::error_code ignored;
    for (; !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
    throw;
  }
}

}  // namespace

std::string catalog_schema() {
  return compiler::json_schema(compiler::catalog_shape(), "Mien catalog");
}

std::string scenario_schema() {
  return compiler::json_schema(scenario_shape(), "Mien scenario");
}

void write_starter(const std::filesystem::path& folder, Starter starter) {
  namespace fs = std::filesystem;
  const bool example = starter == Starter::example;
  std::vector<StarterFile> files{
      {folder / "catalog.yaml", std::string(example ? embedded::starter_catalog : empty_starter)}};
  if (example) {
    files.push_back({folder / starter_scenario_name, std::string(embedded::starter_scenario)});
  }
  files.push_back({folder / ".schemas/catalog.schema.json", catalog_schema()});
  files.push_back({folder / ".schemas/scenario.schema.json", scenario_schema()});

  for (const StarterFile& file : files) refuse_to_replace(file.path);
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw std::invalid_argument(folder.string() +
                                " is a file, not a folder, so nothing was written");
  }
  write_all_or_none(folder / ".schemas", files);
}

}  // namespace mien::playtest
