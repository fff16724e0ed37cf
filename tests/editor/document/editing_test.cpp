#include <algorithm>
#include <map>
#include <random>

#include "compiler/state/axes.hpp"
#include "compiler/text/files.hpp"
#include "mien/compiler.hpp"
#include "tests/editor/document/desk.hpp"

namespace mien::editor {
namespace {

using compiler::Encoding;
using Names = std::vector<std::string>;

/// Without the record of translations' sources, which a save adds to and undo leaves alone.
std::map<std::string, std::string> bytes_on_disk(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().parent_path().filename() == ".mien-sources") continue;
    if (entry.is_regular_file()) files[entry.path().string()] = test::contents(entry.path());
  }
  return files;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result;
  for (const char c : text) result += c == '\n' ? std::string(line_end) : std::string(1, c);
  return result;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("an edit changes only its own bytes in any encoding and with any line ends") {
  const Encoding encoding =
      GENERATE(Encoding::utf8, Encoding::utf8_bom, Encoding::utf32le_bom, Encoding::utf32be_bom,
               Encoding::utf16le_bom, Encoding::utf16be_bom);
  const char* line_end = GENERATE("\n", "\r\n");
  const std::string text = with_line_ends(desk_main, line_end) + "# 怖い 😨 e\xCC\x81, no line end";
  const Desk desk;
  const auto path = desk.folder.write("main.yaml", compiler::encode(text, encoding));
  const auto long_ago = std::filesystem::last_write_time(path) - std::chrono::hours(1);
  std::filesystem::last_write_time(path, long_ago);

  Document document = desk.open();
  REQUIRE(document.apply(desk.set("axes.yaml", fear_baseline, "20")));
  REQUIRE(document.save());
  CHECK((std::filesystem::last_write_time(path) == long_ago));

  REQUIRE(document.apply(desk.set_scale(5)));
  REQUIRE(document.save());
  CHECK(test::contents(path) == compiler::encode(replaced(text, "60", "5"), encoding));
  document.undo();
  REQUIRE(document.save());
  CHECK(test::contents(path) == compiler::encode(text, encoding));
}

TEST_CASE("a file that is not Unicode is never edited and keeps its bytes through undo") {
  const Desk desk;
  const std::string legacy = std::string(desk_main) + "# caf\xE9\n";
  desk.folder.write("main.yaml", legacy);
  Document document = desk.open();
  for (const Change& change : {desk.set_scale(5), desk.replace("main.yaml", desk_main)}) {
    CHECK_FALSE(document.apply(change));
    check_failure(document, "main.yaml cannot be edited here");
  }
  desk.folder.write("main.yaml", desk_main);
  document.check_disk();
  document.undo();
  REQUIRE(document.save());
  CHECK(desk.folder.read("main.yaml") == legacy);
}

TEST_CASE("a refused change says why and changes nothing") {
  const Desk desk;
  desk.folder.write("broken.yaml", "axes: [\n");
  Document document = desk.open();
  const auto before = document.snapshot();
  const Fix breaking{"break", {{{desk.name("axes.yaml"), 2, 1, 2, 1}, "["}}};
  const std::vector<std::pair<Step, const char*>> refusals{
      {desk.set("broken.yaml", clock_scale, "1").steps[0], "broken.yaml is not readable"},
      {desk.set("absent.yaml", clock_scale, "1").steps[0], "absent.yaml is not part"},
      {Rename{{desk.name("axes.yaml"), {"axes", "fear"}}, "dread"}, "broken.yaml is not readable"},
      {ApplyFix{breaking, before->revision}, "would leave axes.yaml unreadable"},
      {ApplyFix{{"spoil", {{{desk.name("axes.yaml"), 6, 15, 6, 15}, "@"}}}, before->revision},
       "would leave axes.yaml unreadable"},
      {ApplyFix{breaking, before->revision - 1}, "has changed since"},
      {ApplyFix{{"late", {{{desk.name("main.yaml")}, "#"}}}, before->revision},
       "has changed since"},
      {ReplaceText{desk.name("axes.yaml"), "# \xFF"}, "not UTF-8"},
      {ReplaceText{desk.name("../outside.yaml"), ""}, "in the catalog's folder"},
      {ReplaceText{desk.name(".hidden.yaml"), ""}, "in the catalog's folder"},
      {ReplaceText{desk.name("notes.txt"), ""}, "end in .yaml"},
  };
  for (const auto& [step, words] : refusals) {
    CHECK_FALSE(document.apply({"Two steps", {desk.set_scale(5).steps[0], step}}));
    check_failure(document, words);
    CHECK(document.view() == DocumentView{.snapshot = before});
  }
}

TEST_CASE("a gesture is one step and what changes nothing is none") {
  const Desk desk;
  Document document = desk.open();
  const DocumentView untouched = document.view();
  CHECK(document.apply(desk.set_scale(60)));
  CHECK(document.apply(desk.replace("main.yaml", desk_main)));
  CHECK(document.view() == untouched);

  for (const int scale : {61, 62, 60}) document.apply(desk.set_scale(scale, 1));
  CHECK(document.view().undo_label.empty());

  for (const int scale : {61, 62, 63}) document.apply(desk.set_scale(scale, 1));
  for (const int scale : {70, 71}) document.apply(desk.set_scale(scale, 2));
  document.undo();
  CHECK(desk.text(document, "main.yaml") == main_with_scale(63));
  document.undo();
  CHECK(document.view().modified.empty());
  CHECK(document.view().undo_label.empty());

  document.apply(desk.set_scale(60));
  CHECK(document.view().redo_label == "Set");
  document.apply(desk.set_scale(1, 1));
  CHECK(document.view().redo_label.empty());
}

TEST_CASE("undo stops at what was saved in the middle of a gesture") {
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.set_scale(1, 7));
  document.save();
  document.apply(desk.set_scale(12, 7));
  CHECK(document.view().modified == Names{desk.name("main.yaml")});
  document.undo();
  CHECK(document.view().modified.empty());
}

