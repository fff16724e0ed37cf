#include <set>

#include "compiler/catalog/catalog.hpp"
#include "editor/document/rename.hpp"
#include "editor/document/source_draft.hpp"
#include "editor/playground/scenario_file.hpp"
#include "tests/editor/playground/playing.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace mien;
using namespace mien::editor;
using namespace mien::test;
using namespace std::chrono_literals;

namespace {

/// The inn, opened as a folder or as one file.
struct OpenInn {
  explicit OpenInn(std::string_view opened = "inn")
      : file(document_name(folder.write("inn/inn.yaml", inn_catalog))),
        document(folder.path() / opened, {folder.path() / "recovery", [] {}}) {}

  DocumentView settled() {
    REQUIRE(document.wait(60s));
    return document.view();
  }
  std::string text() { return std::string(settled().snapshot->file(file)->source->text()); }

  ScratchFolder folder;
  std::string file;
  LiveDocument document;
};

}  // namespace

TEST_CASE("a scenario is saved where it finds its catalog, and its name is then taken") {
  const auto [opened, expected] =
      GENERATE(table<std::string, std::string>({{"inn", "inn/朝 #1.scenario.yaml"},
                                                {"inn/", "inn/scenarios/朝 #1.scenario.yaml"},
                                                {"inn/inn.yaml", "inn/朝 #1.scenario.yaml"}}));
  CAPTURE(opened);
  OpenInn inn(opened);
  std::filesystem::create_directories((inn.folder.path() / expected).parent_path());
  const auto snapshot = inn.settled().snapshot;
  Playground playground(snapshot->playable, "mara");
  drag(playground, "trust", {-7});

  const ScenarioPlace place = place_scenario(*snapshot, " 朝 #1.scenario.yaml");
  CHECK_FALSE(place.taken);
  save_scenario(playground, place, inn.document);
  CHECK(place_scenario(*inn.settled().snapshot, "朝 #1").taken);
  inn.document.save();
  CHECK(inn.settled().modified.empty());
  CHECK(scenario_faults(inn.folder.path() / expected).empty());
}

TEST_CASE("a scenario's name must be one file's name on every system") {
  OpenInn inn;
  const std::string name = GENERATE(as<std::string>(), "", "  ", "a/b", "a:b", ".a", "a\nb", "Nul",
                                    std::string(300, 'a'));
  const ScenarioPlace place = place_scenario(*inn.settled().snapshot, name);
  CHECK_FALSE(place.fault.empty());
  CHECK(place.path.empty());
}

TEST_CASE("a view that lags behind the typing does not replace it") {
  OpenInn inn;
  SourceDraft draft;
  DocumentView lagging = inn.settled();
  CHECK(draft.catch_up(lagging, inn.file) != nullptr);
  CHECK(draft.catch_up(lagging, inn.file) == nullptr);

  draft.type(inn.document, inn.file, "# a", 0);
  lagging = inn.settled();
  draft.type(inn.document, inn.file, "# ab", 0.1);
  lagging.busy = true;
  CHECK(draft.catch_up(lagging, inn.file) == nullptr);
  const ParsedFile* fresh = draft.catch_up(inn.settled(), inn.file);
  REQUIRE(fresh != nullptr);
  CHECK(fresh->source->text() == "# ab");

  inn.document.undo();
  fresh = draft.catch_up(inn.settled(), inn.file);
  REQUIRE(fresh != nullptr);
  CHECK(fresh->source->text() == inn_catalog);
}

TEST_CASE("a pause or a jump of the cursor ends a step of undo") {
  OpenInn inn;
  SourceDraft draft;
  draft.type(inn.document, inn.file, "# a", 0);
  draft.type(inn.document, inn.file, "# ab", 0.5);
  draft.type(inn.document, inn.file, "# abc", 5);
  draft.end_gesture();
  draft.type(inn.document, inn.file, "# abcd", 5.1);
  for (const std::string_view before : {std::string_view("# abc"), {"# ab"}, inn_catalog}) {
    inn.document.undo();
    CHECK(inn.text() == before);
  }
}

