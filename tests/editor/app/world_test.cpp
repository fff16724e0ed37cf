#include <cmath>

#include "editor/panels/relationships.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/playground/makeup.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/playground/playing.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::preview {
namespace {

using namespace std::chrono_literals;

/// Some sections of the playground, with no window.
struct Watched {
  explicit Watched(const std::function<void(Watched&)>& draw,
                   std::string_view yaml = test::hamlet_catalog)
      : document(folder.write("a.yaml", yaml), {folder.path() / "recovery", [] {}}),
        workspace{document, checked_view()},
        playground(workspace.snapshot().playable, "joe"),
        user([this, draw] { draw(*this); }, {800, 600}) {}

  DocumentView checked_view() {
    REQUIRE(document.wait(1min));
    return document.view();
  }

  test::ScratchFolder folder;
  LiveDocument document;
  Workspace workspace;
  Playground playground;
  ClockSection clock;
  test::Harness user;
};

constexpr std::string_view camp_catalog = R"(
axes:
  food: {kind: need, range: [0, 100], baseline: 100, rate: -10}
  trust: {kind: relationship, range: [0, 10]}
  opinion:
    kind: relationship
    range: [-100, 100]
    baseline: 0
    bands: [{id: rival, range: [-100, -20], text: hates}, {id: civil, range: [-20, 100], mention: never}]
  mood: {kind: mood, range: [-50, 50], baseline: 0, rate: 1}
facts: {sees: {type: bool, scope: relationship}}
thoughts:
  insulted: {adds: {opinion(target): -16}, pulls: {mood: -4}, lasts: 2d, stack: 3, falloff: 0.5,
             text: "was insulted by {target}"}
traits: {hardy: {axes: {food: {rate_scale: 0.5}}}}
objects: {bed: {tags: [rest], when: owner == self, run: [{wait: 8h}]}}
scripts: {nap: {when: food < 200, steps: [{use: rest}]}}
characters: {joe: {scripts: [nap]}, boris: {subject: Boris}}
)";

}  // namespace

TEST_CASE("a click on a trait gains it, and another loses it") {
  Watched watched([&](Watched& it) { draw_mind(it.playground, it.workspace.snapshot()); },
                  camp_catalog);
  for (const double food : {95.0, 85.0}) {
    watched.user.click_on("hardy");
    REQUIRE(watched.playground.advance(1h) == Status::ok);
    CHECK(
        watched.playground.read(*watched.playground.catalog()->runtime().find_axis("food")).value ==
        food);
  }
}

TEST_CASE("a thought is remembered, shown as a part of its values, and forgotten") {
  AxesSection axes;
  Watched watched(
      [&](Watched& it) {
        draw_mind(it.playground, it.workspace.snapshot());
        axes.draw(it.playground, it.workspace);
      },
      camp_catalog);
  Playground& playground = watched.playground;
  const AxisId opinion = test::axis_in(playground, "opinion");
  REQUIRE(playground.set_target("boris") == Status::ok);
  for (int time = 0; time < 2; ++time) {
    watched.user.click_on("Remember about boris");
    watched.user.click_on("insulted");
  }
  REQUIRE(playground.advance(22h) == Status::ok);
  CHECK(watched.user.sees("insulted (boris) twice, 1 d 2 h left"));
  CHECK(watched.user.sees("was insulted by "));
  CHECK(watched.user.sees("; opinion -24, pulls mood -6"));
  REQUIRE(playground.drag_value(opinion, -23) == Status::ok);
  CHECK(makeup_of(playground, "joe", opinion, "boris") ==
        "joe's opinion toward boris: -23, rival\n"
        "    -24  insulted twice, 1 d 2 h left\n"
        "    1  its own value\n"
        "The baseline is 0.");
  CHECK(makeup_of(playground, "joe", test::axis_in(playground, "mood"), "") ==
        "joe's mood: -6, in no band\n"
        "Its own value drifts toward -6:\n"
        "    -6  insulted (boris) twice, 1 d 2 h left\n"
        "    0  the baseline");
  CHECK(matrix_of(playground, opinion).columns.back() == "boris");
  CHECK_THAT(scenario_text(playground, "a.yaml"),
             Catch::Contains("thoughts: {insulted(boris): 2}"));
  CHECK(test::faults_of_saved(playground, camp_catalog).empty());

  watched.user.click_on("-23");
  CHECK(watched.user.sees("its own value"));
  watched.user.press(ui::Key::escape);
  watched.user.click_on(ui::Icon::close);
  CHECK(playground.read(opinion).value == 1);
}