TEST_CASE("a rename in several files and an added file are one step") {
  const Desk desk;
  const auto original = bytes_on_disk(desk.folder.path());
  const std::string cat = "characters: {cat: {axes: [fear]}}\n";
  Document document = desk.open();
  REQUIRE(document.apply({"Both",
                          {ReplaceText{desk.name("more/./new.yaml"), cat},
                           Rename{{desk.name("axes.yaml"), {"axes", "fear"}}, "dread"}}}));
  CHECK(desk.text(document, "more/new.yaml") == replaced(cat, "fear", "dread"));
  REQUIRE(document.save());
  CHECK(desk.folder.read("axes.yaml") ==
        replaced(replaced(desk_axes, "fear", "dread"), "fear", "dread"));
  document.undo();
  REQUIRE(document.save());
  CHECK(bytes_on_disk(desk.folder.path()) == original);
}

TEST_CASE("a catalog of one file takes a new scenario and no other file") {
  const Desk desk;
  Document document(desk.name("axes.yaml"));
  CHECK(document.snapshot()->files.size() == 1);
  CHECK_FALSE(document.apply(desk.replace("more.yaml", "")));
  CHECK(document.apply(desk.replace("new.scenario.yaml", desk_scenario)));
  CHECK(document.save());
  CHECK(desk.folder.read("new.scenario.yaml") == desk_scenario);
}

TEST_CASE("what is not a catalog is not opened") {
  const Desk desk;
  desk.folder.write("built.mien", "");
  desk.folder.write("empty/notes.txt", "");
  for (const char* name : {"absent", "empty", "built.mien", "wolf.scenario.yaml"}) {
    CHECK_THROWS_AS(Document(desk.name(name)), std::filesystem::filesystem_error);
  }
}

TEST_CASE("a problem has the address of its value even where that is missing") {
  const Desk desk;
  Document document = desk.open();
  REQUIRE(document.snapshot()->problems.empty());
  const edit::Path fear{"axes", "fear"};
  const edit::Path afraid = fear / "bands" / std::size_t{1};
  struct Case {
    const char* from;
    const char* to;
    const char* code;
    edit::Path path;
  };
  for (const Case& one : std::vector<Case>{
           {"    kind: mood\n", "", "missing-field", fear / "kind"},
           {"fear:\n    kind: mood\n", "a.b:\n", "missing-field", {"axes", "a.b", "kind"}},
           {"id: afraid, ", "", "missing-field", afraid / "id"},
           {"baseline: 10", "baseline: .nan", "not-finite", fear_baseline},
           {"baseline: 10", "<<: {baseline: .nan}", "not-finite", fear_baseline},
           {"baseline", "basline", "unknown-key", fear / "basline"},
           {", text: {en: is afraid}", "", "band-no-text", afraid / "text"},
           {"baseline: 10", "baseline: @x", "syntax", fear_baseline},
           {"axes:", "[axes:", "syntax", {}},
       }) {
    CAPTURE(one.to, one.code);
    document.apply(desk.replace("axes.yaml", replaced(desk_axes, one.from, one.to)));
    const auto snapshot = document.snapshot();
    const auto found = snapshot->problems_at({desk.name("axes.yaml"), one.path}, false);
    CHECK(std::any_of(found.begin(), found.end(), [&](const Problem* problem) {
      return problem->diagnostic.code == one.code;
    }));
  }
}