TEST_CASE("a saved axis's old name is listed in the rename's step of undo, until it is back") {
  OpenInn inn;
  const auto rename = [&](const std::string& from, const std::string& to) {
    const AskedRename asked{{{inn.file, {"axes", from}}, to}, inn.document.new_gesture()};
    inn.document.apply({"Rename", {asked.rename}, asked.gesture});
    return keeping_saved_values(*inn.settled().snapshot, asked);
  };
  inn.document.apply(rename("hunger", "appetite").value());
  CHECK(inn.text().find("renamed_from: [hunger]") != std::string::npos);
  inn.document.undo();
  CHECK(inn.text() == inn_catalog);
  inn.document.redo();

  inn.document.apply(rename("appetite", "craving").value());
  CHECK(inn.text().find("renamed_from: [hunger, appetite]") != std::string::npos);
  (void)rename("craving", "appetite");
  CHECK(inn.text().find("renamed_from: [hunger]") != std::string::npos);
  (void)rename("appetite", "hunger");
  CHECK(inn.text() == inn_catalog);

  CHECK_FALSE(rename("hunger", "trust"));
  inn.document.apply({"Edit", {ReplaceText{inn.file, inn_with("rate: 8", "persist: false")}}});
  CHECK_FALSE(rename("hunger", "appetite"));
}

TEST_CASE("whatever saves name gets its old name listed, so that the update loses nothing") {
  constexpr std::string_view named = R"(targets: {tom: {name: Tom}, well: }
traits: {shy: {}}
axes: {cheer: {kind: mood, range: [0, 1]}}
facts:
  wet: bool
  tool: {choice: [hoe, rake]}
  spare: {choice: [hoe, rake]}
events:
  tolled:
  met: {params: {mood: {choice: [glad, sad]}}}
rules: {gift: {when: wet and tool == spare, once: true, steps: [{set: {tool: rake}}]}}
scripts: {idle: {steps: [{send: tolled, to: tom}, {until: gait == afoot and tool == rake}]}}
machines: {gait: {states: {afoot: }}}
objects: {bench: {}}
goals: {rest: {script: idle}}
characters:
  tom: {traits: [shy]}
)";
  const auto [path, old] = GENERATE(table<edit::Path, std::string>({
      {{"axes", "cheer"}, "cheer"},
      {{"targets", "well"}, "well"},
      {{"traits", "shy"}, "shy"},
      {{"facts", "wet"}, "wet"},
      {{"facts", "tool"}, "tool"},
      {{"facts", "tool", "choice", std::size_t{1}}, "rake"},
      {{"events", "tolled"}, "tolled"},
      {{"events", "met", "params", "mood", "choice", std::size_t{0}}, "glad"},
      {{"rules", "gift"}, "gift"},
      {{"scripts", "idle"}, "idle"},
      {{"machines", "gait"}, "gait"},
      {{"machines", "gait", "states", "afoot"}, "afoot"},
      {{"objects", "bench"}, "bench"},
      {{"goals", "rest"}, "rest"},
      {{"characters", "tom"}, "tom"},
  }));
  INFO(old);
  OpenInn inn;
  inn.document.apply({"Edit", {ReplaceText{inn.file, std::string(named)}}});
  const auto shipped = inn.settled().snapshot;
  const auto effects = [&] {
    const auto now = inn.settled().snapshot;
    REQUIRE(!now->blob.empty());
    std::set<compiler::SaveChange::Effect> all;
    for (const auto& change :
         compiler::diff_saves(*Catalog::open(shipped->blob), *Catalog::open(now->blob))) {
      all.insert(change.effect);
    }
    all.erase(compiler::SaveChange::Effect::renamed);
    return all;
  };
  Address thing{inn.file, path};
  std::string before = old;
  for (const std::string& name : {std::string("second"), std::string("third"), old}) {
    const AskedRename asked{{thing, name}, inn.document.new_gesture(), before};
    inn.document.apply({"Rename", {asked.rename}, asked.gesture});
    if (before == old) {
      CHECK(inn.text().find(old) == std::string::npos);
      CHECK(effects().contains(compiler::SaveChange::Effect::orphaned));
    }
    inn.document.apply(keeping_saved_values(*inn.settled().snapshot, asked).value());
    INFO(inn.text());
    CHECK(effects().empty());
    if (std::holds_alternative<std::string>(thing.path.back())) thing.path.back() = name;
    before = name;
  }
  CHECK(inn.text().find("renamed_from: [second, third]") != std::string::npos);
}

TEST_CASE("a rename leaves alone the steps that play another catalog") {
  OpenInn inn;
  const std::string name = document_name(inn.folder.path() / "inn/patch.scenario.yaml");
  const auto scenario = [](const std::string& axis) {
    return "cast: {mara: mara}\nsteps:\n  - reload: broken.mien\n    refused: true\n"
           "  - set: {mara." +
           axis + ": 1}\n  - reload: ../next\n  - set: {mara.hunger: 2}\n";
  };
  inn.document.apply({"Add", {ReplaceText{name, scenario("hunger")}}});
  inn.document.apply({"Rename", {Rename{{inn.file, {"axes", "hunger"}}, "appetite"}}});
  CHECK(inn.settled().snapshot->file(name)->source->text() == scenario("appetite"));
}
