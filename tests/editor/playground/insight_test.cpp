#include <cmath>

#include "editor/document/live_document.hpp"
#include "editor/document/moved_step.hpp"
#include "editor/playground/arrangement.hpp"
#include "editor/playground/map.hpp"
#include "editor/playground/offers.hpp"
#include "editor/playground/why.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/playground/playing.hpp"

namespace mien::editor {
namespace {

using namespace std::chrono_literals;

/// Every way in which steps hold steps. Each wait has a length of its own.
constexpr std::string_view nested_catalog = R"(
targets: {field: {}}
facts: {up: {type: bool}}
actions: {dig: {takes: 9m}}
objects: {bench: {tags: [seat], enter: [{wait: 6m}], run: [{wait: 7m}]}}
scripts:
  day:
    when: not up
    loop: true
    steps:
      - wait: 1m
      - {if: up, timeout: 1h, then: [{wait: 30m}], else: [{wait: 2m}]}
      - {repeat: [{wait: 3m}], times: 1}
      - first: [[{fail: no}], [{wait: 4m}]]
      - pick: [{weight: 2, steps: [{wait: 5m}]}]
      - use: seat
      - call: rest
      - {do: dig, at: field}
  rest: {steps: [{wait: 8m}]}
characters: {joe: {scripts: [day]}}
)";

struct Stepped {
  explicit Stepped(std::string_view yaml) : document(folder.write("a.yaml", yaml), {}) {}

  std::shared_ptr<const Snapshot> snapshot() {
    REQUIRE(document.wait(1min));
    return document.view().snapshot;
  }
  Address step(const char* script, std::size_t position) {
    return Address{snapshot()->files.front()->source->name()} / "scripts" / script / "steps" /
           position;
  }

  test::ScratchFolder folder;
  LiveDocument document;
};

std::string steps_under_way(const Snapshot& snapshot, const Playground& playground) {
  const playtest::Stage& stage = playground.stage();
  std::string labels;
  for (const Address& step :
       running_steps(snapshot, progress_of(stage.world(), stage.handle("joe"))))
    labels += (labels.empty() ? "" : " < ") + step_label(snapshot, step);
  return labels;
}

}  // namespace

TEST_CASE("the running step is found where it is written, however deep that is") {
  Stepped open(nested_catalog);
  const auto snapshot = open.snapshot();
  Playground playground(snapshot->playable, "joe");
  REQUIRE(playground.play(call::Place{"b", {"bench"}, {}}) == Status::ok);
  int minutes = 0;
  for (int round = 0; round < 2; ++round) {
    for (const char* expected :
         {"day: wait 1m", "day: wait 2m", "day: wait 3m", "day: wait 4m", "day: wait 5m",
          "bench: wait 6m < day: use seat", "bench: wait 7m < day: use seat",
          "rest: wait 8m < day: call rest", "day: do dig"}) {
      CHECK(steps_under_way(*snapshot, playground) == expected);
      REQUIRE(playground.advance(std::chrono::minutes(minutes++ % 9 + 1)) == Status::ok);
    }
  }
}

TEST_CASE("a breakpoint on a step pauses each time that it begins, and not on arriving for it") {
  Stepped open(test::hamlet_catalog);
  const auto snapshot = open.snapshot();
  Playground playground(snapshot->playable, "joe");
  REQUIRE(playground.play(call::Move{"field", Point{60, 0, 0}}) == Status::ok);
  Breakpoints breakpoints;
  breakpoints.set_steps({{place_of(*snapshot, open.step("farm", 0)).value(), "ploughing"}});
  for (const Time expected : std::initializer_list<Time>{1h, 2h + 1min, 3h + 1min, 25h}) {
    breakpoints.rearm();
    REQUIRE(playground.advance(48h, &breakpoints) == Status::ok);
    CHECK(playground.time() == expected);
    CHECK(breakpoints.hit().value().sentence == "joe begins ploughing");
  }
  CHECK(test::faults_of_saved(playground, test::hamlet_catalog).empty());
}

TEST_CASE("a breakpoint on a condition pauses when it comes to hold, and says for whom") {
  Playground playground(test::playable(test::inn_catalog), "mara");
  Breakpoints breakpoints;
  breakpoints.add_condition("hunger >= 20");
  breakpoints.add_condition("hungr > 1");
  REQUIRE(playground.advance(24h, &breakpoints) == Status::ok);
  CHECK(std::chrono::abs(playground.time() - 150min) <= 1us);
  CHECK(breakpoints.hit().value().who == "mara");
  CHECK_THAT(breakpoints.conditions().back().fault, Catch::Contains("hungr"));

  breakpoints.rearm();
  REQUIRE(playground.advance(24h, &breakpoints) == Status::ok);
  CHECK_FALSE(breakpoints.hit());
}

TEST_CASE("a step's address follows it through edits, and goes when the step does") {
  Stepped open(nested_catalog);
  std::vector<Address> steps{open.step("day", 5), open.step("day", 0)};
  const auto edit = [&](edit::Operation operation) {
    const auto before = open.snapshot();
    open.document.apply({"Edit", {EditFile{open.step("day", 0).file, std::move(operation)}}});
    follow_steps(steps, *before, *open.snapshot());
  };
  edit(edit::Move{open.step("day", 6).path, 1});
  edit(edit::Set{(open.step("day", 0) / "wait").path, edit::scalar("90s")});
  CHECK(steps == std::vector{open.step("day", 6), open.step("day", 0)});
  edit(edit::Erase{open.step("day", 0).path});
  CHECK(steps == std::vector{open.step("day", 5)});
}

