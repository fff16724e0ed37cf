#include <filesystem>
#include <functional>

#include "editor/forms/completion.hpp"
#include "editor/forms/example_texts.hpp"
#include "editor/panels/outline_sections.hpp"
#include "editor/ui/text_search.hpp"
#include "tests/editor/forms/inspected.hpp"

namespace mien::editor::forms {
namespace {

constexpr std::string_view inn_with_a_script = R"(
axes:
  hunger:
    kind: need
    range: [0, 100]
    bands: [{id: fed, range: [0, 50], mention: never}, {id: famished, range: [50, 100], text: x}]
facts: {is_hurt: {type: bool}}
traits: {hardy: {}}
events: {hit: {params: {hunter: target}}}
scripts:
  eat:
    event: hit
    when: is_hurt
    steps:
      - {repeat: [{wait: 17m}, {wait: 2m}], times: 2}
characters: {joe: {scripts: [eat]}}
)";

}  // namespace

TEST_CASE("a condition is offered the names that fit where it is typed") {
  Inspected open(inn_with_a_script, {"scripts", "eat"});
  const auto offered = [&](std::string_view before) {
    std::string all;
    for (const auto& word :
         completions_for(open.workspace.snapshot(), open.workspace.selection / "when", before)
             .words)
      all += word.text + ' ';
    return all;
  };
  CHECK(offered("not hu") == "hunter hunger is_hurt ");
  CHECK(offered("hunter.hun") == "hunger ");
  CHECK(offered("hunger >= ") == "fed famished ");
  CHECK(offered("hunter.hunger==fa") == "famished ");
  CHECK(offered("has(") == "hardy ");
  for (const char* before : {"", "hunger", "hunger > 5", "is_hurt and ", "name == 'hu"})
    CHECK(offered(before).empty());
}

TEST_CASE("Tab, the arrows and a click take a completion, and Escape only closes the list") {
  Inspected open(inn_with_a_script, {"scripts", "eat"});
  open.focus({"when"});
  open.user.type("hung");
  open.user.press(ui::Key::tab);
  open.user.type(" == ");
  open.user.press(ui::Key::down);
  open.user.press(ui::Key::enter);
  open.user.type(" or has(");
  open.user.click_on("hardy");
  open.user.type(") or is_h");
  open.user.press(ui::Key::escape);
  open.user.type("urt");
  CHECK(open.has("when: hunger == famished or has(hardy) or is_hurt\n"));
  CHECK(open.errors().empty());
  open.user.press(ui::Key::tab);
  open.user.type("3h");
  CHECK(open.has("or is_hurt\n"));
}

TEST_CASE("a form holds still while a problem comes and goes under the keys") {
  Inspected open(inn_with_a_script, {"scripts", "eat"});
  const float at_rest = open.user.place_of("Cooldown").y;
  open.focus({"when"});
  open.user.type("nonsense");
  CHECK_FALSE(open.errors().empty());
  CHECK(open.user.place_of("Cooldown").y == at_rest);
  open.user.press(ui::Key::enter);
  const float with_problem = open.user.place_of("Cooldown").y;
  CHECK(with_problem > at_rest);

  open.focus({"when"});
  open.user.type("is_hurt");
  CHECK(open.errors().empty());
  CHECK(open.user.place_of("Cooldown").y == with_problem);
}

TEST_CASE("a click on a step's tag folds its steps, and going to one of them unfolds them") {
  Inspected open(inn_with_a_script, {"scripts", "eat"});
  open.user.click_on("repeat");
  CHECK(open.user.sees("2 steps folded"));
  CHECK_FALSE(open.user.sees("17m"));
  open.focus({"steps", std::size_t{0}, "repeat", std::size_t{1}});
  CHECK(open.user.sees("17m"));
}

TEST_CASE("new things have no warning in a catalog with many languages") {
  const test::ScratchFolder folder;
  std::filesystem::copy(MIEN_SOURCE_DIR "/samples/village", folder.path());
  LiveDocument document(folder.path(), {});
  for (const outline::Section& section : outline::sections()) {
    if (!section.names) continue;
    const std::string name = "new_" + std::string(section.noun);
    const auto& varieties = section.editor.varieties;
    document.apply(outline::addition(section, name, varieties.empty() ? "" : varieties.back().name,
                                     *document.view().snapshot));
    REQUIRE(document.wait(std::chrono::minutes(1)));
  }
  const DocumentView view = document.view();
  CHECK(view.snapshot->model.names.find(compiler::catalog::NameKind::remark, "new_remark"));
  for (const Problem& problem : view.snapshot->problems) FAIL_CHECK(problem.diagnostic.message);
}

TEST_CASE("an example's copies in other languages go when its text is written") {
  Inspected open("languages: [en, de]\nverbs: {race: {text: {en: race, de: race}}}\n",
                 {"verbs", "race"});
  open.focus({"text", "en"});
  open.user.type("run a race");
  CHECK(open.has("{text: run a race}"));
  CHECK(open.caught_up().snapshot->problems.at(0).diagnostic.code == "missing-language");
}

TEST_CASE("translations that equal their source stay when it is reworded") {
  Inspected open("languages: [en, de]\nverbs: {hail: {text: {en: Taxi, de: Taxi}}}\n",
                 {"verbs", "hail"});
  open.focus({"text", "en"});
  open.user.type("Cab");
  CHECK(open.has("{text: {en: Cab, de: Taxi}}"));
}

TEST_CASE("each text that a new thing starts with is known as an example") {
  Inspected open("languages: [en, de]\n", {});
  std::size_t texts = 0;
  const std::function<void(const edit::Value&, const edit::Path&)> visit =
      [&](const edit::Value& value, const edit::Path& path) {
        for (std::size_t at = 0; at < value.items.size(); ++at) {
          const bool is_map = value.kind == edit::Value::Kind::map;
          const edit::Path below = is_map ? path / value.keys[at] : path / at;
          visit(value.items[at], below);
          if (!is_map || value.keys[at] != "text") continue;
          CHECK(is_example_text(below, value.items[at].items.at(0).text));
          CHECK_FALSE(is_example_text(below, "Hm."));
          ++texts;
        }
      };
  for (const outline::Section& section : outline::sections()) {
    if (!section.names) continue;
    const auto& varieties = section.editor.varieties;
    visit(
        outline::example_thing(section, "sore_feet", varieties.empty() ? "" : varieties.back().name,
                               open.workspace.snapshot()),
        {std::string(section.field.key), "sore_feet"});
  }
  CHECK(texts == 5);
}

TEST_CASE("a new goal gets someone who values it, where nobody has values yet") {
  Inspected open("characters: {joe: {}}\n", {});
  open.apply(outline::addition(*compiler::catalog::find_section("goals"), "rich", "",
                               open.workspace.snapshot()));
  CHECK(open.workspace.snapshot().problems.empty());
}

TEST_CASE("a text is found in any letter case, at its own bytes") {
  CHECK(ui::matches_in("Ёж, ёЖ aaa", "ёж") == std::vector<ui::Match>{{0, 4}, {6, 10}});
  CHECK(ui::matches_in("aaa", "aa").size() == 1);
  CHECK(ui::matches_in("aaa", "").empty());
}

}  // namespace mien::editor::forms
