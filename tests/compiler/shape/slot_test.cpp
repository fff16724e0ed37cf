#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

#include "compiler/shape/slot.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler {
namespace {

constexpr auto kinds = std::to_array<std::string_view>({"mood", "need", "trait"});
constexpr Shape kind_shape{
    .type = Type::choice, .noun = "a kind", .choices = kinds, .retired_choices = 1};
constexpr Shape texts_shape{
    .type = Type::map, .noun = "texts", .key = &language_shape, .item = &text_shape};
constexpr std::array wording_forms{&text_shape, &texts_shape};
constexpr Shape wording_shape{
    .type = Type::one_of, .noun = "a text", .alternatives = wording_forms};
constexpr Shape write_shape{.type = Type::number, .noun = "a number", .allows_non_finite = true};
constexpr Shape writes_shape{
    .type = Type::map, .noun = "writes", .key = &id_shape, .item = &write_shape};
constexpr Shape ids_shape{.type = Type::list, .noun = "a list of ids", .item = &id_shape};
constexpr Shape period_shape{
    .type = Type::duration, .noun = "a period", .min = 0, .excludes_min = true};
extern const Shape thing_shape;
constexpr Shape things_shape{
    .type = Type::map, .noun = "things", .key = &id_shape, .item = &thing_shape};

constexpr Field kind_field{"kind", &kind_shape, "What it is.", "", true};
constexpr Field range_field{"range", &range_shape};
constexpr Field rate_field{"rate", &rate_shape};
constexpr Field pace_field{"pace", &non_negative_shape, "How fast.", "1"};
constexpr Field every_field{"every", &period_shape};
constexpr Field text_field{"text", &wording_shape};
constexpr Field set_field{"set", &writes_shape};
constexpr Field traits_field{"traits", &ids_shape};
constexpr Field parts_field{"parts", &things_shape};
constexpr std::array thing_fields{&kind_field, &range_field,  &rate_field,
                                  &pace_field, &every_field,  &text_field,
                                  &set_field,  &traits_field, &parts_field};
const Shape thing_shape{.type = Type::record, .noun = "a thing", .fields = thing_fields};

void read_by_shape(const Slot& written) {
  const Slot slot = written.alternative();
  const Type type = slot.shape().type;
  if (type == Type::number) (void)slot.number();
  if (type == Type::range) (void)slot.range();
  if (type == Type::rate) (void)slot.rate();
  if (type == Type::duration) (void)slot.duration();
  if (type == Type::id) (void)slot.id();
  if (type == Type::language) (void)slot.language();
  if (type == Type::choice) (void)slot.choice();
  if (type == Type::text) (void)slot.text();
  if (type == Type::list) {
    for (const Slot& item : slot.items()) read_by_shape(item);
  }
  if (type == Type::map) {
    for (const SlotEntry& entry : slot.entries()) {
      read_by_shape(entry.key);
      read_by_shape(entry.value);
    }
  }
  if (type == Type::record) {
    const Record record = slot.record();
    for (const Field* field : slot.shape().fields) read_by_shape(record[*field]);
  }
}

struct ThingFile {
  explicit ThingFile(std::string_view text)
      : source("thing.yaml", text), tree(yaml::Tree::parse(source, report)) {}
  Slot root() { return {&tree.root(), thing_shape, report}; }

