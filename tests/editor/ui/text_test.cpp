#include <cmath>
#include <string>

#include "compiler/text/characters.hpp"
#include "editor/ui/text_layout.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"

namespace mien::editor::ui {
namespace {

/// The rows as they are drawn, from left to right, with `/` between. Each letter is 1 wide.
std::string as_drawn(std::string_view text, float width = 100) {
  const Wrap wrap{width, [](char32_t) { return 1.0F; }};
  std::string drawn;
  for (const ShapedRow& row : shape_paragraph(text, Direction::of_first_letter, &wrap)) {
    if (row.begin > 0) drawn += '/';
    for (const Letter& letter : row.letters) {
      if (letter.code != invisible) compiler::append_utf8(drawn, letter.code);
    }
  }
  return drawn;
}

TEST_CASE("Arabic is joined, and it and Hebrew run from the right") {
  CHECK(as_drawn("\u0628\u064A\u062A") == "\uFE96\uFEF4\uFE91");
  CHECK(as_drawn("\u0633\u0644\u0627\u0645") == "\uFEE1\uFEFC\uFEB3");
  CHECK(as_drawn("\u0628\u064E\u062A") == "\uFE96\u064E\uFE91");
  CHECK(as_drawn("\u05D0\u05D1 (12) \u05D2") == "\u05D2 (12) \u05D1\u05D0");
  CHECK(as_drawn("a \u05D0\u05D1 b") == "a \u05D1\u05D0 b");
}

TEST_CASE("Rows break between words, in reading order") {
  CHECK(as_drawn("one two three", 7) == "one two /three");
  CHECK(as_drawn("a unbreakable", 5) == "a /unbre/akabl/e");
  CHECK(as_drawn("今日は。晴れ", 3) == "今日/は。晴/れ");
  CHECK(as_drawn("\u05D0\u05D1 \u05D2\u05D3", 3) == " \u05D1\u05D0/\u05D3\u05D2");
  CHECK(as_drawn("ab", 0) == "a/b");
}

TEST_CASE("A language picks its own face for HanStyle characters") {
  const std::vector<std::pair<const char*, std::string>> cases{
      {"ja", "JP"},      {"ko_KR.UTF-8", "KR"}, {"zh", "SC"},   {"zh-Hans-HK", "SC"},
      {"zh-Hant", "TC"}, {"zh-TW", "TC"},       {"zh-HK", "HK"}};
  for (const auto& [language, region] : cases) {
    const Face* face = face_for(U'直', Font::body, han_of(language));
    REQUIRE(face != nullptr);
    CHECK(face->family == "Noto Sans CJK " + region);
  }
}

TEST_CASE("A glyph is loaded once it is shown, and what no font has is a box") {
  std::string shown = "a";
  std::vector<PlacedLetter> letters;
  test::Harness screen([&] {
    text(shown);
    letters = lay_out(shown)->front().letters;
  });
  shown = "日한Ж\u05D0\u0628😀\x01";
  screen.frames(2);
  REQUIRE(letters.size() == 7);
  for (const PlacedLetter& each : letters) {
    const bool boxed = each.letter.code == U'😀' || each.letter.code == 1;
    CHECK(each.glyph.missing == boxed);
    CHECK((each.glyph.font == nullptr) == boxed);
    CHECK(each.glyph.advance > 0);
  }
}

TEST_CASE("Lengths and text follow a change of scale") {
  float size = 0;
  float width = 0;
  test::Harness screen([&] {
    size = em();
    width = text_width("Hunger 空腹");
  });
  const float before = width;
  screen.display.scale = 2;
  screen.frames(2);
  CHECK(size == 32);
  CHECK(width == Approx(2 * before).epsilon(0.03));
}

TEST_CASE("An idle window sleeps, even with a field in use, but wakes for a tooltip") {
  std::string content;
  ImVec2 field;
  ImVec2 help;
  test::Harness screen([&] {
    text_field("field", content);
    field = test::Harness::item_center();
    button("Save", "Keeps it");
    help = test::Harness::item_center();
  });
  const auto tooltip_shows = [] {
    const ImGuiWindow* window = ImGui::FindWindowByName("##Tooltip_00");
    return window != nullptr && window->Active;
  };
  screen.click(field);
  screen.type("a");
  CHECK(std::isinf(screen.frames(3)));

  screen.move_to(help);
  const double sleep = screen.frames(3);
  CHECK_FALSE(tooltip_shows());
  REQUIRE((sleep > 0 && sleep < 1));
  screen.frames(1, static_cast<float>(sleep) + 0.001F);
  CHECK(tooltip_shows());
  CHECK(std::isinf(screen.frames(3)));
}

TEST_CASE("A list of options gives the one that is clicked, and Escape closes it") {
  const std::vector<std::string_view> options{"same###a", "other###a"};
  std::optional<std::size_t> picked;
  ImVec2 box;
  test::Harness screen([&] {
    if (const auto position = choose("list", options[0], options)) picked = position;
    box = test::Harness::item_center();
  });
  const ImVec2 second{box.x, box.y + 2 * 26 + 6};
  screen.click(box);
  screen.press(Key::escape);
  screen.click(second);
  CHECK_FALSE(picked);
  screen.click(box);
  screen.click(second);
  CHECK(picked == 1U);
}

}  // namespace
}  // namespace mien::editor::ui
