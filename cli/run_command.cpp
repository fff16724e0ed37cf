#include "cli/commands.hpp"
#include "cli/playable_scenario.hpp"
#include "cli/terminal.hpp"
#include "playtest/journal/journal_file.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"

namespace mien::cli {

int run_run(const RunOptions& options) {
  const auto scenario = playable_scenario(options.scenario, options.catalog);
  if (!scenario) return exit_bad_content;

  playtest::Transcript transcript(scenario->world.start);
  bool told = false;
  bool failed = false;
  // No check is made while the player is being constructed.
  const playtest::Player* checker = nullptr;
  const auto tell = [&](const playtest::Record& record) {
    const bool fails = std::holds_alternative<playtest::FailedRecord>(record.content);
    const std::string blamed = fails && checker != nullptr ? checker->blamed(record) : "";
    print(stdout,
          options.json ? playtest::json_line_about(record, blamed) : transcript.tell(record));
    told = true;
    failed = failed || fails;
  };
  std::optional<playtest::JournalFile> file;
  if (!options.record.empty()) file.emplace(options.record);
  playtest::Player player(
      *scenario, tell,
      {.seed = options.seed, .journal = file ? std::optional(file->journal()) : std::nullopt});
  checker = &player;
  while (!player.finished()) player.play_step();
  if (file) file->close();
  if (!told && !options.json) {
    print(stdout, "No band changed and nothing failed. A `show` step prints a character.\n");
  }
  return failed ? exit_bad_content : exit_ok;
}

}  // namespace mien::cli
