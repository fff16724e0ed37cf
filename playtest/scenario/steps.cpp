#include "playtest/scenario/steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr std::array show_modifiers{&view_language_field, &view_toward_field, &view_targets_field,
                                    &refused_field};

void read_show(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string who = read_cast_id(value, context);
  context.step.checks.emplace_back([who, view = read_view(step, context)](Stage& stage) {
    Result<Json> shown = show(stage, who, view);
    if (shown) stage.record(ShowRecord{who, std::make_shared<const Json>(std::move(*shown))});
    stage.record_result(shown.status(), {.who = who, .attempt = "show " + who});
  });
}

constexpr StepKind show_step{
    {"show", &cast_id_shape, "Prints a character's values, bands, doings, prompt and verbs."},
    show_modifiers,
    read_show};

const std::vector<const StepKind*>& step_kinds() {
  static const std::vector<const StepKind*> kinds = [] {
    std::vector<const StepKind*> all = call_steps();
    all.insert(all.end(), {&show_step, &expect_step});
    return all;
  }();
  return kinds;
}

bool has_field(std::span<const Field* const> fields, const Field* field) {
  return std::find(fields.begin(), fields.end(), field) != fields.end();
}

std::vector<const Field*> all_step_fields() {
  std::vector<const Field*> fields;
  fields.reserve(step_kinds().size());
  for (const StepKind* kind : step_kinds()) fields.push_back(&kind->field);
  for (const StepKind* kind : step_kinds()) {
    for (const Field* modifier : kind->modifiers) {
      if (!has_field(fields, modifier)) fields.push_back(modifier);
    }
  }
  return fields;
}

const StepKind* step_kind_named(std::string_view key) {
  for (const StepKind* kind : step_kinds()) {
    if (kind->field.key == key) return kind;
  }
  return nullptr;
}

// The steps that a key may stand beside; none unless it is a modifier.
std::vector<std::string_view> steps_modified_by(std::string_view key) {
  std::vector<std::string_view> names;
  for (const StepKind* kind : step_kinds()) {
    for (const Field* modifier : kind->modifiers) {
      if (modifier->key == key) names.push_back(kind->field.key);
    }
  }
  return names;
}

void report_no_step(const yaml::Node& item, compiler::Report& report) {
  // Any other key has been reported as a misspelling, most likely of the step.
  for (const yaml::Entry& entry : item.entries) {
    if (steps_modified_by(entry.key->text).empty()) return;
  }
  std::vector<std::string_view> names;
  names.reserve(step_kinds().size());
  for (const StepKind* kind : step_kinds()) names.push_back(kind->field.key);
  report.add(Code::missing_field, yaml::place(item), "this item names no step")
      .fix(item.entries.empty() ? compiler::advise_one_of(names)
                                : std::string("to attach it to the step above, take away its `-`"));
}

const StepKind* find_step_kind(const yaml::Node& item, compiler::Report& report) {
  const StepKind* found = nullptr;
  bool several = false;
  for (const yaml::Entry& entry : item.entries) {
    const StepKind* kind = step_kind_named(entry.key->text);
    if (kind != nullptr && found != nullptr) {
      several = true;
      report
          .add(Code::bad_value, yaml::place(*entry.key),
               fmt::format("`{}` and `{}` are two steps in one item", found->field.key,
                           kind->field.key))
          .fix("start each step with its own `-`");
    }
    if (found == nullptr) found = kind;
  }
  if (found == nullptr) report_no_step(item, report);
  return several ? nullptr : found;
}

void check_modifiers(const yaml::Node& item, const StepKind& kind, compiler::Report& report) {
  for (const yaml::Entry& entry : item.entries) {
    const std::vector<std::string_view> steps = steps_modified_by(entry.key->text);
    if (steps.empty() || std::count(steps.begin(), steps.end(), kind.field.key) > 0) continue;
    report
        .add(Code::unknown_key, yaml::place(*entry.key),
             fmt::format("`{}` does not go with `{}`", entry.key->text, kind.field.key))
        .fix(fmt::format("remove it; it goes with `{}`", fmt::join(steps, "`, `")));
  }
}

}  // namespace

const Shape& step_shape() {
  static const std::vector<const Field*> fields = all_step_fields();
  static const Shape shape{.type = Type::record, .noun = "a step", .fields = fields};
  return shape;
}

Step read_step(const Slot& slot, StepContext& context) {
  const compiler::Record item = slot.record();
  const StepKind* kind = item.node() ? find_step_kind(*item.node(), context.report) : nullptr;
  if (kind == nullptr) return {};
  check_modifiers(*item.node(), *kind, context.report);

  const yaml::Node& key = *item.node()->find(kind->field.key)->key;
  context.step = {.location = key.span.location(), .refused = read_refused(item[refused_field])};
  const Slot value = item[kind->field];
  if (value.node() != nullptr) {
    kind->read(value, item, context);
    if (kind == &call::Advance::kind.step) read_invariants(item, context);
  } else {
    context.report.add(Code::missing_field, yaml::place(key),
                       fmt::format("`{}` needs {}", key.text, kind->field.shape->noun));
  }
  return std::move(context.step);
}

}  // namespace mien::playtest
