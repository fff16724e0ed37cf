#include <fmt/format.h>

#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

/// Each band as an interval, with a square bracket for an edge that it owns.
Words intervals(const Compiled& compiled) {
  Words spelled;
  for (const blob::Band* band : *compiled.state().bands()) {
    spelled.push_back(fmt::format("{}{}{},{}{}", compiled.text(band->name()),
                                  band->owns_min() ? '[' : '(', band->min(), band->max(),
                                  band->owns_max() ? ']' : ')'));
  }
  return spelled;
}

/// `count` lines, in which {0} is the line's number and {1} the next.
std::string numbered_lines(int count, std::string_view line) {
  std::string text;
  for (int at = 0; at < count; ++at) text += fmt::format(fmt::runtime(line), at, at + 1) + "\n";
  return text;
}

}  // namespace

TEST_CASE("what is left out takes its default") {
  const Compiled compiled(R"(
axes:
  a: {kind: need, range: [5, 9], bands: [{id: x, range: [5, 9], text: t}]}
  b: {kind: mood, range: [-9, -5]}
  c: {kind: mood, range: [-1, 1]}
  d: {kind: mood, range: [-1, 1]}
traits: {plain: {axes: {a: {}}}})");
  CHECK(compiled.codes().empty());
  const blob::Axis& axis = *compiled.state().axes()->Get(0);
  CHECK(axis.baseline() == 5);
  CHECK(compiled.state().axes()->Get(1)->baseline() == -5);
  CHECK(axis.rate() == 0);
  CHECK(axis.hysteresis() == 0.08);
  CHECK(axis.model_delta() == 0);
  CHECK(compiled.state().bands()->Get(0)->pace() == 1);
  CHECK(compiled.state().bands()->Get(0)->mention() == blob::Mention::notable);
  CHECK(compiled.state().effects()->Get(0)->rate_scale() == 1);
  CHECK(compiled.text(compiled.state().targets()->Get(0)->name()) == "player");
  CHECK(!compiled.state().targets()->Get(0)->has_gender());
  CHECK(compiled.text(*compiled.root().languages()->Get(0)) == "en");
  CHECK(compiled.root().clock_scale() == 1);
  CHECK(compiled.prompt().max_bands() == 3);
  CHECK(compiled.prompt().max_tokens() == 60);
  CHECK(compiled.prompt().rest() == 0.05);
}

TEST_CASE("a rate in real time is converted by the clock, and must stay finite") {
  const std::string axis = "\naxes: {a: {kind: need, range: [0, 1], rate: 0.5/s real}}";
  CHECK(Compiled("clock: {scale: 60}" + axis).state().axes()->Get(0)->rate() == 30);
  const Compiled overflowing("clock: {scale: 1e-306}" + axis);
  CHECK(overflowing.codes() == Words{"not-finite"});
  CHECK(overflowing.state().axes()->Get(0)->rate() == 0);
}

TEST_CASE("a shared edge is one number with one owner, and every other edge is owned") {
  const std::string bands = R"(, kind: need, range: [0, 3], bands: [{id: a, range: [0, 1]},
    {id: b, range: [1.0000000000001, 2]}, {id: c, range: [2.5, 3]}]}})";
  CHECK(intervals(Compiled("axes: {x: {edge: above" + bands)) ==
        Words{"a[0,1)", "b[1,2]", "c[2.5,3]"});
  CHECK(intervals(Compiled("axes: {x: {edge: below" + bands)) ==
        Words{"a[0,1]", "b(1,2]", "c[2.5,3]"});
}

