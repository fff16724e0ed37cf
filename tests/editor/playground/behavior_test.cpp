#include <fmt/format.h>

#include <map>
#include <random>

#include "editor/playground/face.hpp"
#include "editor/playground/map.hpp"
#include "editor/playground/why.hpp"
#include "mien/places.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/playground/playing.hpp"

using namespace mien;
using namespace mien::test;
using namespace std::chrono_literals;
using compiler::catalog::TypeKind;
using editor::Figure;
using editor::Playground;
namespace call = playtest::call;

namespace {

std::string doing(const Playground& playground, const std::string& who) {
  return editor::activity_sentence(playground.stage(), who);
}

void pass(Playground& playground, Time length) {
  REQUIRE(playground.advance(length) == Status::ok);
}

Status attack(Playground& playground, const std::string& force = "1") {
  return playground.tell<call::Send>(
      "attacked", {{"source", "player", TypeKind::target}, {"force", force, TypeKind::number}});
}

std::string lane_text(const editor::Lane& lane) {
  std::string text;
  for (const editor::Stretch& one : lane) {
    text += fmt::format("{}:{} ", one.from / 1s, one.name.empty() ? "-" : one.name);
  }
  return text;
}

std::string map_text(const Playground& playground) {
  std::string text;
  for (const Figure& figure : figures_of(playground)) {
    text += fmt::format("{}({},{}) ", figure.id, figure.at.x, figure.at.z);
  }
  return text;
}

/// All that the World tab would show.
std::string world_text(const Playground& playground) {
  std::string text = map_text(playground);
  for (const editor::CastMember& member : playground.recording().cast) {
    text += doing(playground, member.id);
    if (const auto looks = editor::face_state_of(playground.stage(), member.id)) {
      text += fmt::format("{} {} {:.6f}", looks->appearance.emote, looks->appearance.gaze.target,
                          looks->weights[0].value);
    }
  }
  return text;
}

void act_at_random(Playground& playground, std::mt19937& random) {
  const std::vector<Figure> figures = figures_of(playground);
  const Figure& figure = figures[random() % figures.size()];
  const std::string who = playground.shown().id;
  const auto coordinate = [&] { return static_cast<double>(random() % 41) - 20; };
  const bool coin = random() % 2 == 0;
  const std::vector<std::function<Status()>> acts{
      [&] { return attack(playground); },
      [&] { return playground.tell<call::Invoke>("rest"); },
      [&] {
        return coin ? playground.play(call::Disable{who, "farm"})
                    : playground.play(call::Enable{who, "farm"});
      },
      [&] { return playground.set_fact(FactId{0}, coin ? "true" : "false"); },
      [&] { return playground.set_value(AxisId{0}, static_cast<double>(random() % 5) / 4); },
      [&] {
        return playground.play(call::Move{figure.id, Point{coordinate(), 0, coordinate()}});
      },
      [&] {
        return playground.play(call::Finish{who, coin ? Outcome::done : Outcome::failed});
      },
      [&] {
        return playground.play(call::Emote{who, "pain"});
      },
      [&] {
        return coin ? playground.play(call::Unlook{who, Value("player")})
                    : playground.play(call::Look{who, Value("player"), {.priority = 60}});
      },
      [&] {
        return playground.play(call::Facing{who, 9 * coordinate()});
      },
      [&] { return add_figure(playground, Figure::Kind::object, "bench"); },
      [&] {
        return figure.kind == Figure::Kind::character ? Status::ok
                                                      : remove_figure(playground, figure);
      }};
  // Some are refused, such as an emote for one with no face.
  (void)acts[random() % acts.size()]();
  playground.show(figure.id);
}

Time random_length(std::mt19937& random) {
  return std::chrono::milliseconds(1 + random() % (random() % 3 == 0 ? 3'000'000 : 5000));
}

constexpr std::array<std::string_view, 2> hamlet_people{"joe", "ann"};

}  // namespace

TEST_CASE("a day is kept as scripts and actions, and playing on from a scrub rewrites the rest") {
  Playground playground(playable(hamlet_catalog), "joe");
  REQUIRE(playground.play(call::Move{"field", Point{30, 0, 0}}) == Status::ok);
  pass(playground, 90min);
  REQUIRE(attack(playground) == Status::ok);
  CHECK(doing(playground, "joe") == "joe runs defend, and does fight.");
  pass(playground, 10min);
  const auto day = [&] { return playground.activity().lanes("joe"); };
  CHECK(lane_text(day().scripts) == "3600:farm 5400:defend 5520:farm ");
  CHECK(lane_text(day().actions) == "3600:go_to 3630:plough 5400:fight 5520:plough ");

  playground.scrub(1h + 10s);
  CHECK(map_text(playground) == "field(30,0) joe(10,0) ");
  CHECK(day().scripts.size() == 3);
  pass(playground, 1h);
  CHECK(lane_text(day().scripts) == "3600:farm ");
  CHECK(lane_text(day().actions) == "3600:go_to 3630:plough ");
}

