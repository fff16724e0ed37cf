// `mien new`, and `mien schema`, which prints the schemas that `mien new` writes.

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <string>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/terminal_text.hpp"
#include "compiler/pipeline.hpp"
#include "compiler/shape/json_schema.hpp"
#include "compiler/text/files.hpp"
#include "embedded/starter_catalog.hpp"
#include "embedded/starter_scenario.hpp"
#include "playtest/scenario_shape.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;

std::string catalog_schema() {
  return compiler::json_schema(compiler::catalog_shape(), "Mien catalog");
}

std::string scenario_schema() {
  return compiler::json_schema(playtest::scenario_shape(), "Mien scenario");
}

/// As it can be pasted into a shell.
std::string shell_word(const fs::path& path) {
  std::string text = compiler::printable(path.string());
  if (text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

struct StarterFile {
  fs::path path;
  std::string text;
};

}  // namespace

int run_new(const NewOptions& options) {
  const fs::path folder = options.folder;
  const fs::path scenario = folder / "first-day.scenario.yaml";
  const std::array<StarterFile, 4> files{{
      {folder / "catalog.yaml", std::string(embedded::starter_catalog)},
      {scenario, std::string(embedded::starter_scenario)},
      {folder / ".schemas/catalog.schema.json", catalog_schema()},
      {folder / ".schemas/scenario.schema.json", scenario_schema()},
  }};
  for (const StarterFile& file : files) {
    if (fs::exists(fs::symlink_status(file.path))) {
      return refuse(file.path.string() + " exists already, so nothing was written");
    }
  }
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    return refuse(options.folder + " is a file, not a folder, so nothing was written");
  }
  fs::create_directories(folder / ".schemas");
  for (const StarterFile& file : files) compiler::write_file(file.path, file.text);

  print(stdout, fmt::format("Wrote a catalog and a scenario to {0}. Next:\n"
                            "  mien run {1}\n"
                            "  mien check {0}\n"
                            "  mien test {0}\n"
                            "  mien build {0} -o game.mien\n",
                            shell_word(folder), shell_word(scenario)));
  return exit_ok;
}

int run_schema(const SchemaOptions& options) {
  print(stdout, options.kind == "catalog" ? catalog_schema() : scenario_schema());
  return exit_ok;
}

}  // namespace mien::cli
