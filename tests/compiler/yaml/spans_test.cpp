#include <fmt/format.h>

#include <random>
#include <utility>

#include "compiler/text/characters.hpp"
#include "tests/compiler/yaml/parsed_text.hpp"
#include "tests/compiler/yaml/span_rules.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler::yaml {
namespace {

using namespace std::string_view_literals;
using Ranges = std::vector<std::pair<std::size_t, std::size_t>>;

std::string_view pick(std::mt19937& random, std::initializer_list<std::string_view> choices) {
  return choices.begin()[random() % choices.size()];
}

std::string awkward_text(std::mt19937& random) {
  std::string text;
  for (auto pieces = random() % 6; pieces > 0; --pieces) {
    text +=
        pick(random,
             {"a",      "null",   "~",      " ",      " ",        "\t",   "\n",      "\r", "\0"sv,
              ":",      ": ",     "#",      "-",      "---",      "...",  "?",       ",",  "[",
              "]",      "{",      "}",      "&",      "*",        "!",    "|",       ">",  "'",
              "\"",     "\\",     "%",      "@",      "`",        "<<",   "=======", "日", "😀",
              "\u00A0", "\u0301", "\u2028", "\uFEFF", "\xC2\x85", "\x7F", "\x04"});
  }
  return text;
}

/// Writes a random document, and notes the range of each node in the order of the text.
struct DocumentWriter {
  std::mt19937 random;
  std::string_view line_end;
  std::string text;
  Ranges ranges;
  std::size_t content_end = 0;

  void write(std::string_view piece, std::size_t indent) {
    text += with_line_ends(piece, std::string(line_end) + std::string(indent, ' '));
  }

  void leaf(std::string_view piece, std::size_t indent) {
    const std::size_t begin = text.size();
    write(piece, indent);
    ranges.emplace_back(begin, content_end = text.size());
  }

  void flow_value(int depth, std::size_t indent) {
    text += pick(random, {"", "", "&a ", "&b  "});
    if (depth == 0 || random() % 2 == 0) {
      return leaf(
          pick(random, {"x", "空 腹", "a\nb", "~", "'i''s, ]'", "\"\\\"\n# é\"", "-1", "a#?"}),
          indent);
    }
    const bool is_map = random() % 2 == 0;
    const std::size_t self = ranges.size();
    leaf(is_map ? "{" : "[", indent);
    for (auto left = random() % 4; left > 0; --left) {
      write(pick(random, {"", " ", " # ]}\n"}), indent);
      if (is_map) {
        leaf(fmt::format("k{}", left), indent);
        text += ": ";
      }
      flow_value(depth - 1, indent);
      write(left > 1 ? pick(random, {",", " ,"}) : pick(random, {"", ",", "\n"}), indent);
    }
    text += is_map ? '}' : ']';
    ranges[self].second = content_end = text.size();
  }

  // Follows a `:` or a `-`.
  void block_value(int depth, std::size_t indent) {
    const auto choice = random() % (depth > 0 ? 6 : 4);
    if (choice == 0) return leaf("", indent);
    text += ' ';
    if (choice == 1) return leaf(pick(random, {"|\n# a\n\n b: 日", ">- # c\nx\ny", "|"}), indent);
    if (choice < 4) return flow_value(depth, indent);
    write(pick(random, {"\n", "&c\n", "# c\n\n"}), indent);
    block_collection(depth - 1, indent);
  }

  void block_collection(int depth, std::size_t indent) {
    const bool is_map = random() % 2 == 0;
    const std::size_t self = ranges.size();
    leaf("", indent);
    for (auto left = 1 + random() % 3; left > 0; --left) {
      if (is_map) leaf(fmt::format(fmt::runtime(pick(random, {"鍵{}", "'k {}'"})), left), indent);
      text += is_map ? pick(random, {":", " :"}) : "-";
      block_value(depth, indent + 1 + random() % 3);
      if (left > 1) write(pick(random, {"\n", "  \n\n", "\n# c: 'x\n"}), indent);
    }
    ranges[self].second = content_end;
  }
};

void collect_ranges(const Node& node, Ranges& ranges) {
  ranges.emplace_back(node.span.begin, node.span.end);
  for (const Node* item : node.items) collect_ranges(*item, ranges);
  for (const Entry& entry : node.entries) {
    collect_ranges(*entry.key, ranges);
    collect_ranges(*entry.value, ranges);
  }
}

}  // namespace

TEST_CASE("every node of a random document spans exactly what was written for it") {
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    DocumentWriter writer{std::mt19937(seed)};
    writer.line_end = pick(writer.random, {"\n", "\r\n", "\r"});
    writer.block_collection(3, 0);
    writer.write(pick(writer.random, {"", "\n", " \n# end"}), 0);
    CAPTURE(seed, writer.text);
    const ParsedText parsed(writer.text);
    REQUIRE(parsed.faults().empty());
    Ranges ranges;
    collect_ranges(parsed.root(), ranges);
    REQUIRE(ranges == writer.ranges);
    REQUIRE(check_spans(parsed.root()).empty());
  }
}

TEST_CASE("a key without a value has an empty span right after it") {
  const ParsedText parsed("\xEF\xBB\xBF{t: Hello, world , nerves:5}");
  CHECK(parsed.root().find("world")->key->span.location() == Location{"test.yaml", 1, 12, 1, 17});
  CHECK(parsed["world"].span.location() == Location{"test.yaml", 1, 17, 1, 17});
  CHECK(parsed["nerves:5"].span.location() == Location{"test.yaml", 1, 28, 1, 28});
}

TEST_CASE("a part of a scalar has its own span unless the text was changed in reading") {
  const ParsedText parsed("a: &x one two\nb: 'one two'\nc: |\n  one two\nd: \"one\\ttwo\"\ne: *x");
  for (const std::string_view key : {"a", "b", "c"}) {
    CHECK(span_within(parsed[key], 4, 7).text() == "two");
    CHECK(span_within(parsed[key], 4, 99).text() == "two");
  }
  CHECK(span_within(parsed["d"], 4, 7).text() == "\"one\\ttwo\"");
  CHECK(span_within(parsed["e"], 4, 7).text() == "*x");
}

TEST_CASE("any spelled text reads back the same, as key and value, in a block and in brackets") {
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = awkward_text(random);
    const std::string spelled = spell(text);
    CAPTURE(spelled);
    REQUIRE(spelled.find_first_of("\r\n") == std::string::npos);
    const ParsedText parsed(fmt::format("{0}:\n- {0}\n- {0}: {0}\n- {{{0}: [{0}, {0}]}}", spelled));
    REQUIRE(parsed.faults().empty());
    REQUIRE(sketch(parsed.root()) ==
            fmt::format("{{{0}=[<{0}> {{{0}=<{0}>}} {{{0}=[<{0}> <{0}>]}}]}}", to_nfc(text)));
  }
}

TEST_CASE("text is spelled plain where that is safe") {
  for (const std::string_view text : {"is tired", "-0.5", "お腹が空いた", "it's 12:30"}) {
    CHECK(spell(text) == text);
  }
  CHECK(spell("{subject} said \"no\"\n") == R"("{subject} said \"no\"\n")");
  CHECK(spell("caf\xE9") == "\"caf\uFFFD\"");
}

}  // namespace mien::compiler::yaml