TEST_CASE("the problems inside a thing come errors first and a fix mends one") {
  const Desk desk;
  Document document = desk.open();
  const std::string warned = replaced(desk_axes, "baseline: 10", "baseline: 200");
  document.apply(desk.replace("axes.yaml", replaced(warned, "[50, 100]", "[60, 100]")));
  const auto snapshot = document.snapshot();
  const Address fear{desk.name("axes.yaml"), {"axes", "fear"}};
  CHECK(snapshot->problems_at(fear, false).empty());
  CHECK(snapshot->problems_at({fear.file, {"characters"}}, true).empty());
  const auto inside = snapshot->problems_at(fear, true);
  REQUIRE(inside.size() == 2);
  CHECK(inside[0]->diagnostic.code == "band-gap");
  CHECK(inside[1]->diagnostic.code == "baseline-outside-range");

  REQUIRE(
      document.apply({"Fix", {ApplyFix{inside[0]->diagnostic.fix.value(), snapshot->revision}}}));
  CHECK(document.snapshot()->problems.size() == 1);
}

TEST_CASE("a section belongs where it is written or else in the main file") {
  const Desk desk;
  desk.folder.write("traits.yaml", "");
  const auto snapshot = desk.open().snapshot();
  CHECK(snapshot->section("characters") == Address{desk.name("axes.yaml"), {"characters"}});
  CHECK(snapshot->section("traits").file == desk.name("traits.yaml"));
  CHECK(snapshot->section("targets").file == desk.name("main.yaml"));
  CHECK(snapshot->section("steps").file == desk.name("main.yaml"));
}

TEST_CASE("only changed files are parsed again and the catalog stays playable") {
  const Desk desk;
  Document document = desk.open();
  const auto first = document.snapshot();
  document.apply(desk.set("axes.yaml", fear_baseline, "much"));
  const auto faulty = document.snapshot();
  CHECK(faulty->revision > first->revision);
  CHECK(faulty->file(desk.name("main.yaml")) == first->file(desk.name("main.yaml")));
  CHECK(faulty->blob.empty());
  CHECK(faulty->playable->axis_names().size() == 1);

  document.apply(desk.replace("axes.yaml", "axes: ["));
  CHECK(document.snapshot()->playable == faulty->playable);
  document.save();
  CHECK(desk.open().snapshot()->playable->axis_names().empty());
}

TEST_CASE("scenarios are checked against a sound catalog and do not block its blob") {
  const Desk desk;
  const std::string miscast = replaced(desk_scenario, ": mara}", ": nobody}");
  desk.folder.write("wolf.scenario.yaml", miscast);
  desk.folder.write("other.scenario.yaml", "catalog: ../other.yaml\n" + miscast);
  desk.folder.write("own.scenario.yaml", "catalog: {axes: {}}\n" + miscast);
  Document document = desk.open();
  REQUIRE(document.snapshot()->problems.size() == 1);
  CHECK(document.snapshot()->problems[0].address ==
        Address{desk.name("wolf.scenario.yaml"), {"cast", "mara"}});
  CHECK_FALSE(document.snapshot()->blob.empty());

  document.apply(desk.set("axes.yaml", fear_baseline, "much"));
  REQUIRE(document.snapshot()->problems.size() == 1);
  CHECK(document.snapshot()->problems[0].address.file == desk.name("axes.yaml"));
}

TEST_CASE("a build has the bytes of the compiler and never replaces a source") {
  const Desk desk;
  const std::filesystem::path village = MIEN_SOURCE_DIR "/samples/village";
  Document sample(village);
  CHECK(sample.snapshot()->problems.empty());
  REQUIRE(sample.build(desk.name("out/village.mien")));
  const std::string built = desk.folder.read("out/village.mien");
  const auto bytes = std::as_bytes(std::span(built));
  CHECK((std::vector(bytes.begin(), bytes.end()) == compile_path(village).blob));

  std::filesystem::create_symlink(desk.name("main.yaml"), desk.name("link.mien"));
  desk.folder.write("de.csv", "key,translation\n");
  const auto before = bytes_on_disk(desk.folder.path());
  Document document = desk.open();
  for (const char* name : {"main.yaml", "new.yml", "link.mien"}) {
    CHECK_FALSE(document.build(desk.name(name)));
    check_failure(document, "a source's name");
  }
  CHECK_FALSE(document.build(desk.name("de.csv")));
  check_failure(document, "not a blob");
  document.apply(desk.set("axes.yaml", fear_baseline, "much"));
  CHECK_FALSE(document.build(desk.name("out/village.mien")));
  check_failure(document, "has errors");
  CHECK((bytes_on_disk(desk.folder.path()) == before));
}

