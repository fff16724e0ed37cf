#include <chrono>
#include <string>

#include "editor/document/document.hpp"
#include "editor/panels/text_grid_rows.hpp"
#include "editor/panels/text_grid_typing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor {
namespace {

constexpr std::string_view grid_catalog = R"(languages: [en, de, ru]
prompt: {max_tokens: 30}
axes:
  fear:
    kind: mood
    range: [0, 2]
    bands:
      - {id: calm, range: [0, 1], text: is calm}
      - {id: afraid, range: [1, 2], text: {en: shakes, de: zittert, ru: Дрожит}}
characters:
  mara: {subject: Mara}
)";

struct GridDesk {
  GridDesk() { settle(); }

  void settle() {
    REQUIRE(document.wait(std::chrono::seconds(60)));
    workspace.view = document.view();
    typing.catch_up(workspace.view);
    rows.update(workspace.view.snapshot, filter);
  }

  void type(std::size_t row, const std::string& tag, std::initializer_list<const char*> states) {
    typing.begin(workspace, rows.item(row), tag);
    for (const char* state : states) {
      typing.text() = state;
      typing.send(workspace);
      if (types_slowly) settle();
    }
    typing.finish(workspace);
  }

  std::string text() {
    settle();
    return std::string(workspace.snapshot().files.front()->source->text());
  }

  /// Every keystroke reaches the text. Otherwise the document may skip any but the last.
  bool types_slowly = false;
  test::ScratchFolder folder;
  LiveDocument document{folder.write("catalog.yaml", grid_catalog), {folder.path() / ".recovery"}};
  Workspace workspace{document};
  TextFilter filter;
  TextRows rows;
  CellTyping typing;
};

TEST_CASE("two cells of a bare text keep their words though the snapshot lags") {
  GridDesk desk;
  desk.types_slowly = GENERATE(false, true);
  desk.type(0, "de", {"r", "ruht"});
  desk.type(0, "ru", {"спит"});
  CHECK(desk.text().find("text: {en: is calm, de: ruht, ru: спит}") != std::string::npos);
  desk.document.undo();
  desk.document.undo();
  CHECK(desk.text() == grid_catalog);
}

TEST_CASE("typing that is taken back leaves the file as it was") {
  GridDesk desk;
  desk.types_slowly = GENERATE(false, true);
  desk.type(0, "de", {"r", ""});
  desk.type(1, "de", {"", "zittert"});
  desk.type(2, "ru", {"М", "Mara"});
  CHECK(desk.text() == grid_catalog);
}

TEST_CASE("an emptied cell leaves its map") {
  GridDesk desk;
  desk.type(1, "de", {""});
  CHECK(desk.text().find("{en: shakes, ru: Дрожит}") != std::string::npos);
  CHECK(desk.rows.columns()[1].coverage.translated == 1);
}

TEST_CASE("a cell has its sentence, its cost and its own problem") {
  GridDesk desk;
  CHECK(desk.rows.cell(1, 1).sentence == "Im Moment: diese Figur zittert.");
  CHECK(desk.rows.cell(1, 1).tokens == 11);
  CHECK(desk.rows.cell(0, 0).problem == nullptr);
  desk.type(1, "de", {"zittert {vor"});
  desk.settle();
  REQUIRE(desk.rows.cell(1, 1).problem != nullptr);
  CHECK(desk.rows.cell(1, 1).problem->diagnostic.code == "bad-text");
  CHECK(desk.rows.cell(1, 0).problem == nullptr);
}

TEST_CASE("rewording a source outdates its translations until each is confirmed or retyped") {
  GridDesk desk;
  desk.types_slowly = GENERATE(false, true);
  desk.type(1, "en", {"shakes h", "shakes hard"});
  desk.type(1, "de", {"zitter", "zittert"});
  desk.settle();
  REQUIRE(desk.rows.cell(1, 1).former_source != nullptr);
  CHECK(*desk.rows.cell(1, 1).former_source == "shakes");
  CHECK(desk.rows.columns()[2].outdated == 1);

  desk.document.apply({.confirmations = {{"de", desk.rows.item(1).key}}});
  desk.document.save();
  desk.settle();
  const auto outdated = Document(desk.workspace.snapshot().path).snapshot()->outdated;
  CHECK(outdated == l10n::Outdated{{{"ru", "axes.fear.bands.afraid.text"}, "shakes"}});

  desk.type(1, "ru", {"трясётся"});
  desk.settle();
  CHECK(desk.workspace.snapshot().outdated.empty());
  desk.document.undo();
  desk.settle();
  CHECK(desk.workspace.snapshot().outdated == outdated);
}

TEST_CASE("a typed translation knows its source, through a rename too") {
  GridDesk desk;
  desk.type(0, "de", {"ruht"});
  desk.settle();
  const std::string file = desk.workspace.snapshot().files.front()->source->name();
  desk.document.apply({"Rename", {Rename{{file, {"axes", "fear"}}, "dread"}}});
  desk.settle();
  desk.type(0, "en", {"is still"});
  desk.settle();
  CHECK(desk.workspace.snapshot().outdated ==
        l10n::Outdated{{{"de", "axes.dread.bands.calm.text"}, "is calm"}});
}

TEST_CASE("a search ignores letter case, and a row stays while it is filled in") {
  GridDesk desk;
  desk.filter = {.search = "дрож"};
  desk.settle();
  REQUIRE(desk.rows.size() == 1);
  CHECK(desk.rows.item(0).title == "afraid");

  desk.filter = {.only_missing = true};
  desk.settle();
  desk.type(0, "de", {"ruht"});
  desk.type(0, "ru", {"спит"});
  desk.settle();
  REQUIRE(desk.rows.size() == 1);
  CHECK(desk.rows.item(0).title == "calm");
}

}  // namespace
}  // namespace mien::editor
