#include <string>

#include "editor/document/document.hpp"
#include "editor/forms/axis_overview.hpp"
#include "editor/forms/band_changes.hpp"
#include "editor/forms/drift.hpp"
#include "editor/forms/text_edits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::forms {
namespace {

using compiler::catalog::TextRole;

constexpr std::string_view hungry_catalog = R"(languages: [en, de]
axes:
  hunger:
    kind: need
    range: [0, 100]
    rate: 2 # Slow.
    bands:
      - {id: fed, range: [0, 40], mention: never}
      - id: peckish
        range: [40, 70]
        text: {en: could eat, de: hat Appetit}
      - id: hungry
        range: [70, 100]
        pace: 0.5
        note: Mind the kitchen.
        text: {en: is starving, de: hungert}
  trust: {kind: relationship, range: [-10, 10], rate: 1}
traits:
  greedy: {axes: {hunger: {rate_scale: 2, baseline_shift: 10}}}
  touchy: {axes: {hunger: {sensitivity: 2}}}
)";

struct Opened {
  explicit Opened(std::string_view yaml = hungry_catalog)
      : document(folder.write("a.yaml", yaml)) {}

  const compiler::catalog::Axis& axis() { return document.snapshot()->model.axes.front(); }
  Address address() { return address_of(*axis().name.node); }
  std::string text() { return std::string(document.snapshot()->files.front()->source->text()); }
  std::string outline() {
    std::string bands;
    for (const compiler::catalog::Band& band : axis().bands) {
      bands += std::string(band.id.value) + " " + compiler::format_number(band.min()) + "-" +
               compiler::format_number(band.max()) + ", ";
    }
    return bands;
  }

  test::ScratchFolder folder;
  Document document;
};

TEST_CASE("moving a shared edge moves both of its bands") {
  Opened opened;
  const BandEdge edge = edges_of(ruler_of(opened.axis()))[1];
  REQUIRE(opened.document.apply(move_edge(opened.address(), opened.axis(), edge, 25)));
  CHECK(opened.outline() == "fed 0-25, peckish 25-70, hungry 70-100, ");
}

TEST_CASE("a split gives both parts the texts, and is one step of undo") {
  Opened opened;
  REQUIRE(opened.document.apply(split_band(opened.address(), opened.axis(), 2, 90)));
  CHECK(opened.outline() == "fed 0-40, peckish 40-70, hungry 70-90, hungry_2 90-100, ");
  CHECK(opened.axis().bands[3].text.translations.size() == 2);
  CHECK(opened.axis().bands[3].pace.value == 0.5);
  CHECK(opened.document.snapshot()->problems.empty());
  opened.document.undo();
  CHECK(opened.text() == hungry_catalog);
}

TEST_CASE("a merge keeps the other band's words in the note, and is one step of undo") {
  Opened opened;
  REQUIRE(opened.document.apply(merge_bands(opened.address(), opened.axis(), 1, 2)));
  CHECK(opened.outline() == "fed 0-40, peckish 40-100, ");
  CHECK(opened.axis().bands[1].note.value ==
        "Text of the merged band hungry:\nen: is starving\nde: hungert\n"
        "Note of the merged band hungry:\nMind the kitchen.");
  CHECK(opened.document.snapshot()->problems.empty());
  opened.document.undo();
  CHECK(opened.text() == hungry_catalog);
}

TEST_CASE("a band with no text takes that of the band it absorbs") {
  Opened opened;
  REQUIRE(opened.document.apply(merge_bands(opened.address(), opened.axis(), 0, 1)));
  CHECK(opened.outline() == "fed 0-70, hungry 70-100, ");
  CHECK(opened.axis().bands[0].text.translations.size() == 2);
}

TEST_CASE("a new band fills a hole, or else halves the widest band") {
  const auto [bands, expected] = GENERATE(table<std::string, std::string>({
      {"", "band 0-10, "},
      {"[]", "band 0-10, "},
      {"[{id: a, range: [0, 4]}]", "a 0-4, band 4-10, "},
      {"[{id: band, range: [4, 10]}]", "band_2 0-4, band 4-10, "},
      {"[~, {id: a, range: [0, 2]}, {id: b, range: [5, 10]}]", "a 0-2, band 2-5, b 5-10, "},
      {"[{id: a, range: [0, 8]}, {id: b, range: [8, 10]}]", "a 0-4, band 4-8, b 8-10, "},
  }));
  Opened opened("axes:\n  x:\n    kind: mood\n    range: [0, 10]\n    bands: " + bands + "\n");
  REQUIRE(opened.document.apply(add_band(opened.address(), opened.axis()).change));
  CHECK(opened.outline() == expected);
}

