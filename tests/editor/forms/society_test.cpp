#include <algorithm>
#include <string>

#include "compiler/behavior/keys.hpp"
#include "editor/forms/suggestions.hpp"
#include "editor/panels/text_grid_rows.hpp"
#include "tests/editor/forms/inspected.hpp"

// Each thing is made as a designer would make it: by clicks on what the form shows.

namespace mien::editor::forms {
namespace {

constexpr std::string_view colony_catalog = R"(axes:
  food: {kind: need, range: [0, 100], bands: [{id: fed, range: [0, 100], mention: never}]}
  mood: {kind: mood, range: [-50, 50], rate: 1}
  opinion: {kind: relationship, range: [-99, 99], bands: [{id: civil, range: [-99, 99], mention: never}]}
traits: {shy: {}}
facts:
  asleep: bool
  sees: {type: bool, scope: relationship}
  owes: {type: integer}
events: {snubbed: {params: {by: target}}}
objects: {bed: {tags: [rest]}}
thoughts:
  blank: {lasts: 1d}
  insulted: {adds: {opinion(target): -15}}
  hungry: {while: food < 20}
lines: {greet: {nod: {text: Hm.}}}
rules:
  react: {event: snubbed}
  brood: {once: true}
scripts: {nap: {steps: [{use: rest}]}}
goals: {talk: {roles: {host: {script: nap}, guest: {script: nap}}}}
characters:
  colonist: {}
  boris: {is: colonist}
)";

struct Designer : Inspected {
  explicit Designer(edit::Path thing)
      : Inspected(colony_catalog, std::move(thing), nullptr, 1200) {}

