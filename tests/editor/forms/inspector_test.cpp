#include <array>
#include <string>

#include "editor/forms/fields.hpp"
#include "editor/forms/type_changes.hpp"
#include "tests/editor/forms/inspected.hpp"

namespace mien::editor::forms {
namespace {

using compiler::Type;
using ui::Key;

constexpr std::string_view tired_catalog = R"(languages: [en, de]
axes:
  sleep:
    kind: need
    range: [0, 100]
    rate: 2 # Slow.
    bands:
      - {id: awake, range: [0, 50], mention: never}
      - {id: tired, range: [50, 100], text: yawns}
traits:
  lazy: {axes: {sleep: {rate_scale: 2}}}
)";

constexpr std::size_t second = 1;

TEST_CASE("a change of type keeps what still fits, and leaves no problem") {
  const auto [before, name, after] = GENERATE(table<std::string, std::string, std::string>({
      {"bool", "point", "point"},
      {"bool", "choice", "{choice: [first, second]}"},
      {"{type: number, range: [0, 5], default: 2}", "integer",
       "{type: integer, range: [0, 5], default: 2}"},
      {"{type: number, range: [0, 5], default: 2, note: n}", "text", "{type: text, note: n}"},
      {"{type: bool, scope: world}", "choice", "{scope: world, choice: [first, second]}"},
      {"{choice: [a, b], default: b}", "bool", "{type: bool}"},
  }));
  Inspected fact("facts:\n  f: " + before + "\n", {"facts", "f"});
  const Address& address = fact.workspace.selection;
  fact.document.apply(retyping(address, fact.workspace.snapshot().find(address), name));
  fact.user.settle();
  CHECK(fact.text() == "facts:\n  f: " + after + "\n");
  CHECK(fact.caught_up().snapshot->problems.empty());
}

TEST_CASE("a verb's gate is checked as it is typed") {
  Inspected verb("facts: {wet: bool}\nverbs:\n  race: {text: race, params: {n: number}}\n",
                 {"verbs", "race"});
  const auto problems = [&] {
    return verb.caught_up().snapshot->problems_at(verb.workspace.selection / "when", true).size();
  };
  verb.focus({"when"});
  verb.user.type("not we");
  CHECK(problems() == 1);
  verb.user.type("t");
  CHECK(problems() == 0);
  CHECK(verb.has("when: not wet"));
}

TEST_CASE("whatever is typed is written at once, and is one step of undo") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.focus({"rate"});
  sleep.user.press(Key::backspace);
  sleep.user.type("fast");
  CHECK(sleep.has("rate: fast # Slow."));
  sleep.document.undo();
  CHECK(sleep.text() == tired_catalog);
}

TEST_CASE("a fix that lands on the field being typed in is not written over") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.focus({"bands", second, "range", std::size_t{0}});
  sleep.user.type("60");
  sleep.user.settle();
  const auto snapshot = sleep.caught_up().snapshot;
  const Fix gap_closed = snapshot->problems.at(0).diagnostic.fix.value();
  sleep.document.apply({"Fix", {ApplyFix{gap_closed, snapshot->revision}}});
  sleep.user.settle();
  sleep.user.press(Key::enter);
  CHECK(sleep.text() == tired_catalog);
}

TEST_CASE("a cleared field loses its key when it is left") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.focus({"rate"});
  sleep.user.press(Key::backspace);
  sleep.user.press(Key::tab);
  CHECK_FALSE(sleep.has("rate:"));
  sleep.user.type("0.2");
  CHECK(sleep.has("hysteresis: 0.2"));
}

TEST_CASE("a bare text keeps what was typed in it, even while snapshots lag") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.focus({"bands", second, "text", "en"});
  sleep.lags = GENERATE(false, true);
  sleep.user.type("nods");
  sleep.user.press(Key::tab);
  sleep.user.type("nickt");
  CHECK(sleep.has("text: {en: nods, de: nickt}"));
}

TEST_CASE("the name renames on finishing, and typing goes on under the new name") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.user.click({100, 25});
  sleep.user.press('A', test::Harness::ctrl);
  sleep.user.type("rest");
  CHECK(sleep.text() == tired_catalog);
  sleep.lags = GENERATE(false, true);
  sleep.user.press(Key::tab);
  sleep.user.type("5");
  sleep.lags = false;
  sleep.user.settle();
  CHECK(sleep.workspace.selection.path == edit::Path{"axes", "rest"});
  CHECK(sleep.has("{rest: {rate_scale"));
  CHECK(sleep.has("range: [5, 100]"));
  CHECK_FALSE(sleep.has("sleep"));
}

