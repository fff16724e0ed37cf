#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "compiler/history/history.hpp"
#include "compiler/state/axes.hpp"
#include "editor/document/live_document.hpp"
#include "editor/panels/outline_sections.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::outline {
namespace {

constexpr std::string_view outlined_catalog = R"(languages: [ru]
axes:
  fear:
    kind: mood
    range: [0, 10]
    bands: [{id: afraid, range: [0, 10], text: ДРОЖИТ}]
  thirst: {kind: need, range: [0, 10], note: Worse in Summer}
traits:
  hot_headed: {axes: {fear: {sensitivity: 2}}}
characters:
  mara: {axes: [fear], traits: [hot_headed]}
)";

constexpr std::string_view outlined_scenario = R"(cast: {mara: mara}
steps:
  - expect: mara.fear == afraid
)";

struct Outlined {
  explicit Outlined(std::string_view yaml = outlined_catalog) : document(written(yaml), {}) {}

  std::filesystem::path written(std::string_view yaml) const {
    folder.write("catalog.yaml", yaml);
    if (yaml == outlined_catalog) folder.write("night.scenario.yaml", outlined_scenario);
    return folder.path();
  }

  void settle() {
    REQUIRE(document.wait(std::chrono::minutes(1)));
    for (const Notice& notice : document.take_notices()) FAIL(notice.text);
    view = document.view();
    before = std::exchange(things, things_of(snapshot()));
  }

  void apply(Change change) {
    document.apply(std::move(change));
    settle();
  }

  [[nodiscard]] const Snapshot& snapshot() const { return *view.snapshot; }

  [[nodiscard]] const Thing& thing(std::string_view name) const {
    for (const Thing& one : things) {
      if (one.name == name) return one;
    }
    throw std::out_of_range(std::string(name) + " is not in the outline");
  }

  [[nodiscard]] std::string names() const {
    std::string all;
    for (const Thing& one : things) all += one.name + (one.written ? " " : "? ");
    return all;
  }

  test::ScratchFolder folder;
  LiveDocument document;
  DocumentView view = document.view();
  std::vector<Thing> things = things_of(snapshot());
  std::vector<Thing> before;
};

TEST_CASE("the outline lists what is written and what is built in") {
  CHECK(Outlined().names() == "fear thirst hot_headed mara player? ru? ");
}

TEST_CASE("whatever the outline adds or duplicates is free of problems") {
  Outlined open("characters: {joe: {values: {thrift: like}}}\n");
  int count = 0;
  for (const Section& section : sections()) {
    if (!section.names) continue;
    std::vector<Variety> varieties(section.editor.varieties.begin(),
                                   section.editor.varieties.end());
    if (varieties.empty()) varieties.emplace_back();
    for (const Variety& variety : varieties) {
      const std::string name = "élan_" + std::to_string(++count);
      open.apply(addition(section, name, variety.name, open.snapshot()));
      CHECK(open.thing(name).variety == variety.name);
      open.apply(duplication(open.thing(name), open.snapshot()));
      open.apply(duplication(open.thing(name), open.snapshot()));
      CHECK(open.thing(name + "_copy2").section == &section);
    }
  }
  CHECK(count == 23);
  CHECK(open.snapshot().model.axes.at(0).bands.size() == 3);
  for (const Problem& problem : open.snapshot().problems) FAIL(problem.diagnostic.message);
}

TEST_CASE("a duplicate has no former names or scales") {
  Outlined open("facts: {ore: {type: number, renamed_from: [rock], rescaled_from: [[0, 2]]}}\n");
  open.apply(duplication(open.thing("ore"), open.snapshot()));
  CHECK(open.snapshot().problems.empty());
  CHECK(open.snapshot().model.renamed.size() == 1);
  CHECK(open.snapshot().model.rescalings.size() == 1);
}

TEST_CASE("a new goal brings a script, is selected, and lacks only someone to value it") {
  Outlined open("mien: 1\n");
  const auto goals = std::find_if(sections().begin(), sections().end(), [](const Section& section) {
    return section.field.key == "goals";
  });
  open.apply(addition(*goals, "rich", "", open.snapshot()));
  CHECK(open.names() == "player? pursue_rich rich en? ");
  CHECK(next_selection(open.before, open.things, {}, true) == open.thing("rich").address);
  REQUIRE(open.snapshot().problems.size() == 1);
  CHECK(open.snapshot().problems.front().diagnostic.code == "unvalued-goal");
}

