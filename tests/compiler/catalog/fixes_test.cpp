#include <fmt/format.h>

#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

struct FixCase {
  std::string code;
  std::string before;
  std::string after;
};

std::string with_two_bands(std::string_view lower, std::string_view upper) {
  return fmt::format(
      "axes:\n  a:\n    kind: need\n    range: [0, 10]\n    bands:\n"
      "      - {{id: x, range: {}, text: t}}\n      - {{id: y, range: {}, text: t}}\n",
      lower, upper);
}

std::string with_bands(std::string_view bands) {
  return fmt::format("axes:\n a:\n  kind: need\n  range: [0, 3]\n  bands:{}\ntraits: {{}}", bands);
}

std::string with_text(std::string_view text) {
  return with_bands(fmt::format(" [{{id: x, range: [0, 3], text: \"{}\"}}]", text));
}

std::string as_crlf(std::string_view text) {
  std::string converted;
  for (const char byte : text)
    converted += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
  return converted;
}

std::vector<FixCase> fix_cases() {
  const std::string good = with_two_bands("[0, 4]", "[4, 10]");
  const std::string german = "characters: {mara: {language: de}}\n";
  return {
      {"band-gap", with_two_bands("[0, 4]", "[4.01, 10]"), good},
      {"band-overlap", with_two_bands("[0, 4]", "[3, 10]"), good},
      {"band-overlap", with_two_bands("[0, 10]", "[4, 10]"), good},
      {"band-inverted", with_two_bands("[4, 0]", "[4, 10]"), good},
      {"bands-uncovered", with_two_bands("[1, 4]", "[4, 10]"), good},
      {"bands-uncovered", with_two_bands("[0, 4]", "[4, 9]"), good},
      {"band-outside-range", with_two_bands("[-1, 4]", "[4, 10]"), good},
      {"band-outside-range", with_two_bands("[0, 4]", "[4, 11]"), good},
      {"bad-range", "axes: {a: {kind: need, range: [10, -1]}}",
       "axes: {a: {kind: need, range: [-1, 10]}}"},
      {"baseline-outside-range", "axes: {a: {kind: need, range: [0, 1], baseline: 2}}",
       "axes: {a: {kind: need, range: [0, 1], baseline: 1}}"},
      {"bad-value", "axes: {a: {kind: mood, range: [0, 1], rate: -2/m}}",
       "axes: {a: {kind: mood, range: [0, 1], rate: 2/m}}"},
      {"bad-value", "languages: []", "languages: [en]"},
      {"unknown-name", "traits: {brave: {}}\ncharacters: {a: {without: [barve]}}",
       "traits: {brave: {}}\ncharacters: {a: {without: [brave]}}"},
      {"unknown-name", "languages: [en, ja]\n" + german, "languages: [en, ja, de]\n" + german},
      {"unknown-name", "languages:\n  - en # source\n" + german,
       "languages:\n  - en # source\n  - de\n" + german},
      {"unknown-name", "# People\n" + german, "# People\nlanguages: [en, de]\n" + german},
      {"unknown-name", "{characters: {a: {language: de}}}",
       "{languages: [en, de], characters: {a: {language: de}}}"},
      {"bad-text", with_text("é {traget}"), with_text("é {target}")},
      {"bad-text", with_text("{gender, select, femenine {a} other {b}}"),
       with_text("{gender, select, feminine {a} other {b}}")},
      {"apostrophe", with_text("parle d'{target}"), with_text("parle d’{target}")},
      {"apostrophe", with_text("calls you '{target}'"), with_text("calls you ‘{target}’")},
      {"apostrophe", with_text("l'{ target } et l'{subject}"),
       with_text("l’{ target } et l’{subject}")},
      {"apostrophe", with_text("{gender, select, other {è stanco un po'}}"),
       with_text("{gender, select, other {è stanco un po’}}")},
      {"apostrophe", with_text("{gender, select, feminine {a'} neuter {b'} other {c}}"),
       with_text("{gender, select, feminine {a’} neuter {b’} other {c}}")},
      {"band-order",
       with_bands(" [{id: y, range: [1, 3], text: t}, {id: x, range: [0, 1], text: t}]"),
       with_bands(" [{id: x, range: [0, 1], text: t}, {id: y, range: [1, 3], text: t}]")},
      {"band-order", with_bands(R"( [
   # About y.
   {id: y, range: [1, 3], text: t},  # high
   {id: x, range: [0, 1], text: t}  # low
  ])"),
       with_bands(R"( [
   {id: x, range: [0, 1], text: t},  # low
   # About y.
   {id: y, range: [1, 3], text: t}  # high
  ])")},
      {"band-order", with_bands(R"( # Three.
  # About y.
  - id: y
    range: [1, 2]
    text: |
      is warm
    # Still y.

  - {id: z, range: [2, 3], text: t}  # high
  # About x.
  -
    {id: x, range: [0, 1], text: t})"),
       with_bands(R"( # Three.
  # About x.
  -
    {id: x, range: [0, 1], text: t}

  # About y.
  - id: y
    range: [1, 2]
    text: |
      is warm
    # Still y.
  - {id: z, range: [2, 3], text: t}  # high)")},
  };
}

}  // namespace

TEST_CASE("a fix makes the evident edit, with either line end, and leaves a clean catalog") {
  const bool crlf = GENERATE(false, true);
  for (const FixCase& fix_case : fix_cases()) {
    const bool convert = crlf && fix_case.before.find('\n') != std::string::npos;
    const std::string before = convert ? as_crlf(fix_case.before) : fix_case.before;
    const std::string after = convert ? as_crlf(fix_case.after) : fix_case.after;
    INFO(before);
    const Compilation compilation = compile_text(before);
    REQUIRE(codes_of(compilation) == Words{fix_case.code});
    REQUIRE(compilation.diagnostics.front().fix);
    CHECK(with_fix(before, *compilation.diagnostics.front().fix) == after);
    CHECK(codes_of(compile_text(after)).empty());
  }
}

TEST_CASE("a fix has no edits where they could change something else") {
  const std::string yaml = GENERATE(with_bands("\n  - {id: y, range: [1, 3], text: &t t}"
                                               "\n  - {id: x, range: [0, 1], text: *t}"),
                                    with_text("\\u00e9 {traget}"));
  const Compilation compilation = compile_text(yaml);
  REQUIRE(compilation.diagnostics.size() == 1);
  REQUIRE(compilation.diagnostics.front().fix);
  CHECK(compilation.diagnostics.front().fix->replacements.empty());
}

}  // namespace mien::test
