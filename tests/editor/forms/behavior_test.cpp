#include <algorithm>
#include <array>
#include <random>
#include <string>

#include "editor/forms/machine_changes.hpp"
#include "editor/forms/step_changes.hpp"
#include "editor/forms/suggestions.hpp"
#include "tests/editor/forms/inspected.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

constexpr std::string_view farm_catalog = R"(axes:
  nerves: {kind: mood, range: [0, 10], bands: [{id: calm, range: [0, 10], mention: never}]}
traits: {shy: {}}
thoughts: {wronged: {text: "was wronged by {target}"}}
facts: {asleep: bool, fuel: number}
events:
  attacked: {params: {source: target, force: number}}
actions:
  serve: {params: {whom: target, at: point, cups: {type: integer, range: [2, 5]}, hot: bool,
                   words: text, drink: {choice: [tea, ale]}}}
  run_from: {params: {whom: target}}
lines: {greet: {nod: {text: Hm.}}}
cues: {groan: {}}
emotes: {pain: {face: {frown: 1}}}
profiles: {human: {face: {frown: 0}}}
objects: {bench: {tags: [comfort], run: [{wait: 1m}]}}
scripts:
  flee:
    event: attacked
    steps:
      - {do: {run_from: {whom: source}}} # Away.
      - {wait: 2m}
      - {wait: 3m}
  farm: {role: job, when: movement == walking, steps: [{wait: 1h}]}
machines:
  movement:
    start: walking
    exits: [{event: attacked, to: falling}]
    states:
      walking: {exits: [{when: fuel > 0, to: [flying, falling]}, {when: asleep, to: [falling]}]}
      flying: {from: [walking, falling], exits: [{when: fuel <= 0, to: [walking]}]}
      falling: {exits: [{when: not asleep, to: [walking]}]}
characters:
  joe: {scripts: [flee, farm], machines: [movement], profile: human}
)";

Address flee_steps(const Inspected& farm) {
  return {farm.workspace.selection.file, {"scripts", "flee", "steps"}};
}

TEST_CASE("a new step of any kind is valid, and is one step of undo") {
  Inspected farm(farm_catalog, {"scripts", "flee"});
  REQUIRE(farm.errors().empty());
  for (const catalog::StepKind& kind : catalog::step_kinds) {
    CAPTURE(kind.field.key);
    const Snapshot& snapshot = farm.workspace.snapshot();
    const auto step = example_step(snapshot, kind, flee_steps(farm));
    REQUIRE(step);
    farm.apply(insertion("Add", snapshot, flee_steps(farm), 3, *step));
    CHECK(farm.errors().empty());
    CHECK(catalog::kind_of_step(
              farm.workspace.snapshot().find(flee_steps(farm) / std::size_t{3})) == &kind);
    farm.document.undo();
    farm.user.frames();
    CHECK(farm.text() == farm_catalog);
  }
}

TEST_CASE("a step is not on offer while there is nothing for it to name") {
  Inspected lone("scripts: {a: {steps: []}}\n", {"scripts", "a"});
  std::string offered;
  for (const catalog::StepKind& kind : catalog::step_kinds) {
    if (!example_step(lone.workspace.snapshot(), kind, lone.workspace.selection / "steps"))
      continue;
    offered.append(kind.field.key).append(" ");
  }
  CHECK(offered ==
        "invoke choose enable disable if look unlook wait repeat until first pick atomic fail ");
}

TEST_CASE("another action keeps the arguments that it takes too") {
  Inspected farm(farm_catalog, {"scripts", "flee"});
  const Address act = flee_steps(farm) / std::size_t{0} / "do";
  const Snapshot& snapshot = farm.workspace.snapshot();
  const edit::Value serve =
      invocation_of(snapshot, catalog::NameKind::action, "serve", snapshot.find(act / "run_from"));
  farm.apply({"Change", {EditFile{act.file, edit::Set{act.path, serve}}}});
  CHECK(farm.has("{do: {serve: {whom: source, at: [0, 0, 0], cups: 2, hot: true,"));
  CHECK(farm.has("drink: tea}}} # Away."));
  CHECK(farm.errors().empty());
}