TEST_CASE("a difference is exact and about as large as what changed") {
  const std::string before = test::contents(MIEN_SOURCE_DIR "/samples/village/moods.yaml");
  std::mt19937 random(1);
  for (std::size_t round = 0; round < 200; ++round) {
    std::string after = before;
    const std::size_t edits = round % 5;
    for (std::size_t i = 0; i < edits; ++i) {
      const std::size_t at = random() % after.size();
      after.replace(at, random() % 9, "new");
    }
    const Difference change = difference(before, after);
    REQUIRE((redone(before, change) == after));
    REQUIRE((undone(after, change) == before));
    std::size_t stored = 0;
    for (const auto& hunk : change.hunks) stored += hunk.before.size() + hunk.after.size();
    CHECK(stored <= edits * 400);
  }
}

/// Makes changes such as a designer might, anywhere in a catalog.
struct RandomDesigner {
  Document& document;
  std::mt19937 random;

  const compiler::yaml::Node& some_leaf(const Snapshot& snapshot) {
    const auto* node = &snapshot.files[random() % snapshot.files.size()]->tree.root();
    while (!node->items.empty() || !node->entries.empty()) {
      node = node->items.empty() ? node->entries[random() % node->entries.size()].value
                                 : node->items[random() % node->items.size()];
    }
    return *node;
  }

  void set_and_read_back(const Address& at, std::uint64_t gesture) {
    static const Names values{"7",     "-0.5", "a: b", "# no", "[x, y]", "怖い 😨", "two\nlines",
                              " pad ", "null", "'\"",  "*a",   "",       "- x"};
    const std::string& value = values[random() % values.size()];
    CAPTURE(at.file, value);
    REQUIRE(document.apply(
        {"Set", {EditFile{at.file, edit::Set{at.path, edit::scalar(value)}}}, gesture}));
    const compiler::yaml::Node* read = document.snapshot()->find(at);
    REQUIRE(read != nullptr);
    CHECK(read->text == value);
  }

  void act(std::uint64_t turn) {
    const auto snapshot = document.snapshot();
    const Address at = address_of(some_leaf(*snapshot));
    const std::string word = "new_" + std::to_string(turn);
    const auto choice = at.path.empty() ? 0 : random() % 9;
    if (choice == 0) {
      const std::string name = (snapshot->path / (word + ".yaml")).generic_string();
      REQUIRE(document.apply({"Add", {ReplaceText{name, "targets: {" + word + ": {name: x}}"}}}));
    } else if (choice == 1) {
      REQUIRE(document.apply({"Erase", {EditFile{at.file, edit::Erase{at.path}}}}));
    } else if (choice == 2) {
      REQUIRE(document.apply({"Copy", {EditFile{at.file, edit::Duplicate{at.path, word}}}}));
    } else if (choice == 3) {
      REQUIRE(
          document.apply({"Rename", {Rename{address_of(*snapshot->model.axes[0].node), word}}}));
    } else if (choice == 4) {
      document.undo();
    } else if (choice == 5) {
      for (int move = 0; move < 3; ++move) set_and_read_back(at, turn);
    } else {
      set_and_read_back(at, 0);
    }
  }
};

TEST_CASE("random changes read back as set and undo and redo give the exact bytes") {
  const unsigned seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
  CAPTURE(seed);
  const test::ScratchFolder folder;
  std::filesystem::copy(MIEN_SOURCE_DIR "/samples/village", folder.path(),
                        std::filesystem::copy_options::recursive);
  for (const auto& [name, bytes] : bytes_on_disk(folder.path())) {
    const std::string text = with_line_ends(bytes, seed % 2 == 0 ? "\r\n" : "\n");
    folder.write(name, compiler::encode(text, static_cast<Encoding>(seed % 6)));
  }
  const auto original = bytes_on_disk(folder.path());

  Document document(folder.path());
  RandomDesigner designer{document, std::mt19937(seed)};
  for (std::uint64_t turn = 1; turn <= 50; ++turn) designer.act(turn);
  while (!document.view().redo_label.empty()) document.redo();
  REQUIRE(document.save());
  const auto last = bytes_on_disk(folder.path());
  REQUIRE((last != original));

  while (!document.view().undo_label.empty()) document.undo();
  REQUIRE(document.save());
  CHECK((bytes_on_disk(folder.path()) == original));
  while (!document.view().redo_label.empty()) document.redo();
  REQUIRE(document.save());
  CHECK((bytes_on_disk(folder.path()) == last));
}

}  // namespace
}  // namespace mien::editor