TEST_CASE("a drag on the ruler is one step of undo") {
  Inspected sleep(tired_catalog, {"axes", "sleep"});
  sleep.user.drag({400, 100}, {200, 100});
  const auto& bands = sleep.caught_up().snapshot->model.axes.front().bands;
  CHECK(bands[0].max() < 30);
  CHECK(bands[1].min() == bands[0].max());
  sleep.document.undo();
  CHECK(sleep.text() == tired_catalog);
}

TEST_CASE("a rate scale is split into one for rising and one for falling, and removed") {
  Inspected trait(
      "axes: {rest: {kind: need, range: [0, 9]}}\ntraits: {tireless: {axes: {rest: {rate_scale: "
      "0.5}}}}\n",
      {"traits", "tireless"});
  trait.user.click(trait.user.place_after("0.5", ui::Icon::add));
  CHECK(trait.has("rate_scale: {up: 0.5, down: 0.5}"));
  trait.user.click_on("0.5", 1);
  trait.user.press('A', test::Harness::ctrl);
  trait.user.type("2");
  CHECK(trait.has("rate_scale: {up: 0.5, down: 2}"));
  CHECK(trait.errors().empty());
  trait.user.click_on(ui::Icon::close);
  CHECK_FALSE(trait.has("rate_scale"));
}

TEST_CASE("an unknown key can be corrected") {
  Inspected lazy("traits: {lazy: {remark: hello}}\n", {"traits", "lazy"});
  lazy.focus({"remark"});
  lazy.user.type("note");
  lazy.user.press(Key::enter);
  CHECK(lazy.text() == "traits: {lazy: {note: hello}}\n");
}

TEST_CASE("a shape that has no form of its own can be edited to any depth") {
  static constexpr Shape waits{
      .type = Type::map, .key = &compiler::id_shape, .item = &compiler::duration_shape};
  static constexpr std::array forms{&compiler::duration_shape, &waits};
  static constexpr Shape either{.type = Type::one_of, .alternatives = forms};
  static constexpr Field wait{.key = "wait", .shape = &either};
  static constexpr Field span{.key = "span", .shape = &compiler::range_shape};
  static constexpr std::array fields{&wait, &span};
  static constexpr Shape step{.type = Type::record, .fields = fields};
  static constexpr Shape steps{.type = Type::list, .item = &step};

  Inspected script("steps: [{wait: 1s}, {wait: {rain: 2s}}]\n", {"steps"}, &steps);
  script.focus({second, "wait", "rain"});
  for (const std::string_view typed : {"3s", "4", "5"}) {
    script.user.press(Key::tab);
    script.user.type(typed);
  }
  CHECK(script.text() == "steps: [{wait: 1s}, {wait: {rain: 3s}, span: [4, 5]}]\n");
}

TEST_CASE("looking at a faulty catalog changes nothing") {
  constexpr std::string_view faulty = R"(languages: en
prompt: [1]
mien: x
stray: {a: [1, {b: c}]}
axes:
  a: 5
  b: {kind: [x], range: [1, 2, 3], bands: [~, 7, {range: [.nan, 1], text: [a]}]}
  c: {kind: trait, range: [5, 0], bands: [{id: p, range: [3, 3], text: {xx: [y]}}, {range: [9, 1]}]}
  d: &d {kind: mood, range: [-1e308, 1e308], rate: 1e308, bands: [{id: p, range: [0, 1e308]}]}
  e: {<<: *d, hysteresis: 1e308}
  f:
traits: {a: {axes: {a: 1, z: {oops: 1}}}, b: {axes: [a]}}
characters: {a: {is: a, traits: x, axes: [[a], ~], subject: [x], language: zz}}
targets: {a: {name: {}}}
phrasing: {xx: {sentence: "{"}, en: ~}
)";
  Inspected catalog(faulty, {});
  for (const char* section : {"axes", "traits", "characters", "targets", "phrasing"}) {
    for (const char* name : {"a", "b", "c", "d", "e", "f", "xx", "en", "player"}) {
      catalog.workspace.selection.path = {section, name};
      catalog.user.frames(2);
    }
  }
  CHECK(catalog.text() == faulty);
}

}  // namespace
}  // namespace mien::editor::forms
