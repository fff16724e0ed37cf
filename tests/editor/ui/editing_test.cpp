#include <array>
#include <string>

#include "editor/ui/code_editor.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"

namespace mien::editor::ui {
namespace {

using test::Harness;

/// Two fields and a button. `log` gets a field's number and b, c, e, x or f for each result.
struct TwoFields {
  std::array<std::string, 2> texts;
  FieldOptions options;
  std::array<ImVec2, 3> centers;
  std::string log;
  int undos = 0;
  int clicks = 0;
  Harness screen{[this] { draw(); }, {400, 400}};

  void draw() {
    undos += shortcut('Z') ? 1 : 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      const FieldResult result = text_field(i == 0 ? "first" : "second", texts[i], options);
      centers[i] = Harness::item_center();
      options.take_focus = false;
      const std::string letters = std::string(result.began ? "b" : "") +
                                  (result.changed ? "c" : "") + (result.entered ? "e" : "") +
                                  (result.cancelled ? "x" : "") + (result.finished ? "f" : "");
      if (!letters.empty()) log += std::to_string(i) + letters + " ";
    }
    clicks += button("Press") ? 1 : 0;
    centers[2] = Harness::item_center();
  }

  void edit(std::string text) {
    texts[0] = std::move(text);
    screen.click(centers[0]);
    screen.press(Key::end, Harness::ctrl);
  }
};

TEST_CASE_METHOD(TwoFields, "Every character survives a keystroke, and can be typed and pasted") {
  const std::string odd = "😀\uE000𠮷\uFFFD\t\xFF%s##";
  edit(odd);
  screen.type("!🎉日本語한Ж");
  CHECK(texts[0] == odd + "!🎉日本語한Ж");
  screen.press('A', Harness::ctrl);
  screen.press('X', Harness::ctrl);
  CHECK(texts[0].empty());
  CHECK(Harness::clipboard == odd + "!🎉日本語한Ж");
  Harness::clipboard = "🦊\r\nfox\r\n";
  screen.press('V', Harness::ctrl);
  CHECK(texts[0] == "🦊 fox");
}

TEST_CASE_METHOD(TwoFields, "The cursor takes an emoji or an accented letter in one step") {
  edit("a👩\u200D🌾e\u0301");
  screen.press(Key::left);
  screen.press(Key::backspace);
  CHECK(texts[0] == "ae\u0301");
}

TEST_CASE_METHOD(TwoFields, "Input that arrives within one frame keeps its order") {
  edit("");
  for (const InputEvent& event :
       std::vector<InputEvent>{U'a', U'b', KeyEvent{Key::left, true}, KeyEvent{Key::left, false},
                               U'c', KeyEvent{Key::backspace, true}, KeyEvent{Key::backspace, true},
                               KeyEvent{Key::backspace, false}, U'd'}) {
    screen.push(event);
  }
  screen.settle();
  CHECK(texts[0] == "db");
}

TEST_CASE_METHOD(TwoFields, "An active field keeps its text while the document lags") {
  edit("a");
  texts[0] = "stale";
  screen.type("b");
  screen.press(Key::enter);
  CHECK(texts[0] == "ab");
  CHECK(log == "0b 0c 0ef ");
}

TEST_CASE_METHOD(TwoFields, "Escape takes an edit back, and undo is left to the document") {
  edit("a");
  screen.type("b");
  SECTION("Escape") {
    screen.press(Key::escape);
    CHECK(log == "0b 0c 0cxf ");
  }
  SECTION("undo") {
    screen.press('Z', Harness::ctrl);
    CHECK(log == "0b 0c 0xf ");
    CHECK(undos == 1);
  }
  CHECK(texts[0] == "a");
}

TEST_CASE_METHOD(TwoFields, "Tab and one click each move on, and the field that is left finishes") {
  texts = {"one", "two"};
  options.take_focus = true;
  screen.settle();
  screen.type("1");
  screen.push(KeyEvent{Key::tab, true});
  screen.push(KeyEvent{Key::tab, false});
  screen.type("2");
  CHECK(texts == std::array<std::string, 2>{"1", "2"});
  log.clear();
  screen.click(centers[0]);
  screen.click(centers[2]);
  CHECK(log == "0b 1f 0f ");
  CHECK(clicks == 1);
}

TEST_CASE_METHOD(TwoFields, "A multiline field wraps while it is edited") {
  options.multiline = true;
  edit("short");
  const float below = centers[1].y;
  screen.type(" and then more words than one row has room for");
  CHECK(centers[1].y > below);
  screen.press(Key::home);
  screen.press(Key::up);
  screen.press(Key::enter, Harness::shift);
  CHECK(texts[0].starts_with("\nshort and"));
}

struct CodeOnScreen {
  CodeEditor code;
  int changes = 0;
  std::string other;
  ImVec2 other_center;
  Harness screen{[this] { draw(); }, {600, 400}};

  void draw() {
    changes += code.draw("code", {0, 300}).changed ? 1 : 0;
    text_field("other", other);
    other_center = Harness::item_center();
  }
};

TEST_CASE_METHOD(CodeOnScreen, "The code editor changes only what is typed over") {
  code.set_text("a: 😀 old\r\n\tb:\n");
  code.go_to({1, 6}, {1, 9});
  screen.settle();
  CHECK(changes == 0);
  screen.type("新");
  screen.press(Key::enter);
  screen.press(Key::tab);
  screen.type("x");
  CHECK(code.text() == "a: 😀 新\r\n  x\r\n\tb:\n");
  CHECK(changes == 4);
  screen.press(Key::del);
  CHECK(code.text() == "a: 😀 新\r\n  x\tb:\n");
}

TEST_CASE_METHOD(CodeOnScreen, "The code editor selects by dragging, and lets go of the keyboard") {
  code.set_text("one\ntwo\n");
  screen.drag({20, 28}, {300, 48});
  screen.press('C', Harness::ctrl);
  CHECK(Harness::clipboard == "one\ntwo");
  code.set_read_only(true);
  screen.type("x");
  screen.press(Key::del);
  code.set_read_only(false);
  screen.click(other_center);
  screen.type("y");
  CHECK(code.text() == "one\ntwo\n");
  CHECK(other == "y");
}

TEST_CASE_METHOD(CodeOnScreen, "The code editor draws only the lines in view of a huge file") {
  std::string text;
  for (int line = 0; line < 100'000; ++line) text += "  key: a text of some thirty bytes\n";
  code.set_text(text);
  code.go_to({90'000, 3}, {90'000, 3});
  screen.settle();
  screen.type("my_");
  CHECK(code.text() == text.insert(89'999 * 35 + 2, "my_"));
  CHECK(ImGui::GetDrawData()->TotalVtxCount < 10'000);
  screen.click({300, 150});
  CHECK(code.cursor().line > 89'990);
  CHECK(code.cursor().line < 90'010);
}

}  // namespace
}  // namespace mien::editor::ui