  Source source;
  Report report;
  yaml::Tree tree;
};

std::vector<Diagnostic> faults_in(std::string_view text) {
  ThingFile file(text);
  read_by_shape(file.root());
  return file.report.take();
}

/// Empty if the fix takes a person.
std::string after_fix(std::string text, const Diagnostic& diagnostic) {
  if (!diagnostic.fix || diagnostic.fix->replacements.empty()) return {};
  const Source source("thing.yaml", text);
  const Replacement& edit = diagnostic.fix->replacements.front();
  const std::uint32_t begin = source.offset(edit.location.line, edit.location.column);
  const std::uint32_t end = source.offset(edit.location.end_line, edit.location.end_column);
  return text.replace(begin, end - begin, edit.text);
}

TEST_CASE("each slip gives one fault that names its cause, and its fix leaves none") {
  struct Case {
    std::string written;
    std::string_view code;
    std::string_view cause;
    std::string fixed = {};
  };
  const std::vector<Case> cases{
      {"{knid: need}", "unknown-key", "`knid` in a thing", "{kind: need}"},
      {"{kind: need, Rate: 1}", "unknown-key", "`Rate`", "{kind: need, rate: 1}"},
      {"{kind: need\u00A0}", "bad-value", "`need<U+00A0>`", "{kind: need}"},
      {"{kind: need, rate: 4\u200B}", "bad-value", "`4<U+200B>`"},
      {"{kind: need, pace: 1, pase: 2}", "unknown-key", "`pase`"},
      {"{kind: need, rtae: 0,5}", "unknown-key", "`rtae`"},
      {"{kind: nede}", "bad-value", "`nede`", "{kind: need}"},
      {"{kind:need}", "unknown-key", "no space", "{kind: need}"},
      {"kind:need", "bad-value", "no space", "kind: need"},
      {"{kind: need, set: {nerves:5}}", "bad-value", "no space", "{kind: need, set: {nerves: 5}}"},
      {"{kind: need, text: {en: a,de:b}}", "bad-value", "no space",
       "{kind: need, text: {en: a,de: b}}"},
      {"{kind: need, text: is fed, for now}", "unknown-key", "comma",
       R"({kind: need, text: "is fed, for now"})"},
      {"{text: slow, sad, pace, kind: need}", "unknown-key", "comma",
       R"({text: "slow, sad, pace", kind: need})"},
      {"{kind: need, text: sighs, and says: no}", "unknown-key", "comma",
       R"({kind: need, text: "sighs, and says: no"})"},
      {"{kind: need, text: {en: is fed, no, de: satt}}", "unknown-key", "comma",
       R"({kind: need, text: {en: "is fed, no", de: satt}})"},
      {"{kind: need, text: owes 1,5 coins}", "unknown-key", "comma",
       R"({kind: need, text: "owes 1,5 coins"})"},
      {"kind: need\ntext: {subject}", "bad-value", "needs quotes",
       "kind: need\ntext: \"{subject}\""},
      {"kind: need\ntext: {gender, select, other}", "bad-value", "needs quotes",
       "kind: need\ntext: \"{gender, select, other}\""},
      {"{kind: need, text: {en: {subject}}}", "bad-value", "needs quotes",
       R"({kind: need, text: {en: "{subject}"}})"},
      {"kind: need\ntext: [sighs]", "bad-value", "needs quotes", "kind: need\ntext: \"[sighs]\""},
      {"kind: need\npace: 0,5", "bad-value", "decimal comma", "kind: need\npace: 0.5"},
      {"{rate: 0,5/m, kind: need}", "bad-value", "decimal comma", "{rate: 0.5/m, kind: need}"},
      {"{kind: need, set: {a: -1,5 }}", "bad-value", "decimal comma",
       "{kind: need, set: {a: -1.5 }}"},
      {"{kind: need, range: [0,5, 10]}", "bad-value", "decimal comma",
       "{kind: need, range: [0.5, 10]}"},
      {"{kind: need, range: [0,5,10]}", "bad-value", "two numbers"},
      {"{kind: need, range: [0, ~]}", "bad-value", "empty item"},
      {"{kind: need, range: [5]}", "bad-value", "two numbers"},
      {"{kind: need, range: 0..5}", "bad-value", "a range"},
      {"{kind: need, range: [0, .inf]}", "not-finite", "`.inf`"},
      {"{kind: need, pace: -1}", "bad-value", "negative"},
      {"{kind: need, every: 0s}", "bad-value", "not above 0s"},
      {"{kind: need, every: 20}", "bad-value", "bare number"},
      {"{kind: need, traits: shy}", "bad-value", "a list of ids", "{kind: need, traits: [shy]}"},
      {"kind: need\ntraits:\n- a\n-\n", "bad-value", "empty"},
      {"{kind: need, parts: {a: 5}}", "bad-value", "a thing"},
      {"{kind: }", "missing-field", "`kind`"},
  };
  for (const Case& slip : cases) {
    CAPTURE(slip.written);
    const std::vector<Diagnostic> faults = faults_in(slip.written);
    CHECK(faults.size() == 1);
    if (faults.empty()) continue;
    CAPTURE(faults[0].message, faults.back().message);
    CHECK(faults[0].code == slip.code);
    CHECK(faults[0].message.find(slip.cause) != std::string::npos);
    if (slip.fixed.empty()) continue;
    CHECK(after_fix(slip.written, faults[0]) == slip.fixed);
    CHECK(faults_in(slip.fixed).empty());
  }
}

TEST_CASE("a key that is indented too little is told where it belongs") {
  for (const auto& [text, advice] :
       {std::pair{"kind: need\ntext:\nen: hello", "indent it further, if it belongs under `text`"},
        {"kind: need\nparts:\n  a:\n    kind: mood\n  range: [0, 1]",
         "indent it further, under `a`"},
        {"kind: need\ntext:\nrtae: 1", "change it to `rate`"}}) {
    const std::vector<Diagnostic> faults = faults_in(text);
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].fix.value_or(Fix{}).advice == advice);
  }
  CHECK(faults_in("kind: need\nparts:\n  a: {kind: mood}\n  range: {kind: mood}").empty());
}

