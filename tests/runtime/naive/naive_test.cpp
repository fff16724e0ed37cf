#include <fmt/format.h>

#include <cstdlib>

#include "tests/runtime/naive/checks.hpp"
#include "tests/runtime/naive/real_game.hpp"
#include "tests/support/catch.hpp"

namespace naive {
namespace {

std::uint64_t setting(const char* variable, std::uint64_t otherwise) {
  const char* text = std::getenv(variable);
  return text != nullptr ? std::stoull(text) : otherwise;
}

std::string story_of(const Play& play) {
  std::string text = fmt::format("{}start: {}m\n", yaml_of(play.catalog), play.start / minute);
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    text += fmt::format("{}: {}\n", i, text_of(play.inputs[i]));
  }
  return text;
}

/// How often each thing was reached in a hundred plays.
using Shares = std::map<std::string, double>;

Shares check_plays(void (*check)(const Trial&), std::uint64_t count) {
  const std::uint64_t first = setting("MIEN_FIRST_SEED", 1);
  count = setting("MIEN_SEEDS", count);
  Tally tally;
  std::vector<std::uint64_t> failed;
  std::string report;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    const Play play = random_play(seed);
    try {
      check({play, compile(play), tally});
    } catch (const std::exception& fault) {
      if (failed.empty()) report = fmt::format("{}seed {}: {}", story_of(play), seed, fault.what());
      failed.push_back(seed);
    }
  }
  // Catch2 would wrap the YAML's lines.
  if (!failed.empty()) fmt::print("{}\n", report);
  INFO(fmt::format("{} of {} seeds fail: {}", failed.size(), count, fmt::join(failed, " ")));
  REQUIRE(failed.empty());
  Shares shares;
  for (const auto& [thing, plays] : tally)
    shares[thing] = 100.0 * plays / static_cast<double>(count);
  return shares;
}

/// Someone who replays a few seeds does not expect them to reach everything.
bool is_replay() {
  return setting("MIEN_SEEDS", 1000) < 1000;
}

void check_reached(const Shares& shares, const Names& things, double least) {
  if (is_replay()) return;
  for (const std::string& thing : things) {
    INFO(thing);
    CHECK((shares.contains(thing) ? shares.at(thing) : 0) >= least);
  }
}

const Names kinds_of_event = {"crosses", "does",       "cancels", "started", "paused",
                              "resumed", "finished",   "failed",  "ended",   "waiting",
                              "dropped", "transition", "cue",     "unheard", "unknown_argument"};

}  // namespace

TEST_CASE("The runtime agrees with the naive implementation", "[plays]") {
  const Shares shares = check_plays(check_agreement, 600);
  CHECK((is_replay() || shares.at("ran away") < 10));
  check_reached(shares, kinds_of_event, 10);
  for (int kind = 0; kind <= Step::fail; ++kind) {
    check_reached(shares, {fmt::format("step {}", kind)}, 1);
  }
  // clang-format off
  check_reached(shares, {
      "rule on e0", "rule on crossing", "rule on its own", "rule on a sample", "period ended",
      "rate followed an axis", "trait changed a drift", "own object used",
      "another was read", "fact set toward a target",
      "rule by chance", "random moment came", "rise dropped in a cooldown", "picked by weight",
      "rise outlasted a cooldown", "random moments went on", "instant pick",
      "instant first caught a failure",
      "chose someone", "found nobody", "found several", "found by `about`", "sent to a search",
      "thought moved a band", "thought ended", "thought held", "oldest copy replaced",
      "says", "line spent", "line cooling", "no line fitted", "cut to the budget",
      "cast by `best`", "cast nearby",
      "rate changed", "write passed over", "state refused", "proposal taken",
      "paused to continue", "paused to restart", "ended by while", "patience rewarded",
      "loop went round", "finally after finished", "finally after failed", "finally after ended",
      "script no longer eligible", "newcomer ran beside", "newcomer took over",
      "rival held off by atomic", "await answered", "timed out", "use timed out",
      "exit played early", "object passed over", "object came free", "object removed in use",
      "timed out with no object", "goal finished", "goal failed", "goal ended", "goal displaced",
      "goal held by its margin", "goal had a cost", "goal came again", "goal rose again",
      "goal opened by an event", "goal required", "goal went first", "goal skipped",
      "shared goal finished", "shared goal failed", "shared goal ended", "waits for any object"}, 0.3);
  // clang-format on
}

TEST_CASE("Slicing time and a tiny event queue change nothing", "[plays]") {
  const Shares shares = check_plays(check_slicing, 200);
  check_reached(shares, kinds_of_event, 10);
  check_reached(shares, {"runaway"}, 2);
}

TEST_CASE("A save and a load at any moment change no later event or save", "[plays]") {
  const Shares shares = check_plays(check_loads, 200);
  check_reached(shares, kinds_of_event, 10);
  check_reached(shares, {"runaway"}, 2);
  check_reached(
      shares,
      {"fresh world", "same world", "run on", "after a write", "mid-instant", "live action"}, 50);
}

TEST_CASE(
    "A load keeps a chosen rate, and the wait for an object that comes free in that instant") {
  // Each is one play in thousands.
  for (const std::uint64_t seed : {500'192U, 700'846U}) {
    const Play play = random_play(seed);
    Tally tally;
    CHECK_NOTHROW(check_loads({play, compile(play), tally}));
    CHECK(tally.contains("mid-instant"));
  }
}

TEST_CASE("A reload of the same blob changes no later event or save", "[plays]") {
  const Shares shares = check_plays(check_reloads, 200);
  check_reached(shares, kinds_of_event, 10);
  check_reached(shares, {"runaway"}, 2);
  check_reached(shares, {"live action"}, 50);
}

TEST_CASE("A journal gives the same events and final save", "[plays]") {
  check_reached(check_plays(check_journal, 120),
                {"loads", "reloads", "rollbacks", "writes in an instant", "frames cut"}, 30);
}

TEST_CASE("The script of a verb that is on offer is not dropped", "[plays]") {
  check_reached(check_plays(check_verbs, 200), {"on", "outranked", "off"}, 100);
}

TEST_CASE("Writing while draining strands nobody", "[plays]") {
  check_reached(check_plays(check_writes_while_draining, 200), {"writes"}, 1000);
}

}  // namespace naive
