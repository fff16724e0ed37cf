#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/characters.hpp"
#include "compiler/text/files.hpp"
#include "playtest/journal/as_scenario.hpp"
#include "playtest/journal/compare.hpp"
#include "playtest/journal/until.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"
#include "playtest/stage/catalog_cache.hpp"
#include "playtest/stage/show.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;
using playtest::Record;
using playtest::Replay;

constexpr std::size_t max_journal_size = INT32_MAX;
constexpr std::size_t most_characters_shown = 10;
constexpr std::string_view recorded_scenario_head = "# Written by `mien replay`.\n";

void tell_of_journal(const ReplayOptions& options, std::string_view text) {
  print(stderr, compiler::printable(fmt::format("{}: {}", options.journal, text)) + '\n');
}

/// For a replay that has gone as far as it can. False if the journal is at fault.
bool report_journal_end(const ReplayOptions& options, const Replay& replay, std::size_t size) {
  if (!replay.fault().empty()) {
    tell_of_journal(options, replay.fault());
  } else if (replay.ran_out_of_room()) {
    tell_of_journal(options, "the journal ran out of room here; give it more, or drain it sooner");
  } else if (replay.stage() == nullptr) {
    tell_of_journal(options, "there is no world in it");
  } else if (replay.bytes_read() < size) {
    tell_of_journal(options, fmt::format("the journal is cut short, and has played up to byte {}",
                                         replay.bytes_read()));
  }
  return replay.fault().empty() && replay.stage() != nullptr;
}

std::string side_of_difference(const std::optional<Record>& record, Time start) {
  if (!record) return "nothing more at that time\n";
  const std::string told = playtest::Transcript(start).tell(*record);
  if (told.empty()) return playtest::json_line(*record);
  // It follows the clock, and any heading for the day.
  return fmt::format("{}  {}", playtest::spell_moment(record->time, start),
                     told.substr(told.find("  ") + 2));
}

void print_difference(const playtest::Difference& difference, const ReplayOptions& options) {
  if (!options.json) {
    print(stdout,
          fmt::format("The first thing that goes differently:\n  recorded: {}  now:      {}",
                      side_of_difference(difference.recorded, difference.start),
                      side_of_difference(difference.changed, difference.start)));
    return;
  }
  const auto side = [](const std::optional<Record>& record) {
    return record ? playtest::Json::parse(playtest::json_line(*record)) : playtest::Json();
  };
  const playtest::Json both{{"type", "difference"},
                            {"recorded", side(difference.recorded)},
                            {"now", side(difference.changed)}};
  print(stdout, both.dump() + '\n');
}

int replay_against(const ReplayOptions& options, std::string_view journal) {
  playtest::CatalogCache cache;
  require_catalog(options.against);
  const playtest::LoadedCatalog& catalog = cache.load(options.against);
  if (!catalog.compiled) {
    print(stderr, compiler::render_text(catalog.diagnostics, catalog.sources, wants_color(stderr)));
    return exit_bad_content;
  }
  playtest::Comparison comparison(journal, catalog.compiled);
  if (const auto difference = comparison.find_difference()) {
    print_difference(*difference, options);
    return exit_bad_content;
  }
  const Replay& stopped =
      comparison.changed().fault().empty() ? comparison.recorded() : comparison.changed();
  if (!report_journal_end(options, stopped, journal.size())) return exit_bad_content;
  if (!options.json) print(stdout, "Nothing goes differently.\n");
  return exit_ok;
}

void show_sightings(playtest::Stage& stage, const std::vector<playtest::Sighting>& sightings,
                    const std::string& condition) {
  std::vector<std::string> concerned;
  for (const playtest::Sighting& each : sightings) {
    stage.record(playtest::NoticeRecord{each.who.empty() ? "" : each.who.front(), "until",
                                        fmt::format("`{}` holds: {}", condition, each.values)});
    for (const std::string& who : each.who) {
      if (concerned.size() < most_characters_shown && std::ranges::count(concerned, who) == 0)
        concerned.push_back(who);
    }
  }
  for (const std::string& who : concerned) {
    if (auto shown = show(stage, who, {}))
      stage.record(
          playtest::ShowRecord{who, std::make_shared<const playtest::Json>(std::move(*shown))});
  }
}

/// Nothing is written if any file would be lost.
void write_recorded_scenario(const fs::path& path, playtest::ScenarioWriter& writer,
                             const Replay& replay) {
  const std::string text = std::string(recorded_scenario_head) + writer.text(replay);
  const auto holds_more = [](const fs::path& file) {
    return fs::exists(file) && !fs::is_empty(file);
  };
  const bool is_replaced = holds_more(path);
  if (is_replaced && !compiler::read_file(path, 64).starts_with(recorded_scenario_head))
    throw std::invalid_argument(path.string() + " would be lost; write to another name");
  for (const auto& [name, blob] : writer.blobs) {
    const fs::path file = path.parent_path() / name;
    if (!is_replaced && holds_more(file) && compiler::read_file(file, blob.size()) != blob)
      throw std::invalid_argument(file.string() + " would be lost; give the scenario another name");
    compiler::refuse_another_kind(file, compiler::OutputKind::blob);
  }
  for (const auto& [name, blob] : writer.blobs)
    compiler::write_file(path.parent_path() / name, blob);
  compiler::write_file(path, text);
}

}  // namespace

int run_replay(const ReplayOptions& options) {
  const std::string journal = compiler::read_file(options.journal, max_journal_size);
  if (journal.size() > max_journal_size) return refuse(options.journal + " is larger than 2 GiB");
  if (!options.against.empty()) return replay_against(options, journal);

  const bool is_written = !options.scenario.empty();
  fs::path stem = fs::path(options.scenario).stem();
  if (stem.extension() == ".scenario") stem = stem.stem();
  playtest::ScenarioWriter writer(stem.string());
  std::optional<playtest::Transcript> transcript;
  Replay replay(
      [&](const Record& record) {
        if (!transcript) transcript.emplace(replay.stage()->limits().start);
        if (!is_written) print(stdout, options.json ? json_line(record) : transcript->tell(record));
      },
      {.on_entry = [&](const playtest::JournalEntry& entry, Status status) {
        if (is_written) writer.hear(replay, entry, status);
      }});
  replay.read_from(journal);

  playtest::Sought sought;
  if (options.until.empty()) {
    replay.play_until();
  } else {
    sought = playtest::play_until(replay, journal, options.until);
  }
  if (sought.fault) {
    print(stderr, compiler::render_text(sought.fault->diagnostics, sought.fault->sources,
                                        wants_color(stderr)));
    return exit_bad_call;
  }
  if (replay.stage() != nullptr) replay.stage()->take_events(UINT64_MAX);
  if (sought.sightings.empty() && !report_journal_end(options, replay, journal.size()))
    return exit_bad_content;
  if (sought.sightings.empty() && !options.until.empty()) {
    tell_of_journal(options, fmt::format("`{}` never holds", options.until));
    return exit_bad_content;
  }
  show_sightings(*replay.stage(), sought.sightings, options.until);
  if (is_written) write_recorded_scenario(options.scenario, writer, replay);
  return exit_ok;
}

}  // namespace mien::cli
