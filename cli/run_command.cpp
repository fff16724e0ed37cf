#include <filesystem>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/files.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"

namespace mien::cli {

int run_run(const RunOptions& options) {
  if (std::filesystem::is_directory(options.scenario)) {
    return refuse(options.scenario + " is a folder; name one scenario, or use `mien test`");
  }
  if (compiler::is_blob_file(options.scenario)) {
    return refuse(options.scenario + " is a blob; name a scenario, and give this as --catalog");
  }
  playtest::CatalogCache cache;
  const auto* catalog = options.catalog.empty() ? nullptr : &cache.load(options.catalog);
  const playtest::ScenarioFile file = playtest::load_scenario(options.scenario, cache, catalog);
  print(stderr, compiler::render_text(file.diagnostics, file.sources, wants_color(stderr)));
  if (!file.scenario) return exit_bad_content;

  playtest::Transcript transcript(file.scenario->world.start);
  bool told = false;
  bool failed = false;
  playtest::play(*file.scenario, [&](const playtest::Record& record) {
    print(stdout, options.json ? playtest::json_line(record) : transcript.tell(record));
    told = true;
    failed = failed || std::holds_alternative<playtest::FailedRecord>(record.content);
  });
  if (!told && !options.json) {
    print(stdout, "No band changed and nothing failed. A `show` step prints a character.\n");
  }
  return failed ? exit_bad_content : exit_ok;
}

}  // namespace mien::cli