TEST_CASE("a write to another name keeps its value only if that is of the same type") {
  const auto [name, after] = GENERATE(
      table<std::string, std::string>({{"nerves", "{nerves: 7}"}, {"asleep", "{asleep: true}"}}));
  Inspected rule("facts: {asleep: bool, fuel: number}\nrules: {r: {steps: [{set: {fuel: 7}}]}}\n",
                 {"rules", "r"});
  const Address entry = rule.workspace.selection / "steps" / std::size_t{0} / "set" / "fuel";
  rule.apply(rewriting(rule.workspace.snapshot(), entry, catalog::assignments_shape, name));
  CHECK(rule.has("[{set: " + after + "}]"));
}

TEST_CASE("an argument is checked as it is typed") {
  Inspected farm(farm_catalog, {"scripts", "flee"});
  const edit::Path whom{"steps", std::size_t{0}, "do", "run_from", "whom"};
  farm.focus(whom);
  farm.user.type("playe");
  CHECK(farm.caught_up().snapshot->problems_at(flee_steps(farm) / std::size_t{0}, true).size() ==
        1);
  farm.user.type("r");
  CHECK(farm.errors().empty());
  CHECK(farm.has("- {do: {run_from: {whom: player}}} # Away."));
}

TEST_CASE("a parameter that is typed over is renamed where it is used") {
  Inspected farm(farm_catalog, {"events", "attacked"});
  farm.focus({"params", "source"});
  farm.user.type("foe");
  farm.user.press(ui::Key::enter);
  CHECK(farm.has("{params: {foe: target,"));
  CHECK(farm.has("{whom: foe}"));
}

TEST_CASE("a click on a choice renames it where it is used") {
  Inspected meal("facts: {meal: {choice: [stew, pie], default: stew}}\n",
                 {"facts", "meal", "choice"}, &catalog::choices_shape);
  meal.user.click({25, 25});
  meal.user.settle();
  meal.user.type("soup");
  meal.user.press(ui::Key::enter);
  CHECK(meal.has("{choice: [soup, pie], default: soup}"));
}

TEST_CASE("a crossing offers the catalog's axes and bands, and a new walk has one destination") {
  Inspected farm(std::string(farm_catalog) + "rules: {r: {event: crossing}}\n", {"rules", "r"});
  const Snapshot& snapshot = farm.workspace.snapshot();
  const auto tests =
      suggestions_for(snapshot, farm.workspace.selection / "when", catalog::condition_shape);
  for (const char* test : {"axis == nerves", "band == calm", "target != none"})
    CHECK(std::count(tests.begin(), tests.end(), test) == 1);
  const edit::Value walk = invocation_of(snapshot, catalog::NameKind::action, "go_to", nullptr);
  CHECK(walk.items.front().keys == std::vector<std::string>{"to"});
}

TEST_CASE("a script takes its own parameters beside its event's") {
  Inspected lone(R"(events: {hit: {params: {force: number}}}
scripts: {reel: {event: hit, params: {force: number, far: bool}}}
)",
                 {"scripts", "reel"});
  const edit::Value reel =
      invocation_of(lone.workspace.snapshot(), catalog::NameKind::script, "reel", nullptr);
  CHECK(reel.items.front().keys == std::vector<std::string>{"force", "far"});
}

TEST_CASE("a step is dragged by its tag, and takes its comment along") {
  Inspected farm(farm_catalog, {"scripts", "flee", "steps"}, &catalog::steps_shape);
  farm.user.drag({40, 25}, {40, 400});
  CHECK(farm.has("{wait: 3m}\n      - {do: {run_from: {whom: source}}} # Away.\n"));
  farm.document.undo();
  farm.user.click({40, 25});
  CHECK(farm.text() == farm_catalog);
}

TEST_CASE("a dragged step passes another at that one's middle, and never enters itself") {
  const Address list{"", {"steps"}};
  const Address inner = list / std::size_t{1} / "repeat";
  const std::vector<StepGap> gaps{
      {list, 0, 0, 0}, {list, 1, 0, 10}, {inner, 0, 0, 30}, {list, 2, 0, 50}, {list, 3, 0, 60}};
  const Address first = list / std::size_t{0};
  CHECK(drop_gap(gaps, first, 2) == nullptr);
  CHECK(drop_gap(gaps, first, 19) == nullptr);
  CHECK(drop_gap(gaps, first, 21) == &gaps[2]);
  CHECK(drop_gap(gaps, first, 99) == &gaps[4]);
  CHECK(drop_gap(gaps, list / std::size_t{1}, 31) == nullptr);
  CHECK(drop_gap(gaps, list / std::size_t{2}, -9) == gaps.data());
}

