#include <array>
#include <random>

#include "tests/editor/document/desk.hpp"

namespace mien::editor {
namespace {

constexpr const char* gesture_catalog = R"(characters:
  plain: {note: keeps the inn}
  quoted:
    note: 'keeps the inn'  # by day
  folded:
    note: >
      keeps the inn
  lent: {note: &lent keeps the inn}
  borrowed: {note: *lent}
  silent: {}
)";

std::string after_typing(const std::string& character, const std::vector<std::string>& states) {
  const Desk desk;
  desk.folder.write("main.yaml", gesture_catalog);
  Document document = desk.open();
  for (const std::string& state : states) {
    REQUIRE(document.apply(desk.set("main.yaml", {"characters", character, "note"}, state, 1)));
  }
  return desk.text(document, "main.yaml");
}

TEST_CASE("a text that is typed away and back keeps its spelling") {
  const std::string character = GENERATE("plain", "quoted", "folded", "lent");
  CHECK(after_typing(character, {"keeps the ", "", "{", "a: b", "\x01", "keeps the inn"}) ==
        after_typing(character, {"keeps the inn"}));
  CHECK(after_typing("plain", {"", "keeps the inn"}) == gesture_catalog);
}

TEST_CASE("the keystrokes that a gesture skips make no difference to the text") {
  const std::string character = GENERATE("plain", "quoted", "folded", "lent", "borrowed", "silent");
  const auto texts =
      std::to_array<std::string>({"", "a", "a ", "a, b", "{a}", "it's", "a\nb", "null", "#", "\t"});
  std::mt19937 engine(1);
  for (int round = 0; round < 20; ++round) {
    std::vector<std::string> states(4);
    for (std::string& state : states) state = texts[engine() % texts.size()];
    CAPTURE(character, states);
    CHECK(after_typing(character, states) == after_typing(character, {states.back()}));
  }
}

TEST_CASE("a value that one gesture adds and erases leaves no map behind") {
  const Desk desk;
  Document document = desk.open();
  const edit::Path path{"prompt", "max_bands"};
  document.apply(desk.set("main.yaml", path, "2", 1));
  document.apply({"Erase", {EditFile{desk.name("main.yaml"), edit::Erase{path}}}, 1});
  CHECK(desk.text(document, "main.yaml") == desk_main);
  CHECK(document.view().undo_label.empty());
}

TEST_CASE("a gesture keeps what it does not set again, and what else has changed meanwhile") {
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.set_scale(1, 1));
  document.apply(desk.set("main.yaml", {"mien"}, "1", 1));
  CHECK(desk.text(document, "main.yaml") == main_with_scale(1) + "mien: 1\n");

  desk.folder.write("axes.yaml", "axes: {}\n");
  document.check_disk();
  document.apply(desk.set("main.yaml", {"mien"}, "2", 1));
  CHECK(desk.text(document, "main.yaml") == main_with_scale(1) + "mien: 2\n");
  CHECK(desk.text(document, "axes.yaml") == "axes: {}\n");
}

}  // namespace
}  // namespace mien::editor