TEST_CASE("names are indexed bytewise, and effects are grouped by axis in the order of traits") {
  const Compiled compiled(R"(
axes: {é: {kind: need, range: [0, 1]}, b: {kind: need, range: [0, 1]}, Z: {kind: need, range: [0, 1]}}
traits: {t: {axes: {Z: {sensitivity: 2}, b: {sensitivity: 3}}}, u: {axes: {b: {sensitivity: 4}}}})");
  const auto& by_name = *compiled.state().axes_by_name();
  CHECK(std::vector<std::uint32_t>(by_name.begin(), by_name.end()) ==
        std::vector<std::uint32_t>{2, 1, 0});
  const blob::Slice& effects = compiled.state().axes()->Get(1)->effects();
  REQUIRE(effects.count() == 2);
  CHECK(compiled.state().effects()->Get(effects.first())->sensitivity() == 3);
  CHECK(compiled.state().effects()->Get(effects.first() + 1)->trait() == 1);
}

TEST_CASE("keep-going puts safe values in place of faulty numbers") {
  const Compiled compiled(R"(
axes:
  a: {kind: need, range: [2, 9], baseline: .nan, rate: .inf, hysteresis: NaN, model_delta: 1e999}
  broken: {kind: need, range: [5, .inf], baseline: 7}
  reversed: {kind: need, range: [5, 1]}
  backward: {kind: mood, range: [0, 1], rate: -3}
  kindless: {range: [0, 1], rate: 3}
  retired: {kind: trait, range: [0, 1], rate: -3}
traits:
  odd: {axes: {a: {baseline_shift: .inf, rate_scale: .nan, sensitivity: -2}}})");
  const auto& axes = *compiled.state().axes();
  CHECK(axes.Get(0)->baseline() == 2);
  CHECK(axes.Get(0)->hysteresis() == 0.08);
  CHECK(axes.Get(0)->model_delta() == 0);
  for (std::uint32_t at = 0; at < 6; ++at) {
    CHECK(axes.Get(at)->rate() == 0);
    CHECK(axes.Get(at)->broken() == (at == 1 || at == 2));
  }
  CHECK(axes.Get(1)->baseline() == 0);
  const blob::Effect& effect = *compiled.state().effects()->Get(0);
  CHECK(effect.baseline_shift() == 0);
  CHECK(effect.rate_scale() == 1);
  CHECK(effect.sensitivity() == 1);
}

