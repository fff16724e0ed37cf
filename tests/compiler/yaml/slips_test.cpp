#include <utility>

#include "tests/compiler/yaml/parsed_text.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler::yaml {
namespace {

struct SlipCase {
  std::string_view text, faults, cause;
};

void check_slips(std::initializer_list<SlipCase> cases) {
  for (const SlipCase& c : cases) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
      const ParsedText parsed(with_line_ends(c.text, line_end));
      const std::string message = parsed.diagnostics.empty() ? "" : parsed.diagnostics[0].message;
      CAPTURE(c.text, c.cause, message);
      CHECK(parsed.faults() == c.faults);
      CHECK(message.find(c.cause) != std::string::npos);
    }
  }
}

}  // namespace

TEST_CASE("nothing after the document is dropped") {
  check_slips({
      {",", "syntax 1:1", "`,`"},
      {"{a: 1},", "syntax 1:7", "comma"},
      {"{a: 1} junk", "syntax 1:8", "already complete"},
      {"{a: 1}\njunk: 2", "syntax 2:1", "already complete"},
      {"a: [1]]", "syntax 1:7", "closes nothing"},
      {"a: [1]\n]", "syntax 2:1", "closes nothing"},
      {"  a: 1\nb: 2\n", "syntax 1:3", "indentation"},
      {"a: 1\n---\nb: 2\n", "syntax 2:1", "second YAML document"},
      {"a: 1\n...\nb: 2\n", "syntax 2:1", "second YAML document"},
      {"a: 1\n%b: 2\n", "syntax 2:1", "`%`"},
  });
}

TEST_CASE("an open quote is one error at the quote") {
  check_slips({
      {"a: \"x", "syntax 1:4", "never closed"},
      {"a: 'x\n", "syntax 1:4", "never closed"},
      {"a: \"x\\\"\nb: 1\n", "syntax 1:4", "never closed"},
      {"a:\n  b: \"x\n  c: \"y\"\n  d: \"z\"\n", "syntax 2:6", "never closed"},
      {"a: \"x\nb: y\"\n", "syntax 1:4", "never closed"},
      {"- \"x\n- y\"\n", "syntax 1:3", "never closed"},
      {"a: \"x\nmore\n\"b\": 1\n", "syntax 1:4", "never closed"},
      {"a: 'x\nb: it's\n", "syntax 1:4", "never closed"},
      {"a: \"x\n# a 5\" nail\nb: 1\n", "syntax 1:4", "never closed"},
      {"- {a: \"x}\n- {a: \"y\"}\n", "syntax 1:7", "never closed"},
      {"a: {en: \"x,\n    de: \"y\"}\n", "syntax 1:9", "never closed"},
      {"a: {en: \"x, de: \"y\"}\n", "syntax 1:9", "closes this one"},
      {"a: 1\n\"b: 2\nc: \"3\"\n", "syntax 2:1", "never closed"},
      {"\"a: 1\nb: \"2\"\n", "syntax 1:1", "never closed"},
  });
}

TEST_CASE("a text that needs quotes says why") {
  check_slips({
      {"text: {subject} is tired\nb: 1", "syntax 1:7", "starts with `{`"},
      {"text: {g, select, f {her} other {his}}", "syntax 1:7", "starts with `{`"},
      {"text: {g, select,\n  f {her}\n  other {his}}\nb: 1", "syntax 1:7", "starts with `{`"},
      {"text: {en: {subject} is tired, de: x}", "syntax 1:12", "starts with `{`"},
      {"text: {en: hates {other}, de: x}", "syntax 1:12", "brackets in it"},
      {"text: [angry] Go", "syntax 1:7", "starts with `[`"},
      {"text: *sighs* again", "syntax 1:7", "starts with `*`"},
      {"text: *sighs*", "syntax 1:7", "no anchor"},
      {"text: @home", "syntax 1:7", "starts with `@`"},
      {"text: %d left", "syntax 1:7", "starts with `%`"},
      {"text: `x`", "syntax 1:7", "starts with ```"},
      {"text: - so", "syntax 1:7", "starts with `-`"},
      {"when: >= 5", "syntax 1:7", "starts with `>`"},
      {"when: >5\nb: 1", "syntax 1:7", "starts with `>`"},
      {"text: says: no", "syntax 1:7", "contains `: `"},
      {"text: one\n  and two: three", "syntax 1:7", "contains `: `"},
      {"text: \"No\" he says", "syntax 1:7", "after its closing quote"},
      {"text: 'it's'", "syntax 1:7", "after its closing quote"},
      {"when: ! armed", "syntax 1:7", "tag"},
      {"when: !armed\nb: 1", "syntax 1:7", "tag"},
      {"a: {when: !armed, b: 1}", "syntax 1:11", "tag"},
      {"a: !foo\n  b: 1", "syntax 1:4", "tag"},
  });
}

