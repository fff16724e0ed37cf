#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>

#include "compiler/text/files.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/rename.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/editor/edit/parsed_text.hpp"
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

void rename_in(const Snapshot& snapshot, const Rename& rename) {
  const std::vector<compiler::Edit> edits = editor::plan_rename(snapshot, rename);
  for (const auto& file : snapshot.files) {
    std::vector<compiler::Edit> own;
    std::copy_if(edits.begin(), edits.end(), std::back_inserter(own),
                 [&](const compiler::Edit& one) { return one.span.source == file->source.get(); });
    if (own.empty()) continue;
    compiler::write_file(file->source->name(), compiler::edit::patched(*file->source, own));
  }
}

void rename_on_disk(const fs::path& folder, const Rename& rename) {
  rename_in(snapshot_of(folder), rename);
}

void require_scenarios_pass(const fs::path& folder) {
  playtest::CatalogCache cache;
  REQUIRE_FALSE(compiler::scenario_files(folder).empty());
  for (const fs::path& path : compiler::scenario_files(folder)) {
    INFO(contents(path));
    const playtest::ScenarioFile file = playtest::load_scenario(path, cache);
    REQUIRE((file.diagnostics.empty() ? "" : file.diagnostics.front().message).empty());
    int failures = 0;
    playtest::play(file.scenario.value(), [&](const playtest::Record& record) {
      failures += playtest::fails_test(record) ? 1 : 0;
    });
    REQUIRE(failures == 0);
  }
}

/// Parts come before what holds them, so no rename moves a later address.
void list_renameable(const compiler::yaml::Node& node, const editor::Address& at,
                     std::vector<editor::Address>& all) {
  for (const auto& entry : node.entries)
    list_renameable(*entry.value, at / std::string(entry.key->text), all);
  for (std::size_t i = 0; i < node.items.size(); ++i) list_renameable(*node.items[i], at / i, all);
  const compiler::edit::Path& path = at.path;
  if (path.size() < 2 || !editor::kind_in_section(path[0])) return;
  const auto has = [&](std::size_t depth, const char* key) {
    return path[depth] == compiler::edit::Step(key);
  };
  const bool is_thing = path.size() == 2 && !has(1, "player");
  const bool is_band_or_state = path.size() == 4 && (has(2, "bands") || has(2, "states"));
  if (is_thing || is_band_or_state || editor::part_at(path)) all.push_back(at);
}

std::string diagnostics_of(const Snapshot& snapshot) {
  compiler::Report report;
  std::vector<const compiler::yaml::Node*> roots;
  for (const auto& file : snapshot.files) {
    if (!file->is_scenario) roots.push_back(&file->tree.root());
  }
  (void)compiler::catalog::build_model(roots, report);
  std::string all;
  for (const Diagnostic& diagnostic : report.take()) all += diagnostic.message + '\n';
  return all;
}

