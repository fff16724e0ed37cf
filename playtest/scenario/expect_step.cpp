#include <array>
#include <chrono>
#include <nlohmann/json.hpp>
#include <utility>

#include "playtest/scenario/expected.hpp"
#include "playtest/scenario/expected_terms.hpp"
#include "playtest/scenario/steps.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr Shape expected_condition{.type = Type::text, .noun = "a condition"};
constexpr Shape expected_parts{.type = Type::map,
                               .noun = "a map such as `{values: {hunger: 5}}`",
                               .key = &compiler::text_shape,
                               .item = &compiler::any_shape};
constexpr Shape expected_cast{.type = Type::map,
                              .noun = "a map of cast members",
                              .key = &cast_id_shape,
                              .item = &expected_parts};
constexpr std::array expect_forms{&expected_condition, &expected_cast};
constexpr Shape expect_shape{.type = Type::one_of,
                             .noun = "a condition, or a map of what `show` prints",
                             .alternatives = expect_forms};
constexpr std::array expect_modifiers{&view_language_field, &view_toward_field,
                                      &view_targets_field};

// An expectation may count a thought that the character lacks, or one about anyone.
void count_named_thoughts(const Expected& named, const World& world, Character who, Json& shown) {
  for (const Expected& part : named.parts) {
    const Address address = split_address(part.key);
    const std::uint32_t thought = detail::find_thought(world.catalog(), address.name);
    if (thought != detail::nothing)
      shown[shown_thoughts][part.key] =
          detail::count_copies(world, who.index, thought, address.target);
  }
}

// `null` says that no condition holds a thing back.
void add_named_causes(const Expected& why, Json& shown) {
  for (const Expected& section : why.parts) {
    if (section.key != shown_because) continue;
    for (const Expected& part : section.parts) {
      if (part.kind == yaml::Kind::null) shown[shown_why][shown_because].emplace(part.key, nullptr);
    }
  }
}

struct Expectation {
  std::string who;
  View view;
  Expected expected;

  void operator()(Stage& stage) const {
    Result<Json> shown = show(stage, who, view);
    if (!shown) {
      stage.record(FailedRecord{expected.location, who, "a character to look at",
                                name(shown.status()), message(shown.status())});
      return;
    }
    // A record that `show` printed can be pasted here whole.
    (*shown)["type"] = "show";
    (*shown)["time"] = std::chrono::duration<double>(now(stage.world())).count();
    (*shown)["who"] = who;
    for (const Expected& part : expected.parts) {
      if (part.key == shown_thoughts)
        count_named_thoughts(part, stage.world(), stage.handle(who), *shown);
      if (part.key == shown_why) add_named_causes(part, *shown);
    }
    std::vector<FailedRecord> failures = differences(expected, *shown, who);
    if (failures.empty()) return;
    if (const auto unmet = list_unmet(stage.world(), stage.handle(who), view.toward))
      add_false_terms(failures, expected, who, *unmet);
    for (FailedRecord& failed : failures) stage.record(std::move(failed));
  }
};

// A pair that was never written has a value all the same, so an expectation may ask for it.
void look_toward_named_targets(Expectation& expectation, StepContext& context) {
  for (const Expected& section : expectation.expected.parts) {
    for (const Expected& part : section.parts) {
      const std::string_view target = split_address(part.key).target;
      if (!target.empty()) expectation.view.also_toward.emplace_back(target);
      make_room(context.world.name_length, target);
    }
  }
}

void report_empty_expect(const yaml::Node& node, compiler::Report& report) {
  report.add(Code::bad_value, yaml::place(node), "this expectation checks nothing")
      .fix("give a part of what `show` prints, as in `mara: {bands: {hunger: fed}}`");
}

void read_expect(const Slot& value, const compiler::Record& step, StepContext& context) {
  const View view = read_view(step, context);
  if (value.node()->kind == yaml::Kind::list) {
    context.report
        .add(Code::bad_value, yaml::place(*value.node()),
             "`expect` takes a condition or a map, not a list")
        .fix("join conditions with `and`, or give each its own step");
    return;
  }
  const Slot form = value.alternative();
  if (form.shape().type == Type::text) {
    if (!form.text().valid) return;
    const bool has_toward = step[view_toward_field].node() != nullptr;
    return read_expected_condition(*form.node(), has_toward ? view.toward : "", context);
  }

  if (form.node()->entries.empty()) report_empty_expect(*form.node(), context.report);
  for (const auto& [key, parts] : form.entries()) {
    Expectation expectation;
    expectation.who = read_cast_id(*key.node(), key.node()->text, context);
    expectation.view = view;
    if (parts.node() != nullptr) expectation.expected = read_expected(*parts.node());
    if (parts.node() == nullptr || checks_nothing(expectation.expected)) {
      report_empty_expect(*key.node(), context.report);
    } else if (!parts.entries().empty()) {
      look_toward_named_targets(expectation, context);
      refer_to_expected(*parts.node(), context);
    }
    context.step.checks.emplace_back(std::move(expectation));
  }
}

}  // namespace

constexpr StepKind expect_step{
    {"expect", &expect_shape, "Checks a condition, or any part of what `show` prints."},
    expect_modifiers,
    read_expect};

}  // namespace mien::playtest