TEST_CASE("thoughts and pair facts outlast other traits for their owner, and a renamed axis") {
  std::string yaml(camp_catalog);
  yaml.replace(yaml.find("objects:"), std::string::npos, "characters: {joe: {}}");
  Playground playground(test::playable(yaml), "joe");
  REQUIRE(playground.play(call::Remember{"joe", "insulted", "player"}) == Status::ok);
  REQUIRE(playground.set_fact(FactId{0}, "true") == Status::ok);
  test::drag(playground, "opinion", {5});
  playground.set_traits({"hardy"});
  CHECK(test::played_value(playground, "opinion") == -11);
  CHECK(playground.read(FactId{0}) == "true");
  for (auto at = yaml.find("opinion"); at != std::string::npos; at = yaml.find("opinion"))
    yaml.replace(at, 7, "regard");
  playground.follow(test::playable(yaml));
  CHECK(test::played_value(playground, "regard") == -11);
}

TEST_CASE("a fact about a pair is set toward the playground's target") {
  FactsSection facts;
  ImVec2 box;
  Watched watched(
      [&](Watched& it) {
        facts.draw(it.playground);
        box = test::Harness::item_center();
      },
      camp_catalog);
  Playground& playground = watched.playground;
  REQUIRE(playground.set_target("boris") == Status::ok);
  CHECK(watched.user.sees("sees (boris)"));
  watched.user.click(box);
  CHECK(playground.read(FactId{0}) == "true");
  CHECK(test::faults_of_saved(playground, camp_catalog).empty());
  REQUIRE(playground.set_target("player") == Status::ok);
  CHECK(playground.read(FactId{0}) == "false");
}

TEST_CASE("an object on the map is given an owner, who then uses it") {
  MapSection map;
  ImVec2 middle;
  Watched watched(
      [&](Watched& it) {
        map.draw(it.playground, it.workspace.snapshot());
        middle = test::Harness::item_center();
      },
      camp_catalog);
  Playground& playground = watched.playground;
  REQUIRE(playground.play(call::Move{"joe", Point{4, 0, 0}}) == Status::ok);
  REQUIRE(playground.play(call::Place{"cot", {"bed"}, {}}) == Status::ok);
  const auto used = [&] {
    return activity_of(playground.stage().world(), playground.stage().handle("joe"))->object;
  };
  CHECK(used().empty());
  watched.user.click(middle);
  watched.user.click_on("No owner");
  watched.user.click_on("joe");
  CHECK(watched.user.sees("Owner: joe"));
  CHECK(used() == "cot");
}

TEST_CASE("the matrix shows who feels what toward whom, and a click shows that pair") {
  RelationshipsTab tab;
  Watched watched([&](Watched& it) { tab.draw(it.playground, it.workspace.snapshot()); },
                  camp_catalog);
  Playground& playground = watched.playground;
  watched.user.click_on("Add all");
  REQUIRE(playground.play(call::Set{"boris", "opinion", "joe", -37}) == Status::ok);
  REQUIRE(playground.play(call::Set{"joe", "opinion", "the cat", 12}) == Status::ok);
  CHECK_FALSE(watched.user.sees("-37"));
  watched.user.click_on("trust");
  watched.user.click_on("opinion");
  CHECK(watched.user.sees("the cat"));
  // One is in the legend.
  CHECK(watched.user.places_of("rival").size() == 2);
  watched.user.click_on("-37");
  CHECK(playground.shown().id == "boris");
  CHECK(playground.target() == "joe");
}

TEST_CASE("a drag on the map is one move, and a click is none") {
  MapSection map;
  ImVec2 middle;
  Watched watched([&](Watched& it) {
    map.draw(it.playground, it.workspace.snapshot());
    middle = test::Harness::item_center();
  });
  watched.user.click(middle);
  CHECK(watched.playground.recording().calls.empty());
  watched.user.drag(middle, {middle.x + 100, middle.y - 100});
  REQUIRE(watched.playground.recording().calls.size() == 1);
  const Point at = figures_of(watched.playground).at(0).at;
  CHECK(at.x > 1);
  CHECK(at.z == -at.x);
}

TEST_CASE("a click on a character's day goes to that time") {
  DaysSection days;
  Watched watched([&](Watched& it) { days.draw(it.playground); });
  REQUIRE(watched.playground.advance(23h) == Status::ok);
  watched.user.click({450, 60});
  CHECK(watched.playground.time() > 11h);
  CHECK(watched.playground.time() < 13h);
}

TEST_CASE("the map and the face ask for frames only while the clock plays") {
  WorldTab world;
  Watched watched([&](Watched& it) {
    it.clock.draw(it.playground);
    draw_face_section(it.playground);
    world.draw(it.playground, it.workspace, it.clock);
  });
  CHECK(std::isinf(watched.user.frames(5)));
  watched.clock.play_as_in_game();
  CHECK(watched.user.frames(10) == 0);
  CHECK(watched.playground.time() > 0s);
  watched.clock.pause();
  CHECK(std::isinf(watched.user.frames(5)));
}

}  // namespace mien::editor::preview