  /// From a picker that has just been opened.
  void pick(std::string_view name) {
    user.type(name);
    user.press(ui::Key::enter);
  }
  void pick_after(std::string_view label, ui::Icon icon, std::string_view name) {
    user.click(user.place_after(label, icon));
    pick(name);
  }
  /// Into the field on the right of a label.
  void fill(std::string_view label, std::string_view words, int nth = 0) {
    const ImVec2 at = user.place_of(label, nth);
    user.click({at.x + 130, at.y});
    user.press('A', test::Harness::ctrl);
    user.type(words);
    user.press(ui::Key::enter);
  }
  void add_step(std::string_view kind) {
    user.click_on("+ Add a step", -1);
    user.click_on(kind, -1);
  }
  /// The text with no quotes, which the editor adds only where YAML needs them.
  std::string written() {
    std::string all = text();
    std::erase_if(all, [](char c) { return c == '"' || c == '\''; });
    return all;
  }
  void expect(const std::string& part) { CHECK_THAT(written(), Catch::Contains(part)); }
};

TEST_CASE("a thought is given amounts, a stack and a text, which the grid of texts then has") {
  Designer it({"thoughts", "blank"});
  const std::string before = it.errors();
  it.pick_after("Adds", ui::Icon::add, "opinion(target)");
  it.user.type("-15");
  it.expect("opinion(target): -15");
  it.user.click(it.user.place_after("Pulls", ui::Icon::add));
  CHECK_FALSE(it.user.sees("food"));
  it.user.click_on("mood");
  it.user.type("-5");
  it.expect("mood: -5");
  it.pick_after("Adds", ui::Icon::down, "opinion(boris)");
  it.expect("opinion(boris): -15");
  it.fill("Stack", "3");
  it.fill("Falloff", "0.5");
  it.fill("Text", "was slighted");
  it.expect("stack: 3, falloff: 0.5, text: was slighted");
  CHECK(it.errors() == before);

  TextRows rows;
  rows.update(it.caught_up().snapshot, {.search = "slighted"});
  CHECK(rows.cell(0, 0).cell.text == "was slighted");

  it.user.click(it.user.place_after("Pulls", ui::Icon::remove));
  CHECK_FALSE(it.has("pulls"));
}

TEST_CASE("a remark is given a line with a condition, which the grid of texts then has") {
  Designer it({"lines", "greet"});
  const std::string before = it.errors();
  it.user.click_on("Add a line");
  it.user.press(ui::Key::escape);
  it.fill("When", "insulted(target) > 0", 1);
  it.fill("Text", "You owe {owes}.", 1);
  it.fill("Cooldown", "1h", 1);
  for (const char* part : {"when: insulted(target) > 0", "text: You owe {owes}.", "cooldown: 1h"})
    it.expect(part);
  it.expect("nod: {text: Hm.}");
  CHECK(it.errors() == before);

  TextRows rows;
  rows.update(it.caught_up().snapshot, {.search = "You owe"});
  CHECK(rows.cell(0, 0).cell.text == "You owe {owes}.");
}

TEST_CASE("only a thought with `while` is offered to a character, and it has no stack") {
  CHECK_FALSE(Designer({"thoughts", "blank"}).user.sees("Give it to"));
  Designer it({"thoughts", "hungry"});
  CHECK_FALSE(it.user.sees("Stack"));
  it.user.click_on("Give it to");
  it.pick("colonist");
  it.expect("thoughts: [hungry]");
}

TEST_CASE("a character is given starting values and held thoughts") {
  Designer it({"characters", "colonist"});
  const std::string before = it.errors();
  it.pick_after("Starts", ui::Icon::add, "opinion(boris)");
  it.user.type("12");
  it.expect("opinion(boris): 12");
  it.user.click(it.user.place_after("Thoughts", ui::Icon::add));
  CHECK_FALSE(it.user.sees("insulted"));
  it.user.click_on("hungry");
  it.expect("thoughts: [hungry]");
  CHECK(it.errors() == before);
}

TEST_CASE("a thought is remembered about whom the event names, and forgotten") {
  Designer it({"rules", "react"});
  it.add_step("remember");
  it.expect("{remember: blank}");
  it.user.click_on("blank");
  CHECK_FALSE(it.user.sees("hungry"));
  it.user.click_on("insulted");
  it.expect("{remember: {insulted: by}}");
  it.add_step("forget");
  it.user.click_on("+ About someone");
  it.expect("{forget: {blank: by}}");
  it.user.click_on(ui::Icon::close);
  it.expect("{forget: blank}");
}

TEST_CASE("someone is chosen, written about, and told of to all who are near") {
  Designer it({"rules", "react"});
  it.add_step("choose");
  it.fill("As", "pal");
  it.pick_after("Among", ui::Icon::add, "colonist");
  it.fill("Within", "10");
  it.pick_after("Where", ui::Icon::down, "not pal.asleep");
  it.fill("Best", "opinion(pal)");
  it.expect("{as: pal, among: colonist, within: 10, where: not pal.asleep, best: opinion(pal)}");

  it.add_step("set");
  it.user.click(it.user.place_of(ui::Icon::down, -1));
  it.pick("sees(pal)");
  it.expect("{set: {sees(pal): true}}");

  it.add_step("send");
  it.user.click_on(ui::Icon::more, -1);
  it.user.click_on("\u201Cto\u201D");
  it.user.click_on("Many");
  it.user.click_on(ui::Icon::down, -1);
  it.pick("other.sees(self)");
  it.expect("to: {as: other, within: 10, where: other.sees(self)}");
  CHECK_THAT(it.errors(), !Catch::Contains("pal") && !Catch::Contains("other"));
}

TEST_CASE("every test that is suggested for a search is valid") {
  Inspected rule(std::string(colony_catalog)
                     .replace(colony_catalog.find("{once: true}"), 12,
                              "{every: 1h, steps: [{choose: {as: pal}}]}"),
                 {"rules", "brood"});
  const std::string before = rule.errors();
  const Address where = rule.workspace.selection / "steps" / std::size_t{0} / "choose" / "where";
  const auto tests =
      suggestions_for(rule.workspace.snapshot(), where, compiler::catalog::condition_shape);
  CHECK(std::ranges::count(tests, "pal.insulted(self) > 0") == 1);
  std::string all = "asleep";
  for (const std::string& test : tests) all += " and " + test;
  rule.apply({"Pick", {EditFile{where.file, edit::Set{where.path, edit::scalar(all)}}}});
  CHECK(rule.errors() == before);
}

TEST_CASE("a rule is given an average, a cooldown and a pick with a weight") {
  Designer it({"rules", "brood"});
  it.fill("Average", "4d");
  it.fill("Cooldown", "20s");
  it.expect("average: 4d, cooldown: 20s");
  it.add_step("pick");
  it.user.click_on("+ Add a weight");
  it.fill("Weight", "owes + 2");
  it.expect("weight: owes + 2");
}

TEST_CASE("a use is limited by distance") {
  Designer it({"scripts", "nap"});
  it.user.click_on(ui::Icon::more);
  it.user.click_on("\u201Cwithin\u201D");
  it.user.type("50");
  it.expect("{use: rest, within: 50}");
}

TEST_CASE("a role prefers someone who is near") {
  Designer it({"goals", "talk"});
  const std::string before = it.errors();
  it.fill("Within", "8", -1);
  it.user.click_on("the first spawned", -1);
  it.user.type("opinion(host)");
  it.expect("guest: {script: nap, within: 8, best: opinion(host)}");
  CHECK(it.errors() == before);
}

TEST_CASE("a fact is made one about a pair") {
  Designer it({"facts", "owes"});
  it.user.click_on("character");
  it.user.click_on("relationship");
  it.expect("{type: integer, scope: relationship}");
}

}  // namespace
}  // namespace mien::editor::forms
