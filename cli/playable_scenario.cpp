#include "cli/playable_scenario.hpp"

#include <filesystem>
#include <stdexcept>

#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {

std::optional<playtest::Scenario> playable_scenario(const std::string& path,
                                                    const std::string& catalog) {
  if (std::filesystem::is_directory(path))
    throw std::invalid_argument(path + " is a folder; name one scenario, or use `mien test`");
  if (compiler::is_blob_file(path))
    throw std::invalid_argument(path + " is a blob; name a scenario, and give this as --catalog");
  playtest::CatalogCache cache;
  playtest::ScenarioFile file =
      playtest::load_scenario(path, cache, catalog.empty() ? nullptr : &cache.load(catalog));
  print(stderr, compiler::render_text(file.diagnostics, file.sources, wants_color(stderr)));
  return std::move(file.scenario);
}

}  // namespace mien::cli