TEST_CASE("a newcomer has been there from the start, and so has taken the only seat") {
  Playground playground(playable(hamlet_with("tidy: {steps: [{wait: 30m}]}",
                                             "tidy: {steps: [{wait: 1s}, {use: comfort}]}")),
                        "joe");
  REQUIRE(add_figure(playground, Figure::Kind::object, "bench") == Status::ok);
  pass(playground, 1min);
  REQUIRE(playground.tell<call::Invoke>("rest") == Status::ok);
  pass(playground, 1min);
  const std::string seated = "joe runs rest, uses bench1.";
  CHECK(doing(playground, "joe") == seated);

  playground.pick("ann");
  CHECK(playground.time() == 2min);
  CHECK(doing(playground, "ann") == "ann runs tidy for the goal neat, uses bench1.");
  CHECK(doing(playground, "joe") == "joe has nothing to do.");
  CHECK(playground.activity().happenings().front().text.starts_with("joe gives up rest"));

  CHECK(playground.dismiss("ann"));
  CHECK(doing(playground, "joe") == seated);
  CHECK_FALSE(playground.dismiss("joe"));
}

TEST_CASE("the map fills once, takes a second of a character, and outlasts a restart") {
  Playground playground(playable(hamlet_catalog), "joe");
  fill_map(playground, hamlet_people);
  fill_map(playground, hamlet_people);
  CHECK(playground.shown().id == "joe");
  REQUIRE(add_figure(playground, Figure::Kind::character, "joe") == Status::ok);
  CHECK(playground.shown().id == "joe_2");
  std::string ids;
  for (const Figure& figure : figures_of(playground)) ids += figure.id + ' ';
  CHECK(ids == "player field bench1 joe ann joe_2 ");

  const std::string opening = map_text(playground);
  pass(playground, 2h);
  REQUIRE(playground.play(call::RemoveObject{"bench1"}) == Status::ok);
  playground.restart();
  CHECK(playground.end() == 0s);
  CHECK(map_text(playground) == opening);
}

TEST_CASE("more objects can be placed than a world has room for at first") {
  Playground playground(playable(hamlet_catalog), "joe");
  for (std::uint32_t i = 0; i <= WorldOptions().objects; ++i) {
    REQUIRE(playground.play(call::Place{fmt::format("b{}", i), {"bench"}}) == Status::ok);
  }
  CHECK(playground.stage().stand_in.objects().size() == WorldOptions().objects + 1);
}

TEST_CASE(
    "an edit keeps the map, the agenda and the day so far, and the action takes its new time") {
  Playground playground(playable(hamlet_catalog), "joe");
  fill_map(playground, hamlet_people);
  pass(playground, 90min);
  const std::string map = map_text(playground);
  const std::string actions = lane_text(playground.activity().lanes("joe").actions);
  playground.follow(playable(hamlet_with("  joe:", "  jo:")));
  playground.follow(playable(hamlet_with("takes: 1h", "takes: 5h")));
  CHECK(playground.shown().id == "joe");
  CHECK(map_text(playground) == map);
  CHECK(lane_text(playground.activity().lanes("joe").actions) == actions);
  pass(playground, 4h);
  CHECK(doing(playground, "joe") == "joe runs farm, and does plough.");
  pass(playground, 1h);
  CHECK(doing(playground, "joe") == "joe has nothing to do.");
}

TEST_CASE("a change of the cast keeps what was played before an edit") {
  Playground playground(playable(hamlet_catalog), "joe");
  drag(playground, "cheer", {1});
  pass(playground, 10h);
  const double kept = played_value(playground, "cheer");
  REQUIRE(kept < 1);
  REQUIRE(kept > 0.8);
  // With this rate from the start, it would be back at its baseline.
  std::string edited = hamlet_with("rate: 0.01}", "rate: 1}\n  glee: {kind: mood, range: [0, 1]}");
  playground.follow(playable(edited));
  drag(playground, "glee", {0.25});
  edited.replace(edited.find("glee"), 4, "zest");
  playground.follow(playable(edited + "  tom: {scripts: [tidy]}\n"));
  const auto check_kept = [&](const std::string& ids) {
    playground.show("joe");
    CHECK(playground.time() == 10h);
    CHECK(played_value(playground, "cheer") == kept);
    CHECK(played_value(playground, "zest") == 0.25);
    std::string cast;
    for (const editor::CastMember& member : playground.recording().cast) cast += member.id + ' ';
    CHECK(cast == ids);
  };
  check_kept("joe ");

  playground.pick("ann");
  check_kept("joe ann ");
  // The catalog that the play began on has no such character.
  playground.add("tom", {3, 0, 4});
  CHECK(playground.shown().id == "tom");
  CHECK(position_of(playground.stage().world(), "tom").value_or(Point()).z == 4);
  check_kept("joe ann tom ");
  REQUIRE(playground.dismiss("ann"));
  check_kept("joe tom ");
  pass(playground, 1h);
  CHECK(played_value(playground, "cheer") == 0.5);
}

