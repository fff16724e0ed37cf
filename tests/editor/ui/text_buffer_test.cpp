#include "editor/ui/text_buffer.hpp"

#include <array>
#include <functional>
#include <random>
#include <string>

#include "editor/ui/yaml_tints.hpp"
#include "tests/support/catch.hpp"

namespace mien::editor::ui {
namespace {

/// One `|` is the cursor, and two enclose the selection.
TextBuffer buffer_from(std::string text) {
  const std::size_t anchor = text.find('|');
  text.erase(anchor, 1);
  const std::size_t cursor = text.find('|');
  if (cursor != std::string::npos) text.erase(cursor, 1);
  TextBuffer buffer;
  buffer.assign(text);
  buffer.select(anchor, cursor == std::string::npos ? anchor : cursor);
  return buffer;
}

std::string picture_of(const TextBuffer& buffer) {
  std::string text = buffer.text();
  if (!buffer.selection().empty()) text.insert(buffer.selection_end(), "|");
  return text.insert(buffer.selection_begin(), "|");
}

void check_edits(const std::function<void(TextBuffer&)>& edit,
                 const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [before, after] : cases) {
    TextBuffer buffer = buffer_from(before);
    edit(buffer);
    CAPTURE(before);
    CHECK(picture_of(buffer) == after);
  }
}

TEST_CASE("A new line is indented for YAML, and ends as its neighbors do") {
  check_edits(&TextBuffer::break_line, {{"  a: 1|", "  a: 1\n  |"},
                                        {"  a:|\r\n", "  a:\r\n    |\r\n"},
                                        {"a\r\nb|", "a\r\nb\r\n|"},
                                        {"- id: x|", "- id: x\n  |"},
                                        {"- {id: x}|", "- {id: x}\n|"},
                                        {"# note:|", "# note:\n|"},
                                        {"|  a", "\n|  a"},
                                        {"a|b\nc|d", "a\n|d"}});
}

TEST_CASE("Tab gives spaces, and shifts the selected lines") {
  check_edits(&TextBuffer::indent,
              {{"|a", "  |a"}, {"é|", "é |"}, {"a|a\r\n\r\nb\r\n|c", "|  aa\r\n\r\n  b|\r\nc"}});
  check_edits(&TextBuffer::outdent,
              {{"   a|b", " a|b"}, {"|  a", "|a"}, {"a|", "a|"}, {"|  a\n b|", "|a\nb|"}});
}

TEST_CASE("Pasted lines take the file's line ends") {
  check_edits([](TextBuffer& buffer) { buffer.insert_lines("1\n2\r\n3"); },
              {{"|\r\n", "1\r\n2\r\n3|\r\n"}, {"|\n", "1\n2\n3|\n"}});
}

TEST_CASE("A change from outside leaves the cursor with the text around it") {
  check_edits([](TextBuffer& buffer) { buffer.assign("top\nmiddle\nè"); },
              {{"mid|dle\nè", "top\nmid|dle\nè"},
               {"t|op|\nmiddle\n", "t|op|\nmiddle\nè"},
               {"TOP\nmid|dle\nE", "top\nmid|dle\nè"},
               {"top\nmiddle\né|", "top\nmiddle\nè|"}});
}

TEST_CASE("A byte order mark is out of the cursor's reach") {
  check_edits(
      [](TextBuffer& buffer) {
        buffer.select(0, buffer.text().size());
        buffer.insert("x");
      },
      {{"\uFEFFold|", "\uFEFFx|"}});
}

TEST_CASE("A word is selected in any script") {
  check_edits([](TextBuffer& buffer) { buffer.select_word_at(buffer.cursor()); },
              {{"a half_l|ife: 2", "a |half_life|: 2"}, {"да не|т.", "да |нет|."}, {"|", "|"}});
}

TEST_CASE("After any edits, the lines are those of the same text read afresh") {
  const std::array pieces{"", "a", "\n", "\r", "\r\n", "é", "😀", "  ", "b\nc", "\xFF"};
  std::mt19937 random(7);
  TextBuffer buffer;
  for (int step = 0; step < 2000; ++step) {
    std::string expected = buffer.text();
    const std::size_t at = random() % (expected.size() + 1);
    const char* piece = pieces[random() % pieces.size()];
    if (step % 2 == 0) {
      buffer.select(at, at + random() % 4);
      expected.replace(buffer.selection_begin(), buffer.selection().size(), piece);
      buffer.insert(piece);
    } else {
      buffer.assign(expected.replace(at, random() % 3, piece));
    }
    REQUIRE(buffer.text() == expected);
    std::vector<std::size_t> wanted{0};
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (expected[i] == '\n' || (expected[i] == '\r' && expected[i + 1] != '\n')) {
        wanted.push_back(i + 1);
      }
    }
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < buffer.line_count(); ++i) found.push_back(buffer.line_begin(i));
    REQUIRE(found == wanted);
  }
}

TEST_CASE("YAML is tinted by its parts") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a b: it's, x#1 # c", "kkk:...........###"},
      {"- {to: -1.5, 'k': \"a\\\"#\"}", ":.:kk:.nnnn:.kkk:.qqqqqq:"},
      {"x: *old", "k:.aaaa"},
      {"t: 2 cats", "k:......."}};
  for (const auto& [line, expected] : cases) {
    std::string found;
    for (const Tint tint : yaml_tints(line)) found += ".knqa:#"[static_cast<int>(tint)];
    CHECK(found == expected);
  }
}

}  // namespace
}  // namespace mien::editor::ui