TEST_CASE("a slip in the layout is reported on the line at fault") {
  check_slips({
      {"a:\n\tb: 1", "syntax 2:1", "tab"},
      {"a:\n  b: 1\n  \tc: 2", "syntax 3:3", "tab"},
      {"a:\n  b: 1\n   \tc: 2", "syntax 3:4", "tab"},
      {"a: |\n  x\n\ty", "syntax 3:1", "tab"},
      {"a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> x", "syntax 2:1", "merge conflict"},
      {"a:\n  b: 1\n   c: 2", "syntax 3:4", "indentation is 3"},
      {"a:\n  b: [1]\n   c: 2", "syntax 3:4", "indentation is 3"},
      {"a:\n  b: 1\n c: 2", "syntax 3:2", "indentation is 1"},
      {"a:\n   b: 1\n  c: 2\n  d: 3", "syntax 2:4", "indentation is 3"},
      {"a:\n b: 1\n  c: 2\n  d: 3", "syntax 2:2", "indentation is 1"},
      {"a:\n  - b: 1\n  c: 2", "syntax 3:3", "no `- `"},
      {"a: 1\n- b", "syntax 2:1", "list item"},
      {"a:\n  - b\n  -c", "syntax 3:3", "space"},
      {"a: 1\nb\nc: 2", "syntax 2:1", "no `:`"},
      {"a:\n  b\n    c: 2", "syntax 2:3", "no `:`"},
      {"a:\n  b:1\n  c: 2", "syntax 2:4", "space"},
      {"a: 1\nb：2", "syntax 2:2", "full-width"},
      {"a:\u00A01\n\nb: 2", "syntax 1:3", "no-break space"},
      {"a: 1\nb:\u3000x", "syntax 2:3", "full-width space"},
      {"a:\n\u00A0 b: 1", "syntax 2:1", "indented with a no-break space"},
      {"a:\n  b: [1]\n\u3000c", "syntax 3:1", "indented with a full-width space"},
      {"a:\n  \u3000a text may start so", "", ""},
      {"```yaml\na: 1\n```", "syntax 1:1", "Markdown"},
      {": 1", "syntax 1:1", "no key"},
  });
}