TEST_CASE("two decimal commas with the same digits are no repeated key") {
  const auto faults = faults_in("{kind: need, rate: 0,5, pace: 1,5}");
  REQUIRE(faults.size() == 2);
  for (const Diagnostic& fault : faults) CHECK(fault.code == "bad-value");
}

TEST_CASE("a fix never makes a key that is there already") {
  const std::string text = "{kind: need, pace: 1, pase: 2}";
  CHECK(after_fix(text, faults_in(text).at(0)).empty());
}

TEST_CASE("tight commas, quotes, merges and empty values are no slips") {
  for (const std::string_view text :
       {"{kind: Need,range: [0,5],pace: 1,rate: \"2\"}", "{kind: trait, text: , pace: ~, parts: }",
        "{kind: need, text: {no: sulten, en: \"a, b\"}}",
        "kind: need\nparts:\n  a: &a {kind: mood, text: hi}\n  b: {<<: *a, pace: 2}"}) {
    CAPTURE(text);
    CHECK(faults_in(text).empty());
  }
}

TEST_CASE("a missing field points at the name of its thing, even one with no value") {
  const auto faults = faults_in("kind: need\nparts:\n  hunger:\n  thirst:\n    pace: 2\n");
  REQUIRE(faults.size() == 2);
  CHECK(faults[0].code == "missing-field");
  CHECK(faults[0].location.line == 3);
  CHECK(faults[1].location.line == 4);
  CHECK(faults[1].path == "parts.thirst.kind");
}

TEST_CASE("a value that is left out or at fault reads as its default") {
  ThingFile absent("{}");
  const Record empty = absent.root().record();
  CHECK(empty[pace_field].number().value == 1);
  CHECK(empty[pace_field].number().valid);
  CHECK_FALSE(empty[pace_field].number().given());
  CHECK_FALSE(empty[kind_field].choice().valid);

  ThingFile faulty("{kind: NEED, pace: .nan, range: [3, x], set: {2nd: .nan}}");
  const Record record = faulty.root().record();
  CHECK(record[kind_field].choice().value == 1);
  CHECK(record[pace_field].number().value == 1);
  CHECK_FALSE(record[pace_field].number().valid);
  const Read<Range> range = record[range_field].range();
  CHECK((!range.valid && range.value.min.given() && !range.value.max.valid));
  const SlotEntry write = record[set_field].entries().at(0);
  CHECK((write.key.id().value == "2nd" && !write.key.id().valid));
  CHECK((write.value.number().given() && std::isnan(write.value.number().value)));
}

TEST_CASE("the schema of a shape that contains itself has its help and defaults") {
  const auto definitions = nlohmann::json::parse(json_schema(thing_shape, "Things"))["definitions"];
  CHECK(definitions.at("things").at("additionalProperties").at("$ref") == "#/definitions/thing");
  const auto& pace = definitions.at("thing").at("properties").at("pace");
  CHECK(pace.at("description") == "How fast.");
  CHECK(pace.at("default") == 1);
  CHECK(definitions.at("kind").at("anyOf").at(0).at("enum").dump() == R"(["mood","need"])");
}

}  // namespace
}  // namespace mien::compiler