TEST_CASE("the village has no fault, and plays as before, with each of its names changed") {
  const ScratchFolder folder;
  fs::copy(fs::path(MIEN_SOURCE_DIR) / "samples/village", folder.path(),
           fs::copy_options::recursive);
  const Snapshot original = snapshot_of(folder.path());
  std::vector<editor::Address> things;
  for (const auto& file : original.files) {
    if (!file->is_scenario) list_renameable(file->tree.root(), {file->source->name(), {}}, things);
  }

  std::map<std::optional<editor::PartKind>, int> counts;
  for (std::size_t i = 0; i < things.size(); ++i) {
    const auto kind = editor::part_at(things[i].path);
    const Snapshot before = snapshot_of(folder.path());
    REQUIRE(diagnostics_of(before).empty());
    // A word that stands in several places has been renamed at the first.
    if (kind && before.find(things[i]) == nullptr) continue;
    INFO(compiler::yaml::place(*before.find(things[i])).path);
    const std::string name = "名前" + std::to_string(i) + "_";
    rename_in(before, {things[i], name});
    REQUIRE(contents(things[i].file).find(name) != std::string::npos);
    ++counts[kind];
  }
  CHECK(counts.size() == 7);
  CHECK(diagnostics_of(snapshot_of(folder.path())).empty());
  // No later rename can mend a stale name, since each new name is used once.
  require_scenarios_pass(folder.path());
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

constexpr std::string_view parts_catalog = R"(axes:
  fear: {kind: mood, range: [0, 9], bands: [{id: calm, range: [0, 9], mention: never}]}
  trust: {kind: relationship, range: [0, 9]}
facts:
  meal: {choice: [stew, pie], default: pie}
  wish: {choice: [stew, pie]}
  gift: {choice: [stew, pie]}
events:
  hit: {params: {source: target, force: number}}
  fell: {params: {force: number}}
  waved: {params: {friend: target}}
  fight: {params: {lout: target}}
actions:
  serve: {params: {dish: {choice: [stew, pie]}}}
  shoo: {params: {beast: target}}
  pet: {params: {beast: target}}
verbs:
  cook: {text: cook, params: {dish: {choice: [stew, pie]}, verb: number}, script: cook}
rules:
  hurt: {event: hit, when: force > fear, steps: [{modify: {trust(source): -force}}]}
  bruise: {event: fell, steps: [{modify: {fear: force}}]}
scripts:
  cook: {steps: [{set: {meal: dish}}, {do: {serve: {dish: dish}}}]}
  flee:
    event: hit
    params: {source: target}
    steps: [{do: {shoo: {beast: source}}}, {await: waved}, {do: {pet: {beast: source}}}]
  seize: {params: {mate: target}, steps: [{until: distance(mate) < 1 and meal == wish}]}
  wait: {steps: [{use: seat}, {do: {shoo: {beast: lout}}}]}
goals:
  arrest: {event: fight, serves: {duty: 1}, roles: {lead: {script: seize}, mate: {script: wait}}}
objects: {bench: {tags: [seat]}, stool: {tags: [seat, tool]}}
profiles: {human: {face: {smile: 1}}}
emotes: {grin: {attack: 1s, face: {smile: 1, wink: 1}}}
characters:
  base:
    facts: {wish: pie}
    verbs: [cook]
    rules: [hurt, bruise]
    scripts: [flee]
    goals: [arrest]
    values: {duty: like, rest: like}
    profile: human
  idler: {is: base, without: [duty, hurt]}
  rester: {is: base, values: {cook: like}, without: [cook]}
)";

constexpr std::string_view parts_scenario = R"(cast: {a: base}
steps:
  - set: {a.meal: pie, a.gift: pie}
  - expect: a.meal == pie and a.gift == pie
  - expect: {a: {facts: {meal: pie}, face: {smile: 1}}}
  - reply: {a: '{"say": "pie", "action": {"params": {"verb": 1, "dish": "pie"}, "verb": "cook"}}'}
  - expect: {a: {args: {dish: pie}}}
  - finish: {a: done}
  - invoke: {a.flee: {source: wolf, force: 1}}
  - expect: {a: {action: shoo, args: {beast: wolf}}}
  - send: {a.fell: {force: 1}, a.hit: {source: wolf, force: 1}}
)";

struct PartsFolder : RenameFolder {
  PartsFolder() {
    folder.write("c.yaml", parts_catalog);
    folder.write("s.scenario.yaml", parts_scenario);
  }
  [[nodiscard]] std::string text() const {
    return folder.read("c.yaml") + folder.read("s.scenario.yaml");
  }
};