TEST_CASE("a slip with brackets is reported where it is") {
  check_slips({
      {"a: [0, 100\nb: 1", "syntax 1:4", "`[` is never closed"},
      {"a: {b: [0, 1}\n", "syntax 1:8", "`[` is never closed"},
      {"- {a: [0, 1]\n- {a: 2}", "syntax 1:3", "`{` is never closed"},
      {"a: [0,\nb: [1,,2]\nc: !x\n", "syntax 1:4", "`[` is never closed"},
      {"a: [\n- 1\nb: {subject} is\n", "syntax 1:4", "`[` is never closed"},
      {"a: {b: one\ntwo\nc: 1\n", "syntax 1:4", "`{` is never closed"},
      {"a: {b: 1,\nc: \"x\nd: 1\n", "syntax 1:4", "`{` is never closed"},
      {"a: [x,\ny] z\n", "syntax 1:4", "`[` is never closed"},
      {"a: [1,\n---\n2]", "syntax 1:4", "`[` is never closed"},
      {"a: [\n\t1]", "syntax 2:1", "tab"},
      {"a: {b: 1", "syntax 1:4", "`{` is never closed"},
      {"[a,,b]", "syntax 1:4", "before this comma"},
      {"{,a: 1}", "syntax 1:2", "before this comma"},
      {"a: {b: 1\n    c: 2}", "syntax 1:9", "comma is missing"},
      {"a: [{b: 1}\n    {c: 2}]", "syntax 1:11", "comma is missing"},
      {"a: {range:[0, 1]}", "syntax 1:10", "space"},
      {"[a]: 1", "syntax 1:1", "key must be text"},
      {"a: 1\n[b]: 2", "syntax 2:1", "key must be text"},
      {"? [a]\n: 1", "syntax 1:3", "key must be text"},
      {"a: {{b: 1}: 2}", "syntax 1:5", "key must be text"},
  });
}

TEST_CASE("a bad escape, alias or merge is named") {
  check_slips({
      {R"(a: "C:\data")", "syntax 1:7", "backslash"},
      {R"(a: "\u12")", "syntax 1:5", "backslash"},
      {R"(a: "\ud800")", "syntax 1:5", "no Unicode character"},
      {R"(a: "\U00110000")", "syntax 1:5", "no Unicode character"},
      {"a: *b\nb: &b 1", "syntax 1:4", "`*b`"},
      {"a: &a [1, *a]", "cycle 1:11", "`*a`"},
      {"a: &a\n  b:\n    <<: *a", "cycle 3:9", "`*a`"},
      {"a: {<<: 5}", "bad-value 1:9", "merges a map"},
      {"a: {<<: [{b: 1}, c]}", "bad-value 1:18", "merges a map"},
      {"a: {<<: {b: 1}, <<: {c: 1}}", "duplicate 1:17", "`<<`"},
  });
}

TEST_CASE("a slip inside one value leaves the rest of the file readable") {
  const ParsedText parsed("a: {subject} is tired\nb: [1,,2]\nc: {when: !x}\nd: *no\ne: 5\n");
  CHECK(parsed.faults() == "syntax 1:4, syntax 2:7, syntax 3:11, syntax 4:4");
  CHECK(sketch(parsed.root()) == "{a=! b=[<1> <2>] c={when=!} d=! e=<5>}");
  CHECK(parsed.diagnostics.at(2).path == "c.when");
}

TEST_CASE("applying a fix gives what the author meant") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"a: {subject} は\"空腹\" # note", "{a=<{subject} は\"空腹\">}"},
      {"a: {n, plural, other {has # eggs}}", "{a=<{n, plural, other {has # eggs}}>}"},
      {"a: {b: likes {x}, c: 1}", "{a={b=<likes {x}> c=<1>}}"},
      {"a: ! armed", "{a=<! armed>}"},
      {"a: says: no", "{a=<says: no>}"},
      {"a: [1,,2]", "{a=[<1> <2>]}"},
      {"- {a: 1},\n- b", "[{a=<1>} <b>]"},
      {"a: 1\nb:2", "{a=<1> b=<2>}"},
      {R"(a: "x\y")", "{a=<x\\y>}"},
      {R"(a: "\ud83d\ude00")", "{a=<😀>}"},
  };
  for (const auto& c : cases) {
    CAPTURE(c.first);
    const ParsedText parsed(c.first);
    const Replacement& edit = parsed.diagnostics.at(0).fix.value().replacements.at(0);
    const std::uint32_t begin = parsed.source.offset(edit.location.line, edit.location.column);
    const std::uint32_t end =
        parsed.source.offset(edit.location.end_line, edit.location.end_column);
    const ParsedText mended(std::string(c.first).replace(begin, end - begin, edit.text));
    CHECK(mended.faults().empty());
    CHECK(sketch(mended.root()) == c.second);
  }
}

}  // namespace mien::compiler::yaml
