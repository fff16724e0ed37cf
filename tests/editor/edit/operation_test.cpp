#include "tests/editor/edit/parsed_text.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler::edit {
namespace {

using test::at;
using test::ParsedText;

struct EditExample {
  std::string before;
  Operation operation;
  std::string after;
};

void check_examples(const std::vector<EditExample>& examples) {
  for (const EditExample& example : examples) {
    INFO(example.before);
    CHECK(ParsedText(example.before).after(example.operation) == example.after);
  }
}

Set set_text(const std::string& steps, std::string text) {
  return {at(steps), scalar(std::move(text))};
}

const Value two_keys = map({{"x", scalar("1")}, {"y", scalar("2")}});

TEST_CASE("a text keeps its quotes and its comment where it can") {
  check_examples({
      {"a: old # c\n", set_text("a", "Hi, Tom?"), "a: Hi, Tom? # c\n"},
      {"{a: old}", set_text("a", "Hi, Tom"), "{a: \"Hi, Tom\"}"},
      {"a: 'old'\n", set_text("a", "it's"), "a: 'it''s'\n"},
      {"a: 'old'\n", set_text("a", "x\ny"), "a: \"x\\ny\"\n"},
      {"a: \"old\"\n", set_text("a", "new"), "a: \"new\"\n"},
      {"a: old\n", set_text("a", "null"), "a: \"null\"\n"},
      {"a: &n old\nb: *n\n", set_text("a", "new"), "a: &n new\nb: *n\n"},
      {"a: | # c\n   old\nb: 1\n", set_text("a", "x\n\ny"), "a: | # c\n   x\n\n   y\nb: 1\n"},
      {"a: >-\n  old\n", set_text("a", "x\ny"), "a: >-\n  x\n\n  y\n"},
      {"a: | # c\n  old\n", set_text("a", " x"), "a: \" x\" # c\n"},
      {"a: # c\n", set_text("a", "x"), "a: x # c\n"},
      {"{a, b: 1}", set_text("a", "x"), "{a: x, b: 1}"},
      {"a: [0,  1] # c\n", Set{at("a"), list({number(0), number(2.5)})}, "a: [0,  2.5] # c\n"},
  });
}

TEST_CASE("setting what is there already plans nothing") {
  const ParsedText text("a: &m {x: '1', y: 2}\nb: *m\nc: {<<: *m}\n");
  for (const Set& set :
       {set_text("a x", "1"), set_text("b x", "1"), set_text("c y", "2"), Set{at("b"), two_keys}}) {
    CHECK(plan(text.tree.root(), set).empty());
  }
}

TEST_CASE("new text follows the indentation, spacing and line ends of its file") {
  check_examples({
      {"", set_text("a b", "1"), "a:\n  b: 1\n"},
      {"# c", set_text("a", "1"), "# c\na: 1\n"},
      {"---\r\n...\r\n", set_text("a", "1"), "---\r\na: 1\r\n...\r\n"},
      {"a:\r    b: 1", Set{at("c"), two_keys}, "a:\r    b: 1\rc:\r    x: 1\r    y: 2"},
      {"a: 1\n\nb: 2\n# end\n", set_text("c", "3"), "a: 1\n\nb: 2\n\nc: 3\n# end\n"},
      {"a:\n- 1\n", Insert{at("b 0"), two_keys}, "a:\n- 1\nb:\n- x: 1\n  y: 2\n"},
      {"- id: a # c\n", set_text("0 n", "1"), "- id: a # c\n  n: 1\n"},
      {"a: hi # c\n", Set{at("a"), two_keys}, "a: # c\n  x: 1\n  y: 2\n"},
      {"a: {}\n", set_text("a x", "1"), "a:\n  x: 1\n"},
      {"a: []\n", set_text("a 0", "x"), "a: [x]\n"},
      {"a: [\n  x # c\n]\n", set_text("a 1", "y"), "a: [\n  x, # c\n  y,\n]\n"},
      {"a:\n  # c\n  - x\n", Insert{at("a 0"), scalar("w")}, "a:\n  - w\n  # c\n  - x\n"},
      {"a: [x, z]\n", Insert{at("a 1"), two_keys}, "a: [x, {x: 1, y: 2}, z]\n"},
      {"'a': 1\n", RenameKey{at("a"), "b"}, "'b': 1\n"},
  });
}

TEST_CASE("entries and items go, move and are copied with their own comments") {
  check_examples({
      {"a: 1\n# b\nb: 2 # b\n  # b\n# c\nc: 3\n", Erase{at("b")}, "a: 1\n# c\nc: 3\n"},
      {"# file\na: 1\nb: 2\n", Erase{at("a")}, "# file\nb: 2\n"},
      {"a: 1\n\nb: 2\n\nc: 3\n", Erase{at("b")}, "a: 1\n\nc: 3\n"},
      {"- id: a\n  n: 1\n", Erase{at("0 id")}, "- n: 1\n"},
      {"a: # c\n  b: 1\n", Erase{at("a b")}, "a: {} # c\n"},
      {"a:\n- 1\n", Erase{at("a 0")}, "a: []\n"},
      {"[a, b, c]", Erase{at("2")}, "[a, b]"},
      {"a: 1\n", Erase{at("b c")}, "a: 1\n"},
      {"a:\n  # x\n  - x # x\n  - y\n", Move{at("a 0"), 1}, "a:\n  - y\n  # x\n  - x # x\n"},
      {"- a: 1\n  b: 2", Move{at("0 b"), 0}, "- b: 2\n  a: 1"},
      {"a: [\n  x, # x\n  y\n]", Move{at("a 1"), 0}, "a: [\n  y,\n  x # x\n]"},
      {"a: &n\n  x: &o 1 # c\n", Duplicate{at("a"), "b"}, "a: &n\n  x: &o 1 # c\nb:\n  x: 1 # c\n"},
  });
}

TEST_CASE("other users of an anchor read as before") {
  check_examples({
      {"a: &m {x: 1}\nb: *m\n", set_text("b x", "2"), "a: &m {x: 1}\nb: {x: 2}\n"},
      {"a: &m {x: 1}\nb:\n  <<: *m\n", set_text("b x", "2"),
       "a: &m {x: 1}\nb:\n  <<: *m\n  x: 2\n"},
      {"a: &m {x: 1, y: 2}\nb:\n  <<: *m\n  x: 3\n", Erase{at("b x")},
       "a: &m {x: 1, y: 2}\nb:\n  y: 2\n"},
      {"a: &m\n  x: 1\nb: *m\nc: *m\n", Erase{at("a")}, "b: &m\n  x: 1\nc: *m\n"},
      {"a: [&n 1]\nb: *n\n", set_text("a", "x"), "a: x\nb: 1\n"},
      {"- &n 1\n- *n\n", Move{at("0"), 1}, "- 1\n- &n 1\n"},
  });
}

TEST_CASE("an edit that makes no sense is refused with its cause") {
  const std::vector<EditExample> examples{
      {"a: text\n", set_text("a en", "x"), "`a` is not a map"},
      {"a: [1]\n", set_text("a 2", "x"), "`a[2]` is not there"},
      {"a: 1\nb: 2\n", RenameKey{at("a"), "b"}, "`b` is already given at a.yaml:2"},
      {"a: 1\n", Duplicate{at("a"), "a"}, "`a` is already given"},
      {"a: 1\n", Move{at("b"), 0}, "`b` is not there"},
      {"a: [1\n", set_text("b", "x"), "mistake in its YAML"},
      {"a: &m {x: 1}\nb: {<<: *m}\n", set_text("a", "x"), "merge `&m`"},
      {"- &n 1\n- &n 2\n- *n\n", Move{at("0"), 1}, "several anchors named `&n`"},
      {"a: 1\n", set_text(std::string(2000, 'k'), "x"), "at most 1024 bytes"},
  };
  for (const EditExample& example : examples) {
    std::string message;
    try {
      message = ParsedText(example.before).after(example.operation);
    } catch (const Refusal& refusal) {
      message = refusal.what();
    }
    INFO(message);
    CHECK(message.find(example.after) != std::string::npos);
  }
}

TEST_CASE("plans that end at one place combine in any order") {
  const ParsedText text("a:\n  b: {}\n  c:\n  - x:\n");
  std::vector<compiler::Edit> edits;
  for (const Set& set :
       {set_text("z", "1"), set_text("a z", "2"), set_text("a c 1", "3"), set_text("a c 0 z", "4"),
        set_text("a c 0 x", "5"), set_text("a b de", "6"), set_text("a b fr", "7")}) {
    for (const compiler::Edit& one : plan(text.tree.root(), set)) edits.push_back(one);
  }
  CHECK(patched(text.source, edits) ==
        "a:\n  b:\n    de: 6\n    fr: 7\n  c:\n  - x: 5\n    z: 4\n  - 3\n  z: 2\nz: 1\n");
}

TEST_CASE("values behind one alias or below one missing map are set by one plan") {
  const ParsedText text("a: &m [{}, {}]\nb: *m\n");
  const std::vector sets{set_text("b 0 x", "1"), set_text("b 1 x", "2"), set_text("c x", "3"),
                         set_text("c y", "4")};
  CHECK(patched(text.source, plan(text.tree.root(), sets)) ==
        "a: &m [{}, {}]\nb: [{x: 1}, {x: 2}]\nc:\n  x: 3\n  y: 4\n");

  const std::vector apart{plan(text.tree.root(), sets[0]).at(0),
                          plan(text.tree.root(), sets[1]).at(0)};
  CHECK_THROWS_AS(patched(text.source, apart), Refusal);
}

}  // namespace
}  // namespace mien::compiler::edit