TEST_CASE("a part is renamed with all that must be spelt like it, and with nothing else") {
  struct Example {
    std::string part;
    std::string name;
    std::vector<std::string> results;
  };
  const std::vector<Example> examples{
      {"events hit params force",
       "blow",
       {"when: blow > fear", "-blow}", "{fear: force}", "a.flee: {source: wolf, blow: 1}",
        "a.fell: {force: 1}, a.hit: {source: wolf, blow: 1}"}},
      {"scripts flee params source",
       "foe",
       {"hit: {params: {foe:", "trust(foe)", "{pet: {beast: foe}}", "a.hit: {foe:"}},
      {"actions shoo params beast",
       "pest",
       {"{shoo: {pest: source}}", "{pet: {beast:", "args: {pest: wolf}"}},
      {"actions serve params dish", "food", {"{serve: {food: dish}}", "args: {food: pie}"}},
      {"verbs cook params dish", "food", {"{meal: food}", "{dish: food}", "\"food\": \"pie\""}},
      {"verbs cook params verb", "heat", {"\"heat\": 1", "\"verb\": \"cook\""}},
      {"events fight params lout", "thug", {"{beast: thug}"}},
      {"goals arrest roles mate", "aide", {"params: {aide: target}", "distance(aide)"}},
      {"facts wish choice 1",
       "in",
       {"[stew, in], default: in}", "gift: {choice: [stew, pie]}", "{wish: in}",
        "{a.meal: in, a.gift: pie}", "a.meal == \"in\" and a.gift == pie", "\"say\": \"pie\"",
        "\"dish\": \"in\"", "args: {dish: in}"}},
      {"objects bench tags 0", "perch", {"[perch, tool]", "{use: perch}"}},
      {"characters base values duty", "honor", {"serves: {honor: 1}", "[honor, hurt]"}},
      {"characters rester values cook", "food", {"{food: like}, without: [cook, food]"}},
      {"emotes grin face smile", "beam", {"human: {face: {beam: 1}}", "pie}, face: {beam: 1}"}},
      // A word that exists is picked, not merged.
      {"goals arrest serves duty", "rest", {"serves: {rest: 1}", "{duty: like, rest: like}"}},
      {"objects bench tags 0", "tool", {"{tags: [tool]}", "[seat, tool]", "{use: seat}"}},
  };
  for (const Example& example : examples) {
    const PartsFolder files;
    files.rename(example.part, example.name);
    const std::string text = files.text();
    for (const std::string& result : example.results) {
      INFO(result << " in\n" << text);
      CHECK(text.find(result) != std::string::npos);
    }
    require_scenarios_pass(files.folder.path());
  }
}

TEST_CASE("a part may not take a name that would change what something means") {
  const PartsFolder files;
  const std::vector<std::array<std::string, 3>> examples{
      {"events hit params force", "source", "already given"},
      {"events hit params force", "meal", "the fact `meal` has that name"},
      {"events hit params force", "self", "meaning of its own"},
      {"events hit params force", "calm", "means something else"},
      {"events hit params source", "friend", "means something else"},
      {"events waved params friend", "source", "means something else"},
      {"goals arrest roles mate", "lout", "has the name `lout` already"},
      {"facts meal choice 0", "pie", "already given"},
      {"facts meal choice 0", "dish", "means something else"},
      {"facts meal choice 0", "none", "no value"},
      {"objects bench tags 0", "seeks", "meaning of its own"},
      {"goals arrest serves duty", "flee", "both the topic and the script"},
      {"rules hurt", "rest", "both the rule and the topic"},
      {"events hit params gone", "x", "no such parameter"},
  };
  for (const auto& example : examples) {
    const std::string message = files.refusal(example[0], example[1]);
    INFO(example[0] << ": " << example[2] << " in " << message);
    CHECK(message.find(example[2]) != std::string::npos);
  }
  CHECK(files.text() == std::string(parts_catalog) + std::string(parts_scenario));
}

TEST_CASE("a parameter may take the name that its uses have already") {
  const RenameFolder files;
  files.folder.write("c.yaml", R"(events: {hit: {params: {froce: number}}}
rules: {hurt: {event: hit, when: force > 1}}
)");
  files.rename("events hit params froce", "force");
  CHECK(diagnostics_of(snapshot_of(files.folder.path())).find("force") == std::string::npos);
}