TEST_CASE("channels that are written as a list stay a list") {
  Outlined open("channels: [tail]\n");
  open.apply(addition(*open.thing("tail").section, "ears", "", open.snapshot()));
  open.apply(move(open.thing("ears"), open.thing("tail")));
  CHECK(open.snapshot().files.front()->source->text() == "channels: [ears, tail]\n");
}

TEST_CASE("an unreadable file is one problem, though others use the names in it") {
  Outlined open("characters: {mara: {traits: [hardy]}}\n");
  const std::string traits = (open.folder.path() / "traits.yaml").generic_string();
  open.apply({"Type", {ReplaceText{traits, "traits: {hardy: {}\n"}}});
  CHECK(open.names() == "mara player? en? ");
  REQUIRE(open.snapshot().problems.size() == 1);
  CHECK(open.snapshot().problems.front().diagnostic.code == "syntax");
}

TEST_CASE("a name is refused with its reason") {
  const Outlined open;
  const Section& axes = *open.thing("fear").section;
  for (const auto& [name, reason] : {std::pair{"", "needs a name"},
                                     {"bad mood", "Try bad_mood"},
                                     {"2nd", "starts with a letter"},
                                     {"fear", "The axis fear"},
                                     {"player", "The target player"},
                                     {"clock", "meaning of its own"}}) {
    CAPTURE(name);
    CHECK(name_fault(axes, name, open.snapshot()).find(reason) != std::string::npos);
  }
  CHECK(name_fault(axes, "眠気", open.snapshot()).empty());
  CHECK(name_fault(*open.thing("mara").section, "fear", open.snapshot()).empty());
}

TEST_CASE("a search finds names, notes and texts in any letter case") {
  const Outlined open;
  const std::vector<std::string> words = words_of(open.things, open.snapshot());
  for (const auto& [query, expected] :
       {std::pair{"дрожит", "fear"}, {"SUMMER", "thirst"}, {"Hot headed", "hot_headed"}}) {
    std::string found;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (words[at].find(folded(query)) != std::string::npos) found += open.things[at].name;
    }
    CHECK(found == expected);
  }
}

TEST_CASE("each place that refers to a thing is listed") {
  const Outlined open;
  CHECK(places_that_refer(open.thing("fear"), open.snapshot()) ==
        std::vector<std::string>{"catalog.yaml, line 9", "catalog.yaml, line 11",
                                 "night.scenario.yaml, line 3"});
  CHECK(places_that_refer(open.thing("thirst"), open.snapshot()).empty());
}

TEST_CASE("the selection follows a rename, a deletion and an undo, and stays on a move") {
  Outlined open;
  const Address fear = open.thing("fear").address;
  const Address thirst = open.thing("thirst").address;
  const Address mara = open.thing("mara").address;
  const auto next = [&](const Address& selection, bool follow) {
    return next_selection(open.before, open.things, selection, follow).value_or(selection);
  };

  open.apply({"Rename", {Rename{fear, "dread"}}});
  CHECK(next(fear, false) == open.thing("dread").address);
  CHECK(next(mara, false) == mara);

  open.apply(move(open.thing("dread"), open.thing("thirst")));
  CHECK(open.names().starts_with("thirst dread "));
  CHECK(next(thirst, false) == thirst);

  open.apply({"Delete", {EditFile{thirst.file, edit::Erase{thirst.path}}}});
  CHECK(next(thirst, false) == open.thing("dread").address);
  open.document.undo();
  open.settle();
  CHECK(next(mara, true) == thirst);

  open.apply({"Note", {EditFile{mara.file, edit::Set{mara.path / "note", edit::scalar("Hm")}}}});
  CHECK(next(thirst, true) == mara);
  open.apply({"Delete", {EditFile{mara.file, edit::Erase{mara.path}}}});
  CHECK(next(mara, false).path.empty());
}

}  // namespace
}  // namespace mien::editor::outline
