#include "editor/document/rename.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "compiler/text/files.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/edit/parsed_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

namespace fs = std::filesystem;
using editor::Rename;
using editor::Snapshot;

/// As much of one as a rename reads.
Snapshot snapshot_of(const fs::path& folder) {
  Snapshot snapshot;
  compiler::Report report;
  std::vector<const compiler::yaml::Node*> roots;
  for (const auto list : {compiler::catalog_files, compiler::scenario_files}) {
    for (const fs::path& path : list(folder)) {
      auto source = std::make_shared<const compiler::Source>(path.generic_string(), contents(path));
      const bool is_scenario = compiler::is_scenario_name(path);
      snapshot.files.push_back(std::make_shared<editor::ParsedFile>(editor::ParsedFile{
          source, compiler::yaml::Tree::parse(*source, report), {}, is_scenario}));
      if (!is_scenario) roots.push_back(&snapshot.files.back()->tree.root());
    }
  }
  snapshot.model = compiler::catalog::build_model(roots, report);
  snapshot.playable = *playtest::CompiledCatalog::open(emit_blob(snapshot.model));
  return snapshot;
}

void rename_on_disk(const fs::path& folder, const Rename& rename) {
  const Snapshot snapshot = snapshot_of(folder);
  const std::vector<compiler::Edit> edits = editor::plan_rename(snapshot, rename);
  for (const auto& file : snapshot.files) {
    std::vector<compiler::Edit> own;
    std::copy_if(edits.begin(), edits.end(), std::back_inserter(own),
                 [&](const compiler::Edit& one) { return one.span.source == file->source.get(); });
    if (own.empty()) continue;
    compiler::write_file(file->source->name(), compiler::edit::patched(*file->source, own));
  }
}

void require_scenarios_pass(const fs::path& folder) {
  playtest::CatalogShelf shelf;
  REQUIRE_FALSE(compiler::scenario_files(folder).empty());
  for (const fs::path& path : compiler::scenario_files(folder)) {
    INFO(contents(path));
    const playtest::ScenarioFile file = playtest::load_scenario(path, shelf);
    REQUIRE((file.diagnostics.empty() ? "" : file.diagnostics.front().message).empty());
    int failures = 0;
    playtest::play(file.scenario.value(), [&](const playtest::Record& record) {
      failures += playtest::fails_test(record) ? 1 : 0;
    });
    REQUIRE(failures == 0);
  }
}

TEST_CASE("the village plays as before with each of its names changed") {
  const ScratchFolder folder;
  fs::copy(fs::path(MIEN_SOURCE_DIR) / "samples/village", folder.path(),
           fs::copy_options::recursive);
  const Snapshot original = snapshot_of(folder.path());
  const compiler::catalog::Model& model = original.model;
  std::vector<editor::Address> things;
  for (const auto& axis : model.axes) {
    for (const auto& band : axis.bands) things.push_back(editor::address_of(*band.node));
    things.push_back(editor::address_of(*axis.name.node));
  }
  for (const auto& trait : model.traits) things.push_back(editor::address_of(*trait.name.node));
  for (const auto& fact : model.facts) things.push_back(editor::address_of(*fact.name.node));
  for (const auto& one : model.characters) things.push_back(editor::address_of(*one.name.node));
  for (const auto& verb : std::span(model.verbs).subspan(1)) {
    things.push_back(editor::address_of(*verb.name.node));
  }
  for (const auto& target : std::span(model.targets).subspan(1)) {
    things.push_back(editor::address_of(*target.id.node));
  }

  for (std::size_t i = 0; i < things.size(); ++i) {
    const std::string name = "名前" + std::to_string(i) + "_";
    rename_on_disk(folder.path(), {things[i], name});
    REQUIRE(contents(things[i].file).find(name) != std::string::npos);
    require_scenarios_pass(folder.path());
  }
}

constexpr std::string_view rename_catalog = R"(axes:
  trust:
    kind: relationship
    range: [0, 2]
    bands: &two
      - {id: low, range: [0, 1], mention: never}
      - {id: high, range: [1, 2], mention: never}
  fear: {kind: mood, range: [0, 2], bands: *two}
traits:
  shy: {axes: {'trust': {sensitivity: 2}}}
  fear: {}
targets: {tom: {name: Tom}}
characters:
  base: {traits: [&shy shy], note: *shy}
  bold: {is: "base", traits: [*shy], without: [fear]}
)";

constexpr std::string_view rename_scenario =
    R"yaml(cast: {trust: base, b: {character: bold, traits: [shy]}}
steps:
  - set: {trust.trust("tom"): 0, "b.tru\x73t(tom)": 0}
  - expect: >-
      trust.trust(tom) in low..high
      and low == trust.fear
  - expect: {trust: {bands: {trust(tom): low, fear: low}}}
    toward: tom
)yaml";

struct RenameFolder {
  RenameFolder() {
    folder.write("c.yaml", rename_catalog);
    folder.write("s.scenario.yaml", rename_scenario);
  }
  void rename(const std::string& steps, const std::string& name) const {
    rename_on_disk(folder.path(), {{(folder.path() / "c.yaml").generic_string(), at(steps)}, name});
  }
  [[nodiscard]] std::string refusal(const std::string& steps, const std::string& name) const {
    try {
      rename(steps, name);
    } catch (const compiler::edit::Refusal& refusal) {
      return refusal.what();
    }
    return {};
  }
  ScratchFolder folder;
};