TEST_CASE("a crossing that is sent by hand follows its axis and its band") {
  const RenameFolder files;
  files.folder.write("c.yaml", R"(axes:
  fear: {kind: mood, range: [0, 9], bands: [{id: calm, range: [0, 9], mention: never}]}
rules: {r: {every: 1h, steps: [{send: {crossing: {axis: fear, band: calm, target: none}}}]}}
characters: {base: {rules: [r]}}
)");
  files.folder.write("s.scenario.yaml", R"(cast: {a: base}
steps: [{send: {a.crossing: {axis: fear, band: calm, target: none}}}]
)");
  files.rename("axes fear bands 0", "easy");
  files.rename("axes fear", "dread");
  for (const char* file : {"c.yaml", "s.scenario.yaml"})
    CHECK(files.folder.read(file).find("{axis: dread, band: easy,") != std::string::npos);
}

TEST_CASE("a character that is named as a target is renamed there too, with its cast member") {
  const RenameFolder files;
  const auto catalog = [](const std::string& id) {
    return fmt::format(R"(axes: {{trust: {{kind: relationship, range: [0, 9]}}}}
facts: {{sees: {{type: bool, scope: relationship}}}}
verbs: {{wave: {{text: wave, when: {0}.is({0}) and sees({0})}}}}
characters: {{{0}: {{}}, tom: {{starts: {{trust({0}): 2}}}}}}
)",
                       id);
  };
  const auto scenario = [](const std::string& id) {
    return fmt::format(R"(catalog: c.yaml
cast: {{{0}: {0}, tom: tom}}
steps:
  - set: {{tom.sees({0}): true}}
  - expect: tom.trust({0}) == 2 and {0}.is({0})
  - expect: {{tom: {{facts: {{sees({0}): true}}}}}}
)",
                       id);
  };
  files.folder.write("c.yaml", catalog("wife"));
  files.folder.write("s.scenario.yaml", scenario("wife"));
  CHECK(!files.refusal("characters wife", "sees").empty());
  CHECK(!files.refusal("facts sees", "wife").empty());
  files.rename("characters wife", "elsa");
  CHECK(files.folder.read("c.yaml") == catalog("elsa"));
  CHECK(files.folder.read("s.scenario.yaml") == scenario("elsa"));
}

TEST_CASE("a cast member follows the target whose id it has, and a crowd does not") {
  const RenameFolder files;
  files.folder.write("c.yaml", R"(axes: {trust: {kind: relationship, range: [0, 9]}}
facts: {awake: {type: bool}}
targets: {tom: {}, guard: {}}
characters: {tom: {}}
)");
  const auto scenario = [](const std::string& id) {
    return fmt::format(R"(catalog: c.yaml
cast: {{{0}: {0}, ann: {{}}, guard: {{count: 2}}}}
steps:
  - set: {{{0}.trust(ann): 2, ann.trust({0}): 3, {0}.awake: true}}
  - expect: {0}.trust(ann) == 2 and ann.trust({0}) == 3 and guard_1.trust({0}) == 0
  - expect: {0}.awake and since({0}.awake) < 1h and {0}.since(awake) < 1h
  - expect: {{{0}: {{values: {{trust(ann): 2}}}}}}
  - remove: {0}
)",
                       id);
  };
  files.folder.write("s.scenario.yaml", scenario("tom"));
  require_scenarios_pass(files.folder.path());
  CHECK(files.refusal("targets tom", "ann")
            .ends_with("has both `tom` and `ann`; choose another name"));
  const std::string reloading =
      "catalog: c.yaml\ncast: {tom: {}}\nsteps: [{reload: c.yaml}, {remove: tom}]\n";
  files.folder.write("r.scenario.yaml", reloading);
  files.rename("targets guard", "sentry");
  files.rename("characters tom", "thomas");
  CHECK(files.folder.read("s.scenario.yaml") == scenario("thomas"));
  CHECK(files.folder.read("r.scenario.yaml") == reloading);
  require_scenarios_pass(files.folder.path());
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
