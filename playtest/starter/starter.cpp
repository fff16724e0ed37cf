#include "playtest/starter/starter.hpp"

#include <stdexcept>
#include <vector>

#include "compiler/pipeline.hpp"
#include "compiler/shape/json_schema.hpp"
#include "compiler/text/files.hpp"
#include "embedded/starter_catalog.hpp"
#include "embedded/starter_scenario.hpp"
#include "playtest/scenario_shape.hpp"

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

  for (const StarterFile& file : files) {
    if (fs::exists(fs::symlink_status(file.path))) {
      throw std::invalid_argument(file.path.string() + " exists already, so nothing was written");
    }
  }
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw std::invalid_argument(folder.string() +
                                " is a file, not a folder, so nothing was written");
  }
  fs::create_directories(folder / ".schemas");
  for (const StarterFile& file : files) compiler::write_file(file.path, file.text);
}

}  // namespace mien::playtest
