#include <cstdlib>
#include <thread>

#include "editor/app/catalog_window.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::app {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view failing_night = R"(start: 00:30
cast: {ann: ann, joe: joe}
steps:
  - advance: 1h
  - expect: {joe: {script: hide}}
  - advance: 5h
)";

/// All of a catalog's window, on a small screen.
struct Windowed {
  explicit Windowed(std::string_view scenario = failing_night)
      : window(prepared(scenario)), user([this] { draw(); }, {1366, 768}) {}

  std::filesystem::path prepared(std::string_view scenario) const {
    setenv("XDG_STATE_HOME", (folder.path() / "state").c_str(), 1);
    folder.write("hamlet/night.scenario.yaml", scenario);
    return folder.write("hamlet/catalog.yaml", test::hamlet_catalog).parent_path();
  }

  void draw() {
    REQUIRE(window.document.wait(1min));
    window.workspace.view = window.document.view();
    window.draw(sizes);
  }

  void wait_until(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 1min;
    for (user.frames(); !holds(); user.frames()) {
      REQUIRE(std::chrono::steady_clock::now() < deadline);
      std::this_thread::sleep_for(5ms);
    }
    user.frames(2);
  }
  void wait_for_runs() {
    wait_until([&] { return !window.workspace.scenarios.is_busy(); });
  }
  void wait_to_see(std::string_view text) {
    wait_until([&] { return user.sees(text); });
  }
  void replace(const char* file, std::string text) {
    window.document.apply({"Type", {ReplaceText{(window.path / file).string(), std::move(text)}}});
  }

  test::ScratchFolder folder;
  PaneSizes sizes;
  CatalogWindow window;
  test::Harness user;
};

}  // namespace

TEST_CASE("a failing scenario is a problem, opens at its failure, and passes once it is mended") {
  Windowed open;
  open.wait_for_runs();
  CHECK(open.window.problems.failures() == 1);
  CHECK_FALSE(open.user.sees("No problems"));

  open.user.click_on("Watch");
  CHECK(open.window.tab() == Tab::world);
  open.wait_to_see("2 of 3 steps played");
  CHECK(open.user.sees("Day 1, 01:30"));
  CHECK(open.user.sees("Day 1, 00:00"));
  CHECK(open.user.sees("joe runs farm"));

  open.replace("catalog.yaml", test::hamlet_with("when: raining, while: raining", "when: day > 0"));
  open.wait_for_runs();
  open.wait_to_see("joe runs hide");
  CHECK(open.user.sees("1 scenario passed"));
  CHECK_FALSE(open.user.sees("Problems"));

  open.user.click_on(ui::Icon::close);
  CHECK_FALSE(open.user.sees("Watching"));
}

TEST_CASE("a scenario with a large cast is played only when that is asked for") {
  Windowed open("cast: {crowd: {character: ann, count: 201}}\nsteps: [{advance: 1s}]\n");
  const auto outcome = [&] {
    open.wait_for_runs();
    return open.window.workspace.scenarios.results().begin()->second.outcome;
  };
  CHECK(outcome() == ScenarioResult::Outcome::too_long);
  open.window.workspace.scenarios.run_all();
  CHECK(outcome() == ScenarioResult::Outcome::passed);
}

TEST_CASE("the search in the source goes from match to match, and leaves the last one selected") {
  Windowed open;
  open.user.click_on("Scenarios");
  open.user.click_on("night");
  REQUIRE(open.window.tab() == Tab::source);
  open.window.find();
  open.user.frames(3);
  open.user.type("ADVANCE");
  CHECK(open.user.sees("1 of 2"));
  open.user.press(ui::Key::enter);
  CHECK(open.user.sees("2 of 2"));
  open.user.press(ui::Key::escape);
  open.user.type("skip");
  const std::string file = (open.window.path / "night.scenario.yaml").string();
  CHECK_THAT(std::string(open.window.workspace.snapshot().file(file)->source->text()),
             Catch::EndsWith("- skip: 5h\n"));
}

TEST_CASE("a click before a step sets a breakpoint, at which a skip of days ends") {
  Windowed open("cast: {joe: joe}\n");
  Workspace& workspace = open.window.workspace;
  const Address catalog{(open.window.path / "catalog.yaml").string()};
  for (const Address& thing : {catalog / "characters" / "joe", catalog / "scripts" / "farm"}) {
    workspace.selection = thing;
    open.user.frames(3);
  }
  const float margin =
      open.user.place_of("Inspector").x - ui::text_width("Inspector") / 2 - ui::em(0.5F);
  open.user.click({margin, open.user.place_of("plough").y});
  const Address step = workspace.selection / "steps" / std::size_t{0};
  REQUIRE(workspace.breakpoints == std::vector{step});

  open.user.click_on(ui::Icon::right);
  open.user.click_on("A week");
  open.wait_to_see("Paused: joe begins farm: do plough");
  CHECK(open.user.sees("Day 1, 01:00"));
  CHECK(workspace.running_steps == std::vector{step});

  workspace.breakpoints.clear();
  open.user.click_on(ui::Icon::right);
  open.user.click_on("3 days");
  open.wait_to_see("Day 4, 01:00");
}

TEST_CASE("a click on a simulation's failure watches that seed at that moment") {
  Windowed open(R"(cast: {ann: ann, joe: joe}
sometimes: [{average: 3h, steps: [{set: {joe.fuel: 9}}]}]
steps: [{advance: 2d, never: joe.fuel > 5}]
)");
  open.window.workspace.asked_simulation = (open.window.path / "night.scenario.yaml").string();
  open.wait_to_see("20 of 20 seeds failed");
  CHECK(open.user.sees("rest, hide, defend"));
  open.user.click_on("Seed 3");
  open.wait_to_see("Watching night, seed 3");
  open.wait_to_see("fuel > 5");
  open.user.click_on("Facts");
  CHECK(open.user.sees("Of joe"));
  CHECK(open.user.sees("9"));
}

}  // namespace mien::editor::app