TEST_CASE("a ruler has a width whatever is written") {
  const auto [axis, view] = GENERATE(table<std::string, Stretch>({
      {"{}", {0, 1}},
      {"{range: [.nan, 5], bands: [{id: a, range: [2, 4]}]}", {2, 4}},
      {"{range: [5, 0], bands: [{id: a, range: [3, 3]}]}", {0, 3}},
      {"{range: [0, 9], bands: [{id: a, range: [8, 2]}, {id: b, range: [1, .inf]}, 7]}", {0, 9}},
      {"{range: [0, 9], bands: [{id: a, range: [-3, 12]}]}", {-3, 12}},
  }));
  Opened opened("axes: {x: " + axis + "}\n");
  CHECK(ruler_of(opened.axis()).view == view);
}

TEST_CASE("an axis knows the traits that bend its drift") {
  Opened opened;
  const AxisOverview facts = overview_of(opened.axis(), opened.document.snapshot()->model);
  CHECK(facts.drift_traits == std::vector<std::string>{"greedy"});
  REQUIRE(facts.baselines.size() == 2);
  CHECK(facts.baselines[1].value == 10);
}

TEST_CASE("a day's drift follows traits, pace and the starting value") {
  Opened opened;
  const Catalog& catalog = opened.document.snapshot()->playable->runtime();
  const std::vector<std::string> traits{"", "greedy", "unheard_of"};
  const std::vector<DriftCurve> hunger = drift_over_a_day(catalog, "hunger", traits, {});
  CHECK(hunger[0].back().value == 48);
  CHECK(hunger[0].back().band == "peckish");
  // From 10 to 70 takes 15 hours, and the other 9 are at half the pace.
  CHECK(std::abs(hunger[1].back().value - 88) < 1e-6);
  CHECK(hunger[2].empty());

  const DriftCurve trust = drift_over_a_day(catalog, "trust", traits, -6)[0];
  CHECK(trust[2 * drift_samples_per_hour].value == -4);
  CHECK(trust.back().value == 0);
}

TEST_CASE("a field that is cleared and typed again keeps its place and its comment") {
  Opened opened;
  const Address rate = opened.address() / "rate";
  REQUIRE(opened.document.apply({"", {EditFile{rate.file, typed_edit(rate.path, "", false)}}}));
  CHECK(opened.document.snapshot()->problems.empty());
  REQUIRE(opened.document.apply({"", {EditFile{rate.file, typed_edit(rate.path, "2", false)}}}));
  CHECK(opened.text() == hungry_catalog);
  REQUIRE(opened.document.apply({"", {EditFile{rate.file, typed_edit(rate.path, "", true)}}}));
  CHECK(opened.document.snapshot()->find(rate) == nullptr);
}

TEST_CASE("typing a translation loses no other") {
  struct Case {
    std::string before;
    TextRole role;
    std::vector<TextRow> rows;
    std::size_t changed;
    std::string after;
  };
  const std::vector<Case> cases{
      {"{k: 1}", TextRole::phrase, {{"en", "a"}, {"de"}}, 0, "{k: 1, t: a}"},
      {"{k: 1}", TextRole::phrase, {{"en"}, {"de", "b"}}, 1, "{k: 1, t: {de: b}}"},
      {"{t: a}", TextRole::phrase, {{"en", "a"}, {"de", "b"}, {"fr"}}, 1, "{t: {en: a, de: b}}"},
      {"{t: a}",
       TextRole::name,
       {{"en", "a"}, {"de", "b"}, {"fr"}},
       1,
       "{t: {en: a, de: b, fr: a}}"},
      {"{t: {en: a, DE: b}}", TextRole::phrase, {{"en", "a"}, {"DE"}}, 1, "{t: {en: a}}"},
      {"{t: {de: b}}", TextRole::phrase, {{"en"}, {"de"}}, 1, "{}"},
  };
  for (const Case& each : cases) {
    Opened opened(each.before + "\n");
    const Address text{opened.document.snapshot()->files.front()->source->name(), {"t"}};
    const edit::Operation operation =
        translation_edit(text.path, opened.document.snapshot()->find(text), each.role, each.rows,
                         each.changed, true);
    REQUIRE(opened.document.apply({"", {EditFile{text.file, operation}}}));
    CHECK(opened.text() == each.after + "\n");
  }
}

}  // namespace
}  // namespace mien::editor::forms
