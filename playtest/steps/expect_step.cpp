#include <fmt/format.h>

#include <array>
#include <chrono>
#include <utility>

#include "playtest/steps/address.hpp"
#include "playtest/steps/expect_condition.hpp"
#include "playtest/steps/expected.hpp"
#include "playtest/steps/expected_behavior.hpp"
#include "playtest/steps/show_step.hpp"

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

struct Expectation {
  std::string who;
  View view;
  Expected expected;

  void check(Stage& stage) const {
    Result<Value> shown = show(stage, who, view);
    if (!shown) {
      stage.record(FailedRecord{expected.location, who, "a character to look at",
                                name(shown.status()), message(shown.status())});
      return;
    }
    // A record that `show` printed can be pasted here whole.
    shown->add("type", Value::of_text("show"));
    shown->add("time", Value::of_number(std::chrono::duration<double>(now(stage.world())).count()));
    shown->add("who", Value::of_text(who));
    for (FailedRecord& failed : differences(expected, *shown, who)) stage.record(std::move(failed));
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

void refer_to_expected_facts(const yaml::Node& facts, StepContext& context) {
  for (const yaml::Entry& entry : facts.entries) {
    context.references.push_back({NameKind::fact, entry.key->text, entry.key});
    if (context.catalog == nullptr || entry.value->kind != yaml::Kind::scalar) continue;
    if (!entry.value->text.empty()) {
      context.references.push_back(
          {NameKind::fact, entry.key->text, entry.value, entry.value->text});
    }
    const Result<FactId> fact = find_fact(context.catalog->runtime(), entry.key->text);
    if (fact && context.catalog->type_of(*fact) == compiler::catalog::TypeKind::target) {
      context.references.push_back({NameKind::target, entry.value->text, entry.value});
    }
  }
}

void refer_to_expected(const yaml::Node& parts, StepContext& context) {
  for (const yaml::Entry& section : parts.entries) {
    refer_to_expected_behavior(section, context);
    if (section.key->text == shown_facts) refer_to_expected_facts(*section.value, context);
    if (section.key->text == shown_verbs) {
      for (const yaml::Node* verb : section.value->items) {
        context.references.push_back({NameKind::verb, verb->text, verb});
      }
    }
    const bool has_bands = section.key->text == shown_bands;
    if (!has_bands && section.key->text != shown_values) continue;
    for (const yaml::Entry& entry : section.value->entries) {
      const Address address = split_address(entry.key->text);
      refer_to_address(*entry.key, address, context);
      if (has_bands && entry.value->kind == yaml::Kind::scalar && !entry.value->text.empty()) {
        context.references.push_back(
            {NameKind::axis, address.name, entry.value, entry.value->text});
      }
    }
  }
}

void report_empty_expect(const yaml::Node& node, compiler::Report& report) {
  report.add(Code::bad_value, yaml::place(node), "this expectation checks nothing")
      .fix("give a part of what `show` prints, as in `mara: {bands: {hunger: fed}}`");
}

Action read_expect(const Slot& value, const compiler::Record& step, StepContext& context) {
  const View view = read_view(step, context);
  if (value.node()->kind == yaml::Kind::list) {
    context.report
        .add(Code::bad_value, yaml::place(*value.node()),
             "`expect` takes a condition or a map, not a list")
        .fix("join conditions with `and`, or give each its own step");
    return {};
  }
  const Slot form = value.alternative();
  if (form.shape().type == Type::text) {
    if (!form.text().valid) return {};
    const bool has_toward = step[view_toward_field].node() != nullptr;
    return read_expected_condition(*form.node(), has_toward ? view.toward : "", context);
  }

  if (form.node()->entries.empty()) report_empty_expect(*form.node(), context.report);
  std::vector<Expectation> expectations;
  for (const auto& [key, parts] : form.entries()) {
    Expectation& expectation = expectations.emplace_back();
    expectation.who = read_cast_id(*key.node(), key.node()->text, context);
    expectation.view = view;
    if (parts.node() != nullptr) expectation.expected = read_expected(*parts.node());
    if (parts.node() == nullptr || checks_nothing(expectation.expected)) {
      report_empty_expect(*key.node(), context.report);
    } else if (!parts.entries().empty()) {
      look_toward_named_targets(expectation, context);
      refer_to_expected(*parts.node(), context);
    }
  }
  return [expectations = std::move(expectations)](Stage& stage) {
    for (const Expectation& expectation : expectations) expectation.check(stage);
  };
}

}  // namespace

constexpr StepKind expect_step{
    {"expect", &expect_shape, "Checks a condition, or any part of what `show` prints."},
    expect_modifiers,
    read_expect};

}  // namespace mien::playtest
