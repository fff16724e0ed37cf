#include "compiler/yaml/tree.hpp"

#include <fmt/format.h>

#include <utility>

#include "tests/compiler/yaml/parsed_text.hpp"
#include "tests/compiler/yaml/span_rules.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler::yaml {

TEST_CASE("YAML as people write it gives the same tree with any line ends") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"", "~"},
      {"# nothing\n---\n", "~"},
      {"%YAML 1.2\n---\na: 1\n...\n---\n# empty\n", "{a=<1>}"},
      {"---\n---\n  a: 1\n  b: 2", "{a=<1> b=<2>}"},
      {"no: 010\nb: 0.125\nc: 0,5", "{no=<010> b=<0.125> c=<0,5>}"},
      {"a:\nnull: ~\n~: 'null'\nb: !!str null\nc: !!int 4", "{a=~ null=~ ~=<null> b=<null> c=<4>}"},
      {"a:\n- 1\n-\n- - 2\n- b: 3\n  c:\nd: []", "{a=[<1> ~ [<2>] {b=<3> c=~}] d=[]}"},
      {"{t: Hello, world}", "{t=<Hello> world=~}"},
      {"{nerves:5}", "{nerves:5=~}"},
      {"a: {b: why?, c: ça va ? oui, d: 12:30, e:}",
       "{a={b=<why?> c=<ça va ? oui> d=<12:30> e=~}}"},
      {"a: [\n  1, # one\n  b: 2,\n]\nc: {d\n}", "{a=[<1> {b=<2>}] c={d=~}}"},
      {"a: [\n1,\n2\n]\nb: 3", "{a=[<1> <2>] b=<3>}"},
      {"a:\n  b: [\n  {c: 1},\n# note\n  {c: 2}]\n  d: 3", "{a={b=[{c=<1>} {c=<2>}] d=<3>}}"},
      {"- a: {b: 1,\n  c: one\n  two}\n- d: {\ne:\n[1]\n}",
       "[{a={b=<1> c=<one two>}} {d={e=[<1>]}}]"},
      {"a:\n  b: \"one\n  and so: two\n\"\n  c: ['x\ny']", "{a={b=<one and so: two > c=[<x y>]}}"},
      {"{\n\t\"a\":1,\n\t\"b\":[true]\n}", "{a=<1> b=[<true>]}"},
      {"a: one\n  two\n\n  three # c\nb: x#y", "{a=<one two\nthree> b=<x#y>}"},
      {"a: 'it''s\n  so'\nb: \"x\\\n  y\\n\"", "{a=<it's so> b=<xy\n>}"},
      {"a: |+\n\n  one\n   # two\n\nb: >- # c\n  x\n  y\nc: |\n", "{a=<one\n # two> b=<x y> c=<>}"},
      {"- &a |\n  text\n- *a\n- &b one\n  two", "[<text> <text> <one two>]"},
      {"a:\tb\t\n\t\n\t# c\nd: e", "{a=<b> d=<e>}"},
      {R"(a: "\_\N\L\xe9\u65e5\U0001F600")", "{a=<\u00A0\xC2\x85\u2028é日😀>}"},
      {"e\u0301: \"e\\u0301\"\nb: |\n  か\u3099", "{é=<é> b=<が>}"},
      {"&k a: &v\n  b: 1\nc: *v\nd: {*k : 2}", "{a={b=<1>} c={b=<1>} d={a=<2>}}"},
      {"- &a 1\n- &a 2\n- *a", "[<1> <2> <2>]"},
      {"? a\n: 1\n? b", "{a=<1> b=~}"},
      {"- &a {x: 1, y: 1}\n- {w: 2, <<: *a, y: 2}", "[{x=<1> y=<1>} {w=<2> x=<1> y=<2>}]"},
      {"- &a {x: 1}\n- <<: [*a, {x: 2, z: 2}]", "[{x=<1>} {x=<1> z=<2>}]"},
      {"'<<': 1", "{<<=<1>}"},
  };
  for (const auto& c : cases) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
      CAPTURE(c.first, line_end.size());
      const ParsedText parsed(with_line_ends(c.first, line_end));
      CHECK(parsed.faults().empty());
      CHECK(sketch(parsed.root()) == c.second);
      CHECK(check_spans(parsed.root()).empty());
    }
  }
}