TEST_CASE("a step moves into a list and out again, and its comments become its note") {
  constexpr std::string_view nested = R"(scripts:
  s:
    steps:
      # First.
      - {fail: "no #1"} # Second.
      - repeat:
          - wait: 2m # Stays.
        times: 3
)";
  Inspected script(nested, {"scripts", "s", "steps"}, &catalog::steps_shape);
  const Address steps = script.workspace.selection;
  const std::size_t first = 0;
  const auto text_at = [&](const Address& address) {
    return std::string(script.workspace.snapshot().find(address)->text);
  };
  script.apply(step_move(script.workspace.snapshot(), steps / first,
                         {steps / std::size_t{1} / "repeat", 1}));
  const Address moved = steps / first / "repeat" / std::size_t{1};
  CHECK(text_at(moved / "fail") == "no #1");
  CHECK(text_at(moved / "note") == "First. Second.");
  CHECK(script.has("- wait: 2m # Stays.\n"));

  script.apply(step_move(script.workspace.snapshot(), moved, {steps, 0}));
  CHECK(text_at(steps / first / "note") == "First. Second.");
  CHECK(script.workspace.snapshot().find(steps / std::size_t{1} / "repeat")->items.size() == 1);
  CHECK(script.errors().empty());
  script.document.undo();
  script.document.undo();
  CHECK(script.text() == nested);

  script.user.frames();
  script.user.drag({40, 25}, {60, 105});
  CHECK(script.caught_up().snapshot->find(steps / first / "repeat")->items.size() == 2);
}

TEST_CASE("a choice is given as one of its names, or as what lists the same") {
  Inspected farm(
      std::string(farm_catalog) + "rules: {r: {event: order, steps: [{set: {fuel: 1}}]}}\n",
      {"scripts", "flee"});
  farm.apply(
      {"Add",
       {EditFile{farm.file(), edit::Set{{"events", "order", "params", "wish", "choice"},
                                        edit::list({edit::scalar("tea"), edit::scalar("ale")})}}}});
  const Address step{farm.file(), {"rules", "r", "steps", std::size_t{0}}};
  const Snapshot& snapshot = farm.workspace.snapshot();
  const auto params = params_of(snapshot, catalog::NameKind::action, "serve");
  CHECK(choices_in_sight(snapshot, step, params.back()) ==
        std::vector<std::string_view>{"tea", "ale", "wish"});
  CHECK(choices_in_sight(snapshot, step, params.front()).empty());
}

TEST_CASE("a script that nothing uses is given to a character from its own form") {
  Inspected lone("scripts: {nap: {steps: [{wait: 1h}]}}\ncharacters: {joe: {}}\n",
                 {"scripts", "nap"});
  lone.user.click({290, 75});
  lone.user.settle();
  lone.user.press(ui::Key::enter);
  CHECK(lone.has("scripts: [nap]"));
}

TEST_CASE("the way to a missing translation ends in its field, and not on the source text") {
  Inspected verb("languages: [en, en-GB, de]\nverbs: {pour: {text: pour}}\n", {"verbs", "pour"});
  verb.focus({"text"});
  verb.user.type("zapfen");
  CHECK(verb.has("en: pour"));
  CHECK(verb.has("de: zapfen"));
}

TEST_CASE("a list of a pick is given a weight, and keeps its steps") {
  Inspected rule(
      "facts: {n: integer}\nrules: {r: {every: 1h, steps: [{pick: [[{set: {n: 1}}], []]}]}}\n",
      {"rules", "r"});
  const std::size_t first = 0;
  rule.apply(weighting(rule.workspace.snapshot(),
                       {rule.file(), {"rules", "r", "steps", first, "pick", first}}));
  rule.focus({"steps", first, "pick", first, "weight"});
  rule.user.type("min(n, 3)");
  CHECK(rule.has("min(n, 3)"));
  CHECK(rule.has("{set: {n: 1}}"));
  CHECK(rule.errors().empty());
}

TEST_CASE("the name that a search gives is suggested after it, and renamed where it is used") {
  Inspected rule(
      "events: {hail: {}}\nrules: {r: {every: 1h, steps: [\n"
      "  {choose: {as: pal, best: distance(pal)}}, {send: hail, to: pal},\n"
      "  {send: hail, to: {as: pal, where: pal != player}}]}}\n",
      {"rules", "r"});
  const Address to = rule.workspace.selection / "steps" / std::size_t{1} / "to";
  CHECK(suggestions_for(rule.workspace.snapshot(), to, catalog::whom_shape).front() == "pal");
  rule.focus({"steps", std::size_t{0}, "choose", "as"});
  rule.user.type("chum");
  rule.user.press(ui::Key::enter);
  CHECK(rule.has("{as: chum, best: distance(chum)}}, {send: hail, to: chum}"));
  rule.focus({"steps", std::size_t{2}, "to", "as"});
  rule.user.type("other");
  rule.user.press(ui::Key::enter);
  CHECK(rule.has("{as: other, where: other != player}"));
  CHECK(rule.errors().empty());
}