TEST_CASE("played values are kept as few samples, with their jumps, and cut where play goes on") {
  Playground playground(test::playable(test::inn_catalog), "mara");
  REQUIRE(playground.advance(5h) == Status::ok);
  test::drag(playground, "hunger", {10});
  REQUIRE(playground.advance(5h) == Status::ok);
  const auto samples = [&] {
    std::vector<std::pair<Time, long>> all;
    for (const ValueSample& sample : playground.values().series("mara", "hunger", ""))
      all.emplace_back(sample.time, std::lround(sample.value));
    return all;
  };
  using Samples = decltype(samples());
  CHECK(samples() == Samples{{0h, 0}, {5h, 40}, {5h, 10}, {10h, 50}});
  playground.scrub(2h);
  REQUIRE(playground.advance(1h) == Status::ok);
  CHECK(samples() == Samples{{0h, 0}, {3h, 24}});
}

TEST_CASE("an action is shown as restarted after an interruption or an edit, but not in a loop") {
  Playground playground(test::playable(test::hamlet_catalog), "joe");
  const auto restarts = [&] {
    std::vector<Time> times;
    for (const Stretch& stretch : playground.activity().lanes("joe").actions) {
      if (stretch.is_restart) times.push_back(stretch.from);
    }
    return times;
  };
  REQUIRE(playground.advance(130min) == Status::ok);
  CHECK(restarts().empty());
  REQUIRE(playground.play(call::Send{
              "joe", "attacked", {{"source", Value("ann")}, {"force", Value(1.0)}}}) == Status::ok);
  REQUIRE(playground.advance(10min) == Status::ok);
  CHECK(restarts() == std::vector<Time>{132min});
  playground.follow(test::playable(test::hamlet_with("at: field}", "at: field}, {wait: 1s}")));
  REQUIRE(playground.advance(10min) == Status::ok);
  CHECK(restarts() == std::vector<Time>{132min, 140min});
}

TEST_CASE("the cast and the map are kept between runs, and a damaged file is passed over") {
  const test::ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "worlds" / "a.json";
  const auto catalog = test::playable(test::hamlet_catalog);
  const auto figures_after_opening = [&](const auto& opened) {
    Playground playground(opened, "joe");
    const KeptArrangement kept(file, playground);
    std::string all;
    for (const Figure& figure : figures_of(playground))
      all += figure.label + '@' + fact_text(Value(figure.at)) + ' ';
    return all + playground.shown().id;
  };
  Playground playground(catalog, "joe");
  KeptArrangement kept(file, playground);
  playground.add("ann", {1, 0, 2});
  REQUIRE(playground.play(call::Place{"b \"1\"", {.kind = "bench", .owner = "ann"}, {}}) ==
          Status::ok);
  REQUIRE(playground.play(call::Place{"gone", {"bench"}, {}}) == Status::ok);
  REQUIRE(playground.advance(1h) == Status::ok);
  REQUIRE(playground.play(call::Move{"b \"1\"", Point{4, 0, 4}}) == Status::ok);
  REQUIRE(playground.play(call::RemoveObject{"gone"}) == Status::ok);
  kept.keep(playground);
  CHECK(figures_after_opening(catalog) == "b \"1\" (ann)@4, 0, 4 joe@0, 0, 0 ann@1, 0, 2 ann");
  CHECK(figures_after_opening(test::playable(test::hamlet_with("  ann:", "  eve:"))) ==
        "b \"1\" (ann)@4, 0, 4 joe@0, 0, 0 joe");
  folder.write("worlds/a.json", R"({"cast": [{"id": 3}]})");
  CHECK(figures_after_opening(catalog) == "joe@0, 0, 0 joe");
}

TEST_CASE("the false terms of a script's condition and of a verb's gate are named") {
  const Playground playground(test::playable(R"(
facts: {meals: {type: integer}}
verbs: {share: {text: share a meal, when: meals > 2}}
scripts: {eat: {when: meals >= 1, steps: [{wait: 1m}]}}
characters: {ada: {scripts: [eat], verbs: [share]}}
)"),
                              "ada");
  const Why why = why_of(playground.stage(), "ada");
  CHECK(why.terms_of(why.agenda.at(0)) == "meals >= 1 (meals is 0)");
  CHECK(why_off(verb_offers(playground).at(0), why.unmet) == "Needs meals > 2 (meals is 0)");
}

TEST_CASE("a fact prints as a person would write it") {
  CHECK(fact_text(Value(0.1 + 0.2)) == "0.3");
  CHECK(fact_text(Value(1e6)) == "1000000");
  CHECK(fact_text(Value(100.0 / 3)) == "33.3333");
  CHECK(fact_text(Value(1e-9)) == "1e-09");
  CHECK(fact_text(Value(Point{-0.0, 2.50000001, -3})) == "0, 2.5, -3");
}

}  // namespace mien::editor