TEST_CASE("why has the agenda by rank, a refused candidate and a goal's worth") {
  Playground playground(playable(hamlet_catalog), "ann");
  REQUIRE(playground.tell<call::Send>("jump") == Status::ok);
  REQUIRE(attack(playground) == Status::ok);
  const editor::Why why = editor::why_of(playground.stage(), "ann");
  std::string text;
  for (const auto* reasons : {&why.agenda, &why.states}) {
    for (const Reason& one : *reasons)
      text += fmt::format("{} {}; ", one.name, editor::standing_words(one));
  }
  CHECK(text ==
        "defend runs; tidy paused; rest not triggered; walking is the state; flying refused by "
        "accept; ");
  REQUIRE(why.goals.size() == 1);
  CHECK(why.goals[0].worth == 3);
}

TEST_CASE("a faulty argument is refused and not recorded, and a runaway rule is a notice") {
  Playground playground(playable(hamlet_catalog), "joe");
  CHECK(attack(playground, "hard") == Status::bad_value);
  CHECK(playground.recording().calls.empty());
  REQUIRE(playground.tell<call::Send>("spin") == Status::ok);
  REQUIRE(playground.activity().happenings().size() == 1);
  CHECK(playground.activity().happenings()[0].is_notice);
}

TEST_CASE("the drawn face follows the mood, an emote and a look, and blinks") {
  Playground playground(playable(hamlet_catalog), "joe");
  const auto pose = [&] { return pose_of(*editor::face_state_of(playground.stage(), "joe")); };
  CHECK(pose().smile == 0.5);
  REQUIRE(playground.play(call::Move{"player", Point{1, 0, 4}}) == Status::ok);
  REQUIRE(playground.play(call::Look{"joe", Value("player"), {.priority = 60}}) == Status::ok);
  REQUIRE(playground.play(call::Emote{"joe", "pain"}) == Status::ok);
  pass(playground, 300ms);
  CHECK(pose().smile == 0);
  CHECK(pose().brows == -1);
  CHECK(pose().gaze_x > 0.2);
  const playtest::Stage& stage = playground.stage();
  CHECK(editor::holder_words(*holder_of(stage.world(), stage.handle("joe"), face_channel)) ==
        "emote pain");

  bool blinked = false;
  for (int frame = 0; frame < 200 && !blinked; ++frame) {
    pass(playground, 50ms);
    blinked = editor::face_state_of(playground.stage(), "joe")->appearance.eyelid > 0.5;
  }
  CHECK(blinked);
  playground.pick("ann");
  CHECK_FALSE(editor::face_state_of(playground.stage(), "ann"));
}

TEST_CASE("a saved scenario keeps the dip of a drag that set a rule off") {
  Playground playground(playable(hamlet_catalog), "joe");
  REQUIRE(add_figure(playground, Figure::Kind::object, "bench") == Status::ok);
  drag(playground, "cheer", {0.4, 0.3, 0.05, 0.3, 0.6});
  REQUIRE(attack(playground, "") == Status::ok);
  const std::string text = editor::scenario_text(playground, "..");
  CHECK(text.substr(0, text.find("        values")) == R"(catalog: ..
cast:
  joe: joe
steps:
  - place: {bench1: {object: bench, at: [0, 0, 3]}}
  # The way to this value decides which band is held.
  - set: {joe.cheer: 0.05}
  - set: {joe.cheer: 0.6}
  - send: {joe.attacked: {source: player}}

  - expect:
      joe:
        script: defend
        action: fight
)");
}

TEST_CASE("every time of any play with behavior comes back as it was") {
  const auto catalog = playable(hamlet_catalog);
  for (unsigned seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Playground playground(catalog, "joe");
    fill_map(playground, hamlet_people);
    std::map<Time, std::string> seen;
    for (int turn = 0; turn < 50; ++turn) {
      act_at_random(playground, random);
      seen[playground.time()] = world_text(playground);
      pass(playground, random_length(random));
    }
    // A change of the cast plays it all again.
    playground.pick("");
    REQUIRE(playground.dismiss("someone"));
    for (const auto& [time, then] : seen) {
      playground.scrub(time);
      REQUIRE(world_text(playground) == then);
    }
  }
}

TEST_CASE("any play with behavior, also across an edit, is saved as a scenario that passes") {
  const std::vector<std::string> catalogs{
      std::string(hamlet_catalog), hamlet_with("force: number", "force: text"),
      hamlet_with("  bench:", "  stool:"), hamlet_with("  pain:", "  ache:"),
      hamlet_with("  ann:", "  anna:")};
  const auto first = playable(hamlet_catalog);
  for (unsigned seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::string& edited = catalogs[seed % catalogs.size()];
    Playground playground(first, "joe");
    fill_map(playground, hamlet_people);
    for (int turn = 0; turn < 30; ++turn) {
      if (turn == 20) playground.follow(playable(edited));
      if (turn == 25) playground.scrub(playground.end() / 2);
      act_at_random(playground, random);
      if (random() % 2 == 0) pass(playground, random_length(random));
    }
    REQUIRE(faults_of_saved(playground, edited).empty());
  }
}
