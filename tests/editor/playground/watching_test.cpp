#include <fstream>
#include <random>

#include "editor/playground/journal_file.hpp"
#include "editor/playground/scenario_play.hpp"
#include "mien/journal.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/playground/playing.hpp"

namespace mien::editor {
namespace {

using namespace std::chrono_literals;

/// Nobody has a face, since the last digits of a blink's phase depend on the frames.
std::shared_ptr<const playtest::Scenario> hamlet_scenario(const std::string& text) {
  playtest::CatalogCache cache;
  const playtest::LoadedCatalog catalog{
      .compiled = test::playable(test::hamlet_with("profile: human, ", ""))};
  const auto source = std::make_shared<const compiler::Source>("a.scenario.yaml", text);
  playtest::ScenarioFile file = playtest::read_scenario(source, {}, cache, &catalog);
  for (const Diagnostic& diagnostic : file.diagnostics) FAIL(diagnostic.message);
  return std::make_shared<const playtest::Scenario>(std::move(file.scenario.value()));
}

/// With a deadline that has passed, so that it is cut into as many parts as can be.
void work_to_the_end(Playground& playground) {
  while (playground.work({})) {
  }
}

std::string save_shown_by(const Playground& playground) {
  return *playtest::save_of(playground.stage().world());
}

/// A game that records what it does to a file.
struct RecordedGame {
  explicit RecordedGame(std::filesystem::path to, std::uint64_t seed = 0)
      : file(std::move(to)),
        journal(*Journal::create(std::as_writable_bytes(std::span(memory)))),
        stage(test::playable(test::hamlet_catalog), {.seed = seed}, ignore_record,
              {.journal = journal}) {
    std::ofstream(file, std::ios::trunc).close();
  }

  void flush() {
    const std::span<const std::byte> bytes = journal.drain();
    std::ofstream(file, std::ios::binary | std::ios::app)
        .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }

  std::filesystem::path file;
  std::vector<std::uint64_t> memory = std::vector<std::uint64_t>(1U << 17U);
  Journal journal;
  playtest::Stage stage;
};

}  // namespace

TEST_CASE("a watched scenario shows at any moment what playing it up to there gives") {
  const auto scenario = hamlet_scenario(R"(
cast: {joe: joe, ann: ann}
sometimes: [{average: 40m, steps: [{send: {joe.attacked: {source: ann, force: 1}}}]}]
steps:
  - advance: 90m
  - set: {joe.cheer: 0.9}
  - advance: 3h
  - set: {raining: true}
  - advance: 1h
)");
  Playground playground(scenario_plays(scenario, 7), {});
  work_to_the_end(playground);
  REQUIRE(playground.end() == 330min);
  CHECK(playground.play(call::Set{"joe", "cheer", "", 0}) != Status::ok);

  std::mt19937 random(1);
  for (int round = 0; round < 12; ++round) {
    playtest::Player oracle(*scenario, ignore_record, {.seed = 7});
    if (round % 3 == 0) {
      const std::size_t position = random() % 6;
      playground.go_to({.position = position});
      oracle.play_to_step(position);
    } else {
      const Time time = std::chrono::minutes(random() % 300) + 1s;
      playground.scrub(time);
      work_to_the_end(playground);
      REQUIRE(playground.advance(10min) == Status::ok);
      oracle.play_to_time(time + 10min);
    }
    work_to_the_end(playground);
    CAPTURE(round);
    CHECK(save_shown_by(playground) == *playtest::save_of(oracle.stage().world()));
  }
}

TEST_CASE("after a load that sets the clock back, a time is that of the later stretch") {
  Playground playground(scenario_plays(hamlet_scenario(R"(
cast: {joe: joe}
steps:
  - advance: 1h
  - save: early
  - set: {joe.fuel: 1}
  - advance: 5h
  - load: early
  - set: {joe.fuel: 2}
  - advance: 2h
)"),
                                       {}),
                        {});
  const auto fuel_at = [&](Moment moment) {
    playground.go_to(moment);
    work_to_the_end(playground);
    return playground.read(*find_fact(playground.catalog()->runtime(), "fuel"));
  };
  CHECK(fuel_at({}) == "2");
  CHECK(playground.end() == 3h);
  CHECK(fuel_at({30min}) == "0");
  CHECK(fuel_at({2h}) == "2");
  CHECK(fuel_at({.time = 2h, .position = 4}) == "1");
  CHECK(fuel_at({150min}) == "2");
}

TEST_CASE("a journal is followed as it grows, gone back in, and opened anew when it is replaced") {
  const test::ScratchFolder folder;
  JournalFile file(folder.path() / "game.journal");
  CHECK(file.poll() == JournalFile::News::none);
  CHECK_THAT(file.fault(), Catch::Contains("can't be read"));

  RecordedGame game(folder.path() / "game.journal");
  game.flush();
  REQUIRE(file.poll() == JournalFile::News::begun);
  CHECK(is_journal_file(game.file));
  Playground playground(file.plays(), {});
  CHECK(playground.shown().id.empty());

  game.stage.spawn({"joe", "joe"});
  std::vector<std::string> saves;
  for (int hour = 0; hour < 5; ++hour) {
    // Enough bytes for several checkpoints.
    for (int step = 0; step < 1200; ++step) {
      REQUIRE(play_call(game.stage, call::SetFact{"joe", "fuel", Value(step + 0.25)}) ==
              Status::ok);
      REQUIRE(game.stage.advance(3s) == Status::ok);
      if (step == 600) {
        REQUIRE(game.stage.advance(1s) == Status::ok);
        saves.push_back(*playtest::save_of(game.stage.world()));
        REQUIRE(game.stage.advance(1s) == Status::ok);
      }
    }
    game.flush();
    REQUIRE(file.poll() == JournalFile::News::grown);
    work_to_the_end(playground);
    CHECK(save_shown_by(playground) == *playtest::save_of(game.stage.world()));
  }
  CHECK(playground.shown().character == "joe");
  CHECK_FALSE(playground.activity().lanes("joe").scripts.empty());
  for (const int hour : {3, 0, 4, 2}) {
    playground.scrub(hour * 3602s + 1804s);
    work_to_the_end(playground);
    CHECK(save_shown_by(playground) == saves[static_cast<std::size_t>(hour)]);
  }

  RecordedGame next(game.file, 5);
  next.flush();
  CHECK(file.poll() == JournalFile::News::begun);
  CHECK(file.fault().empty());
}

TEST_CASE("a file that is no journal says so") {
  const test::ScratchFolder folder;
  const std::filesystem::path path = folder.write("notes.txt", "These are only notes.");
  JournalFile file(path);
  CHECK_FALSE(is_journal_file(path));
  CHECK(file.poll() == JournalFile::News::none);
  CHECK(file.fault() == "this is not a journal");
}

}  // namespace mien::editor
