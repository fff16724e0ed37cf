// `mien new`, and `mien schema`, which prints the schemas that `mien new` writes.

#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "cli/commands.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "playtest/starter/starter.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;

std::string shell_word(const fs::path& path) {
  std::string text = compiler::printable(path.string());
  if (text.starts_with('-')) text.insert(0, "./");
  return quoted_for_shell(text);
}

}  // namespace

int run_new(const NewOptions& options) {
  const fs::path folder = options.folder;
  const fs::path scenario = folder / playtest::starter_scenario_name;
  playtest::write_starter(folder, playtest::Starter::example);
  print(stdout, fmt::format("Wrote a catalog and a scenario to {0}. Next:\n"
                            "  mien run {1}\n"
                            "  mien check {0}\n"
                            "  mien test {0}\n"
                            "  mien build {0} -o game.mien\n",
                            shell_word(folder), shell_word(scenario)));
  return exit_ok;
}

int run_schema(const SchemaOptions& options) {
  print(stdout,
        options.kind == "catalog" ? playtest::catalog_schema() : playtest::scenario_schema());
  return exit_ok;
}

}  // namespace mien::cli