TEST_CASE("rules, states and finally offer only steps that take no time") {
  const std::size_t first = 0;
  CHECK(takes_no_time({"", {"rules", "r", "steps", first, "then"}}));
  CHECK(takes_no_time({"", {"machines", "m", "states", "s", "on_enter"}}));
  CHECK(takes_no_time({"", {"scripts", "s", "finally"}}));
  CHECK_FALSE(takes_no_time({"", {"scripts", "finally", "steps"}}));
}

TEST_CASE("every suggestion for a condition is valid where it is offered") {
  Inspected farm(farm_catalog, {"scripts", "flee"});
  const Address when = farm.workspace.selection / "when";
  const auto tests = suggestions_for(farm.workspace.snapshot(), when, catalog::condition_shape);
  CHECK(std::count(tests.begin(), tests.end(), "force > 0") == 1);
  CHECK(std::count(tests.begin(), tests.end(), "movement == flying") == 1);
  for (const std::string& test : tests) {
    farm.apply({"Pick", {EditFile{when.file, edit::Set{when.path, edit::scalar(test)}}}});
    CHECK(farm.errors().empty());
  }
  CHECK(with_suggestion("a", "b", catalog::condition_shape) == "a and b");
  CHECK(with_suggestion("a or ", "b", catalog::condition_shape) == "a or b");
  CHECK(with_suggestion("a or c", "b", catalog::condition_shape) == "(a or c) and b");
  CHECK(with_suggestion("a", "b", catalog::whom_shape) == "b");
}

TEST_CASE("the picker beside a condition adds the test that a few letters find") {
  Inspected farm(farm_catalog, {"scripts", "farm", "when"}, &catalog::condition_shape);
  farm.user.click({768, 25});
  farm.user.settle();
  farm.user.type("not as");
  farm.user.press(ui::Key::enter);
  CHECK(farm.has("when: movement == walking and not asleep,"));
}

TEST_CASE("a machine has an arrow for each pair of states that exits join") {
  Inspected farm(farm_catalog, {"machines", "movement"});
  const MachineGraph graph = graph_of(farm.workspace.snapshot().find(farm.workspace.selection));
  std::string arrows;
  for (const MachineGraph::Arrow& arrow : graph.arrows) {
    arrows += graph.states[arrow.from] + ">" + graph.states[arrow.to] + ": " + arrow.label + "\n";
  }
  CHECK(graph.start == 0U);
  CHECK(arrows ==
        "walking>flying: fuel > 0\nwalking>falling: fuel > 0; asleep\nflying>walking: fuel <= 0\n"
        "falling>walking: not asleep\n>falling: on attacked\n");
}

TEST_CASE("states lie apart on the page, and arrows run from rim to rim") {
  std::mt19937 random(7);
  for (std::size_t count = 1; count <= 8; ++count) {
    MachineGraph graph{.states = std::vector<std::string>(count), .start = 0};
    for (std::size_t at = 0; at < 2 * count; ++at)
      graph.arrows.push_back({random() % count, random() % count});
    const std::vector<PagePoint> sizes(2 * count, {90, 32});
    const GraphLayout layout = layout_of(graph, {640, 380}, sizes, sizes, 7);
    for (const PageBox& box : layout.states) {
      CHECK(box.overlap({{320, 190}, {320, 190}}) == 90 * 32);
      for (const PageBox& other : layout.states) CHECK((&box == &other || box.overlap(other) == 0));
    }
    for (std::size_t at = 0; at < graph.arrows.size(); ++at) {
      const PageBox& to = layout.states[graph.arrows[at].to];
      CHECK_FALSE(to.holds(layout.arrows[at].line.back()));
      CHECK(PageBox{to.center, {48, 19}}.holds(layout.arrows[at].line.back()));
    }
  }
}