TEST_CASE("keep-going empties a band with faulty edges, and drops one with no id") {
  CHECK(intervals(Compiled(R"(
axes: {x: {kind: need, range: [0, 5], bands: [{id: a, range: [0, 1]}, {range: [1, 2]},
  {id: c, range: [2, 3]}, {id: d, range: [3, .nan]}, {id: e, range: [5, 4]}]}})")) ==
        Words{"a[0,1]", "c[2,3]", "d(0,0)", "e(0,0)"});
}

TEST_CASE("keep-going drops references that do not resolve") {
  const Compiled compiled(R"(
axes: {a: {kind: need, range: [0, 1]}}
traits: {shy: {axes: {nothing: {rate_scale: 2}}}}
characters: {mara: {is: [nobody, mara], traits: [bold, shy], axes: [a, b], language: de}})");
  CHECK(compiled.state().effects()->size() == 0);
  CHECK(compiled.traits_of("mara") == Words{"shy"});
  CHECK(compiled.axes_of("mara") == Words{"a"});
  CHECK(compiled.character("mara").language() == 0);
}

TEST_CASE("inheritance joins lists, overrides the rest, and takes names out") {
  const Compiled compiled(R"(
languages: [en, pt]
axes: {a: &axis {kind: need, range: [0, 1]}, b: *axis, c: *axis}
traits: {shy: {}, bold: {}, kind: {}}
characters:
  both: {is: [left, right], traits: [shy]}
  base: {traits: [shy], subject: someone, gender: neuter}
  left: {is: base, traits: [bold], axes: [c], gender: feminine, language: pt-BR}
  right: {is: base, traits: [kind], axes: [a], gender: masculine}
  lean: {is: both, without: [bold, c], gender: other, subject: " "}
  most: {is: base, without: [b]}
  fewer: {is: most, without: [a]}
  nothing: {axes: []})");
  CHECK(compiled.codes().empty());
  CHECK(compiled.traits_of("both") == Words{"shy", "bold", "kind"});
  CHECK(compiled.traits_of("lean") == Words{"shy", "kind"});
  CHECK(compiled.axes_of("base") == Words{"*"});
  CHECK(compiled.axes_of("both") == Words{"a", "c"});
  CHECK(compiled.axes_of("lean") == Words{"a"});
  CHECK(compiled.axes_of("most") == Words{"a", "c"});
  CHECK(compiled.axes_of("fewer") == Words{"c"});
  CHECK(compiled.axes_of("nothing").empty());
  CHECK(compiled.character("both").gender() == blob::Gender::masculine);
  CHECK(compiled.character("lean").gender() == blob::Gender::other);
  CHECK(compiled.character("lean").language() == 1);
  CHECK(compiled.character("lean").language_fell_back());
  CHECK(compiled.spell(*compiled.prompt().character_subjects()->Get(4 * 2 + 1)) == "someone");
}

TEST_CASE("a long chain and a tower of diamonds inherit like any other characters") {
  const std::string head = "traits: {shy: {}}\ncharacters:\n";
  const Compiled chain(head + numbered_lines(50'000, "  c{0}: {{is: c{1}}}") +
                       "  c50000: {traits: [shy]}");
  CHECK(chain.codes().empty());
  CHECK(chain.traits_of("c0") == Words{"shy"});

  const Compiled diamonds(
      head + numbered_lines(100, "  a{0}: {{is: [a{1}, b{1}]}}\n  b{0}: {{is: [a{1}, b{1}]}}") +
      "  a100: {traits: [shy]}\n  b100: {}");
  CHECK(diamonds.traits_of("a0") == Words{"shy"});
}

TEST_CASE("max_bands is cut to the number of axes before it meets its limit") {
  const auto with_axes = [](int count) {
    return Compiled("prompt: {max_bands: 1000}\naxes:\n" +
                    numbered_lines(count, "  a{0}: {{kind: need, range: [0, 1]}}"));
  };
  CHECK(with_axes(64).codes().empty());
  CHECK(with_axes(65).codes() == Words{"limit"});
  CHECK(with_axes(65).prompt().max_bands() == 64);
}

TEST_CASE("each limit gives one error and still a usable blob") {
  const auto check_limit = [](const std::string& yaml) {
    const Words codes = Compiled(yaml).codes();
    CHECK(std::count(codes.begin(), codes.end(), "limit") == 1);
    CHECK(std::count(codes.begin(), codes.end(), "missing-phrasing") + 1 == std::ssize(codes));
  };
  SECTION("languages") {
    check_limit("languages:\n" + numbered_lines(256, "- en-x-v{0}"));
  }
  SECTION("bands") {
    check_limit("axes:\n a:\n  kind: need\n  range: [0, 65001]\n  bands:\n" +
                numbered_lines(65'001, "  - {{id: b{0}, range: [{0}, {1}], mention: never}}"));
  }
  SECTION("braces") {
    check_limit("phrasing: {en: {sentence: \"" +
                numbered_lines(600, " {{gender, select, other {{") + " \"}}");
  }
  SECTION("aliased text") {
    check_limit("traits:\n t: {note: &long " + std::string(1 << 20, 'x') + "}\n" +
                numbered_lines(256, " t{0}: {{note: *long}}"));
  }
  SECTION("inherited names") {
    check_limit("traits:\n" + numbered_lines(6000, " t{0}: {{}}") + "characters:\n c6000: {}\n" +
                numbered_lines(6000, " c{0}: {{is: c{1}, traits: [t{0}]}}"));
  }
  SECTION("texts") {
    const Compilation compilation =
        compile_text("languages:\n" + numbered_lines(255, "- en-x-v{0}") + "targets:\n" +
                     numbered_lines(63'000, " t{0}:"));
    CHECK(codes_of(compilation) == Words{"limit"});
  }
}

}  // namespace mien::test