TEST_CASE("a rename changes what refers to the thing, and nothing that is only spelt alike") {
  struct Example {
    std::string thing;
    std::string name;
    std::vector<std::string> results;
  };
  const std::vector<Example> examples{
      {"axes trust",
       "faith",
       {"{'faith': {", "{trust: base", "trust.faith(\"tom\")", "\"b.faith(tom)\"",
        "trust.faith(tom) in low..high\n      and", "{trust: {bands: {faith(tom)"}},
      {"axes trust bands 0",
       "in",
       {"in \"in\"..high", "\"in\" == trust.fear", "(tom): in, fear: in}"}},
      {"axes fear bands 0",
       "null",
       {"{id: low,", "in low..high", "null == trust.fear", "low, fear: \"null\"}"}},
      {"axes fear", "dread", {"without: [fear, dread]", "  fear: {}", "trust.dread"}},
      {"traits shy", "coy", {"[&shy coy], note: shy}", "traits: [*shy]", "traits: [coy]"}},
      {"targets tom",
       "ann",
       {"{ann: {name: Tom", "(\"ann\")", "(ann) in", "(ann): low", "toward: ann"}},
      {"characters base", "root", {"is: \"root\"", "{trust: root,"}},
  };
  for (const Example& example : examples) {
    const RenameFolder files;
    files.rename(example.thing, example.name);
    const std::string text = files.folder.read("c.yaml") + files.folder.read("s.scenario.yaml");
    for (const std::string& result : example.results) {
      INFO(result << " in\n" << text);
      CHECK(text.find(result) != std::string::npos);
    }
    require_scenarios_pass(files.folder.path());
  }
}

TEST_CASE("a fact is renamed in characters, writes, conditions and expectations") {
  const RenameFolder files;
  files.folder.write("c.yaml", R"(axes: {trust: {kind: relationship, range: [0, 1]}}
targets: {wolf: {}}
facts: {wet: {type: bool}, rival: {type: target}}
characters: {base: {facts: {wet: true, rival: wolf}}}
)");
  files.folder.write("s.scenario.yaml", R"(cast: {a: base}
steps:
  - set: {a.wet: false, a.rival: wolf}
  - expect: not a.wet and since(a.wet) < 1h and a.trust(rival) < 1 and a.rival == wolf
  - expect: {a: {facts: {wet: false, rival: wolf}}}
)");
  for (const std::string thing : {"facts wet", "facts rival", "targets wolf"}) {
    const std::string old = thing.substr(thing.find(' ') + 1);
    files.rename(thing, "x" + std::to_string(old.size()));
    CHECK((files.folder.read("c.yaml") + files.folder.read("s.scenario.yaml")).find(old) ==
          std::string::npos);
    require_scenarios_pass(files.folder.path());
  }
}

TEST_CASE("a rename leaves the scenarios of other catalogs alone") {
  const RenameFolder files;
  const std::string play = "\ncast: {a: base}\n";
  files.folder.write("inline.scenario.yaml", "catalog: {characters: {base: {}}}" + play);
  files.folder.write("other.scenario.yaml", "catalog: ../other" + play);
  files.folder.write("in/file.scenario.yaml", "catalog: ../c.yaml" + play);
  files.rename("characters base", "root");
  CHECK(files.folder.read("inline.scenario.yaml").ends_with(play));
  CHECK(files.folder.read("other.scenario.yaml").ends_with(play));
  CHECK(files.folder.read("in/file.scenario.yaml").ends_with("{a: root}\n"));
}

TEST_CASE("renaming the second of two things with one name leaves the references to the first") {
  const RenameFolder files;
  const fs::path second = files.folder.write("d.yaml", "traits: {shy: {}}\n");
  rename_on_disk(files.folder.path(), {{second.generic_string(), at("traits shy")}, "coy"});
  CHECK(contents(second) == "traits: {coy: {}}\n");
  CHECK(files.folder.read("c.yaml") == rename_catalog);
  CHECK(files.folder.read("s.scenario.yaml") == rename_scenario);
}

TEST_CASE("a rename that would break something is refused with its cause") {
  const RenameFolder files;
  const std::vector<std::array<std::string, 3>> examples{
      {"axes trust", "", "can't be empty"},
      {"axes trust", "two words", "has a space in it"},
      {"axes trust", "fear", "the axis `fear` has that name"},
      {"axes trust", "player", "the target `player` has that name"},
      {"axes trust", "clock", "meaning of its own"},
      {"axes fear", "shy", "both the axis and the trait"},
      {"axes trust bands 0", "high", "has a band `high` already"},
      {"axes trust bands 7", "x", "no such band"},
      {"axes gone", "x", "no axis `gone`"},
      {"targets player", "hero", "built in"},
      {"clock scale", "x", "only an axis"},
  };
  for (const auto& example : examples) {
    const std::string message = files.refusal(example[0], example[1]);
    INFO(example[2] << " in " << message);
    CHECK(message.find(example[2]) != std::string::npos);
  }
  files.folder.write("t.scenario.yaml", "steps: [{set: {a.trust(tom): 1, a.trust(ann): 2}}]");
  CHECK(files.refusal("targets tom", "ann").starts_with("`a.trust(ann)` is already given"));
  files.folder.write("t.scenario.yaml", "steps: [");
  CHECK(files.refusal("traits shy", "coy").starts_with("t.scenario.yaml may use the name"));
  CHECK(files.folder.read("c.yaml") == rename_catalog);
}

}  // namespace
}  // namespace mien::test
