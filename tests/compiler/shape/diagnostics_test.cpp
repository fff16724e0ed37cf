#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "compiler/diagnostics/render.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler {
namespace {

/// Renders a fault at the word BAD, and returns the source line and the one below it.
std::string excerpt_of(const std::string& text) {
  const std::vector sources{std::make_shared<const Source>("a.yaml", text)};
  const auto begin = static_cast<std::uint32_t>(sources[0]->text().find("BAD"));
  Report report;
  report.add(Code::bad_value, {{sources[0].get(), begin, begin + 3}}, "bad");
  const std::string out = render_text(report.take(), sources, false);
  return out.substr(out.find('\n') + 1);
}

Diagnostic awkward_diagnostic() {
  return {.code = "duplicate",
          .severity = Severity::warning,
          .message = "100%\n::error::\x1b[2J",
          .location = {"./a,b:\xFF.yaml", 2, 3, 2, 5},
          .path = "axes.a",
          .remarks = {{{"b.yaml", 1, 1, 1, 2}, "first"}},
          .fix = Fix{"rename it", {{{"b.yaml", 1, 1, 1, 2}, "c"}}}};
}

TEST_CASE("text shows the line, the field, remarks and the fix") {
  const std::vector sources{std::make_shared<const Source>("a.yaml", "rate: 1\r\nrate: 2")};
  Report report;
  report.add(Code::duplicate, {{sources[0].get(), 9, 13}, "rate"}, "`rate` is repeated")
      .remark({sources[0].get(), 0, 4}, "it first stands here")
      .fix("remove one");
  const auto diagnostics = report.take();
  CHECK(render_text(diagnostics, sources, false) ==
        R"(a.yaml:2:1: error[duplicate]: `rate` is repeated
 2 | rate: 2
   | ^^^^
   = in: rate
   = note: a.yaml:1:1: it first stands here
 1 | rate: 1
   | ----
   = fix: remove one

)");
  CHECK(render_text(diagnostics, sources, true).find("\x1b[1;31merror") != std::string::npos);
}

TEST_CASE("the caret stands under its word whatever comes before it") {
  struct Case {
    std::string written;
    std::string shown;
    std::size_t columns;
  };
  for (const Case& c : std::vector<Case>{{"あくび ", "あくび ", 7},
                                         {"한글", "한글", 4},
                                         {"ｱ", "ｱ", 1},
                                         {"e\u0301 ", "e\u0301 ", 2},
                                         {"😀", "😀", 2},
                                         {"👩🏽\u200D🌾", "👩🌾", 4},
                                         {"a\t", "a    ", 5},
                                         {"\x1b[2J", "\uFFFD[2J", 4},
                                         {"\u202E\u009B", "\uFFFD\uFFFD", 2}}) {
    CHECK(excerpt_of(c.written + "BAD") ==
          fmt::format(" 1 | {}BAD\n   | {:{}}^^^\n\n", c.shown, "", c.columns));
  }
}

TEST_CASE("a very long line is cut to a window around the fault") {
  const auto repeat = [](int count) {
    std::string text;
    for (; count > 0; --count) text += "字";
    return text;
  };
  CHECK(excerpt_of(repeat(5000) + "BAD" + repeat(5000)) ==
        fmt::format(" 1 | ...{0}BAD{0}...\n   | {1:83}^^^\n\n", repeat(40), ""));
}

TEST_CASE("names and messages stay text in every format") {
  const std::vector diagnostics{awkward_diagnostic()};
  CHECK(render_text(diagnostics, {}, false)
            .starts_with("./a,b:\uFFFD.yaml:2:3: warning[duplicate]: 100%␊::error::␛[2J\n"));
  CHECK(render_github(diagnostics) ==
        "::warning file=a%2Cb%3A\uFFFD.yaml,line=2,col=3,endColumn=5,title=duplicate::"
        "100%25%0A::error::␛[2J%0Ain: axes.a%0Anote: b.yaml:1:1: first%0Afix: rename it\n");
  CHECK(nlohmann::json::parse(render_json(diagnostics)) == nlohmann::json::parse(R"([{
    "code": "duplicate", "severity": "warning", "file": "./a,b:\uFFFD.yaml", "path": "axes.a",
    "line": 2, "column": 3, "end_line": 2, "end_column": 5, "message": "100%\n::error::\u001b[2J",
    "remarks": [{"file": "b.yaml", "line": 1, "column": 1, "end_line": 1, "end_column": 2,
                 "message": "first"}],
    "fix": {"advice": "rename it", "replacements": [
      {"file": "b.yaml", "line": 1, "column": 1, "end_line": 1, "end_column": 2, "text": "c"}]}}])"));
  CHECK(render_json({}) == "[]\n");
}

TEST_CASE("the nearest name is within a few slips, counted in characters") {
  const std::vector<std::string_view> known{"baseline", "rate", "rage", "голод", "眠気", "a"};
  const std::vector<std::pair<std::string_view, std::string_view>> guesses{{"basline", "baseline"},
                                                                           {"BaseLine", "baseline"},
                                                                           {"rtae", "rate"},
                                                                           {"race", "rate"},
                                                                           {"RAGE", "rage"},
                                                                           {"ГОЛДО", "голод"},
                                                                           {"眠氣", "眠気"},
                                                                           {"b", ""},
                                                                           {"mood", ""},
                                                                           {"", ""}};
  for (const auto& [word, meant] : guesses) CHECK(nearest(word, known).value_or("") == meant);
  CHECK_FALSE(nearest(std::string(100'000, 'a'), known));
}

TEST_CASE("thousands of unknown names are all reported, and only the first are searched for") {
  std::vector<std::string> names;
  names.reserve(5000);
  for (int i = 0; i < 5000; ++i) names.push_back(fmt::format("axis_{}", i));
  const std::vector<std::string_view> known(names.begin(), names.end());
  const Source source("a.yaml", std::string(names.size(), '\n'));
  Report report;
  for (std::uint32_t i = 0; i < names.size(); ++i) {
    report_unknown(report, Code::unknown_name, {{&source, i, i}}, "unknown", names[i] + "x", known);
  }
  const auto diagnostics = report.take();
  REQUIRE(diagnostics.size() == names.size());
  CHECK(diagnostics[100].fix.value().replacements.at(0).text == "axis_100");
  CHECK(diagnostics.back().fix.value().replacements.empty());
}

}  // namespace
}  // namespace mien::compiler