TEST_CASE("an alias has its own place and shares its anchor's children") {
  const ParsedText parsed("a: &x {b: [1, 2]}\nc: *x\nd: {<<: *x, e: 3}");
  CHECK(parsed["c"].alias_of == &parsed["a"]);
  CHECK(parsed["c"].span.text() == "*x");
  CHECK(place(parsed["c"]).path == "c");
  CHECK(place(*parsed["c"].find("b")->value->items[1]).path == "a.b[1]");
  CHECK(place(*parsed["d"].find("e")->key).path == "d.e");
  CHECK(parsed["d"].find("b")->merged);
  CHECK_FALSE(parsed["d"].find("e")->merged);
  CHECK(parsed["d"].find("<<") == nullptr);
}

TEST_CASE("a repeated key is reported at the second and names the first") {
  const ParsedText parsed("a:\n  é: 1\n  \"e\u0301\": 2\n");
  REQUIRE(parsed.faults() == "duplicate 3:3");
  CHECK(parsed.diagnostics[0].path == "a.é");
  CHECK(parsed.diagnostics[0].remarks.at(0).location.line == 2);
  CHECK(sketch(parsed.root()) == "{a={é=<1>}}");

  std::string many;
  for (int i = 0; i < 100; ++i) many += fmt::format("k{}: 1\n", i);
  CHECK(ParsedText(many + "k3: 2\nk77: 2").faults() == "duplicate 101:1, duplicate 102:1");
}

TEST_CASE("lists and maps nest 64 deep and no deeper") {
  const auto brackets = [](std::size_t depth) {
    return repeated("[", depth) + repeated("]", depth);
  };
  CHECK(ParsedText(brackets(64)).faults().empty());
  CHECK(ParsedText(brackets(65)).faults() == "limit 1:65");
  CHECK(ParsedText(repeated("- ", 64)).faults().empty());
  CHECK(ParsedText(repeated("- ", 100'000)).faults() == "limit 1:129");
  CHECK(ParsedText(repeated("[", 1'000'000)).faults() == "limit 1:65");
  CHECK(ParsedText(repeated("[a: ", 33) + repeated("]", 33)).faults() == "limit 1:129");
  CHECK(ParsedText("- &a " + brackets(62) + "\n- [*a]").faults().empty());
  CHECK(ParsedText("- &a " + brackets(62) + "\n- [[*a]]").faults() == "limit 2:5");
}

TEST_CASE("a long chain of merges is not nesting") {
  std::string text = "- &m0 {a: 1}\n";
  for (int i = 1; i < 200; ++i) text += fmt::format("- &m{} {{<<: *m{}}}\n", i, i - 1);
  const ParsedText parsed(text);
  REQUIRE(parsed.faults().empty());
  CHECK(sketch(*parsed.root().items.back()) == "{a=<1>}");
}

TEST_CASE("aliases add a million nodes and no more") {
  const std::string million = "- &a [&b " + repeated("1,", 999) + "]\n" + repeated("- *a\n", 1000);
  CHECK(ParsedText(million).faults().empty());
  CHECK(ParsedText(million + "- *b").faults() == "limit 1002:3");

  std::string laughs = "- &a0 ha\n";
  for (int i = 1; i < 30; ++i) {
    laughs += fmt::format("- &a{} [{}]\n", i, repeated(fmt::format("*a{},", i - 1), 10));
  }
  CHECK(ParsedText(laughs).faults() == "limit 7:36");
}

TEST_CASE("a key has at most 1024 bytes") {
  CHECK(ParsedText(repeated("k", 1024) + ": 1").faults().empty());
  CHECK(ParsedText(repeated("k", 1025) + ": 1").faults() == "limit 1:1");
  CHECK(ParsedText("a: [" + repeated("k", 5000) + "]").faults().empty());
}

}  // namespace mien::compiler::yaml