TEST_CASE("a new state can be reached, and a removed one leaves no trace") {
  Inspected farm(farm_catalog, {"machines", "movement"});
  const Address machine = farm.workspace.selection;
  farm.apply(add_state(farm.workspace.snapshot(), machine, 1));
  farm.apply(add_state(farm.workspace.snapshot(), machine, 4));
  CHECK(farm.errors().empty());
  CHECK(farm.caught_up().snapshot->problems_at(machine, true).empty());
  farm.apply(remove_state(farm.workspace.snapshot(), machine, 4));
  farm.apply(remove_state(farm.workspace.snapshot(), machine, 3));
  CHECK(farm.text() == farm_catalog);

  farm.apply(remove_state(farm.workspace.snapshot(), machine, 2));
  CHECK_FALSE(farm.has("falling"));
  CHECK(farm.has("walking: {exits: [{when: fuel > 0, to: [flying]}]}"));
  CHECK(farm.errors().empty());
}

TEST_CASE("a drag from state to state adds an exit, whose condition is then typed") {
  Inspected lamp(
      "facts: {dark: bool}\nmachines:\n  lamp:\n    states:\n      off: {}\n      lit: {}\n",
      {"machines", "lamp"});
  const ImVec2 off = lamp.handle_at(85, ImGuiMouseCursor_Hand);
  lamp.user.drag(off, {800 - off.x, off.y});
  lamp.user.settle();
  lamp.user.type("dark");
  CHECK(lamp.has("off:\n        exits:\n          - {when: dark, to: [lit]}\n      lit: {}"));
}

TEST_CASE("whatever behavior names is renamed wherever it is used") {
  const auto [path, old] = GENERATE(table<edit::Path, std::string>({
      {{"machines", "movement", "states", "walking"}, "walking"},
      {{"machines", "movement"}, "movement"},
      {{"events", "attacked"}, "attacked"},
      {{"actions", "run_from"}, "run_from"},
      {{"scripts", "flee"}, "flee"},
      {{"profiles", "human"}, "human"},
  }));
  Inspected farm(farm_catalog, {});
  farm.apply({"Rename", {Rename{{farm.file(), path}, "other"}}});
  CHECK_FALSE(farm.has(old));
  CHECK(farm.errors().empty());
}

TEST_CASE("looking at faulty behavior and presence changes nothing") {
  constexpr std::string_view faulty =
      R"(events: {a: 1, b: {params: [x]}, c: {params: {x: ~, y: {type: {}}}}}
actions: {a: {intents: {x: 1, y: {z: 2}}}, b: {params: {x: target}}}
rules: {a: {event: c, steps: 5}, b: {event: [x], steps: [~, 3, [], {}, {do: ~}, {set: {}}]}}
scripts:
  a: {steps: [{do: b}, {do: {b: 1}}, {do: {b: ~}}, {do: {a: {q: [1]}, b: {}}}, {do: {}}, {do: [b]}]}
  b: {steps: [{if: [x], then: 1, else: {}}, {first: [1, [2]]}, {repeat: ~, wait: 1}, {look: [1, 2]}]}
  c: {steps: [{modify: {x: {y: 1}}}, {set: [x]}, {use: {}}, {send: {c: {x: [1, 2, 3]}}, to: []}]}
machines:
  a: {states: [x], exits: 1}
  b: {start: z, states: {x: 1, y: {exits: [1, {to: {}}, {to: [y, z, ~]}]}}}
  c: {}
objects: {a: {look: 1, tags: x}, b: {look: {x: 1}}}
goals: {a: {serves: [x], roles: {x: 1, y: {who: {}}}}}
emotes: {a: {attack: soon, face: [x]}, b: {attack: 0s, decay: 0s}, c: {sustain: 100000d}}
profiles:
  a: {face: {x: [1], y: {}, z: {from: q, curve: [[1], [a, b]]}}, blink: {curve: [[1, 1], [1, 1]]}}
  b: {face: 1, blink: [1], glance: {curve: [[-1e308, 1e308], [1e308, -1e308]]}, turn: []}
channels: [a, [b]]
characters: {a: {values: {x: [1], y: {}, z: 3}, scripts: x, profile: [a]}}
)";
  Inspected broken(faulty, {});
  broken.user.display.size.y = 3000;
  for (const compiler::catalog::Section& section : compiler::catalog::sections()) {
    if (!section.names) continue;
    for (const edit::Step& name : edit::Path{"a", "b", "c", std::size_t{0}}) {
      broken.workspace.selection.path = {std::string(section.field.key), name};
      broken.user.frames(2);
    }
  }
  CHECK(broken.text() == faulty);
}

}  // namespace
}  // namespace mien::editor::forms
