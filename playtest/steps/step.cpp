#include "playtest/steps/step.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr std::array step_kinds{
    &modify_step, &set_step,     &set_rate_step, &clear_rate_step, &advance_step, &send_step,
    &invoke_step, &disable_step, &enable_step,   &propose_step,    &finish_step,  &move_step,
    &place_step,  &emote_step,   &facing_step,   &look_step,       &unlook_step,  &remove_step,
    &save_step,   &load_step,    &reload_step,   &reply_step,      &show_step,    &expect_step};

// Every status but `ok`, in order. The runtime gives one name to all that lie past the last.
std::vector<std::string_view> refusal_names() {
  const std::string_view past_the_last = name(static_cast<Status>(UINT8_MAX));
  std::vector<std::string_view> names;
  for (std::uint8_t i = 1; name(static_cast<Status>(i)) != past_the_last; ++i) {
    names.emplace_back(name(static_cast<Status>(i)));
  }
  return names;
}

const std::vector<std::string_view> refusal_choices = refusal_names();
const Shape refusal_shape{.type = Type::choice, .noun = "a status", .choices = refusal_choices};
constexpr std::array refused_forms{&compiler::boolean_shape, &refusal_shape};
constexpr Shape refused_shape{
    .type = Type::one_of, .noun = "true or a status", .alternatives = refused_forms};

bool has_field(std::span<const Field* const> fields, const Field* field) {
  return std::find(fields.begin(), fields.end(), field) != fields.end();
}

std::vector<const Field*> all_step_fields() {
  std::vector<const Field*> fields;
  fields.reserve(step_kinds.size());
  for (const StepKind* kind : step_kinds) fields.push_back(&kind->field);
  for (const StepKind* kind : step_kinds) {
    for (const Field* modifier : kind->modifiers) {
      if (!has_field(fields, modifier)) fields.push_back(modifier);
    }
  }
  return fields;
}

const StepKind* step_kind_named(std::string_view key) {
  for (const StepKind* kind : step_kinds) {
    if (kind->field.key == key) return kind;
  }
  return nullptr;
}

// The steps that a key may stand beside; none unless it is a modifier.
std::vector<std::string_view> steps_modified_by(std::string_view key) {
  std::vector<std::string_view> names;
  for (const StepKind* kind : step_kinds) {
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
  names.reserve(step_kinds.size());
  for (const StepKind* kind : step_kinds) names.push_back(kind->field.key);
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

void read_refused(const Slot& slot, Step& step) {
  if (slot.node() == nullptr) return;
  // Both forms are scalars, so only the text tells them apart.
  if (const auto flag = compiler::parse_boolean(slot.node()->text)) {
    step.refused = flag.value;
    return;
  }
  const auto choice = Slot(slot.node(), refusal_shape, slot.report(), refused_field.key).choice();
  step.refused = true;
  step.refusal = static_cast<Status>(choice.value + 1);
}

}  // namespace

constexpr Field refused_field{"refused", &refused_shape,
                              "The runtime must refuse this step: `true`, or the status."};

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
  Step step{.location = key.span.location()};
  read_refused(item[refused_field], step);
  const Slot value = item[kind->field];
  if (value.node() != nullptr) {
    step.action = kind->read(value, item, context);
  } else {
    context.report.add(Code::missing_field, yaml::place(key),
                       fmt::format("`{}` needs {}", key.text, kind->field.shape->noun));
  }
  return step;
}

std::string read_cast_id(const yaml::Node& scalar, std::string_view id, StepContext& context) {
  if (!context.cast.has(id)) {
    const auto begin = static_cast<std::size_t>(id.data() - scalar.text.data());
    const compiler::Place place{yaml::span_within(scalar, begin, begin + id.size()),
                                yaml::place(scalar).path};
    report_unknown(context.report, Code::unknown_name, place,
                   fmt::format("the cast has no `{}`", id), id, context.cast.suggestions());
  }
  if (context.cast.is_written(id)) context.references.push_back({NameKind::target, id, &scalar});
  return std::string(id);
}

std::string read_cast_id(const Slot& slot, StepContext& context) {
  if (slot.node() != nullptr && slot.node()->kind == yaml::Kind::list) {
    context.report
        .add(Code::bad_value, yaml::place(*slot.node()), "expected one id, but found a list")
        .fix("give each its own step");
    return {};
  }
  const auto id = slot.text();
  return id.given() ? read_cast_id(*id.node, id.node->text, context) : std::string();
}

void refer_to_address(const yaml::Node& scalar, const Address& address, StepContext& context) {
  context.references.push_back({NameKind::axis, address.name, &scalar});
  if (!address.target.empty())
    context.references.push_back({NameKind::target, address.target, &scalar});
}

std::vector<compiler::SlotEntry> written_entries(const Slot& map) {
  if (map.node()->kind == yaml::Kind::map && map.node()->entries.empty()) {
    map.report().add(Code::bad_value, yaml::place(*map.node()), "this step writes nothing");
  }
  return map.entries();
}

bool require_value(const compiler::SlotEntry& entry) {
  if (entry.value.node() != nullptr) return true;
  const yaml::Node& key = *entry.key.node();
  entry.value.report()
      .add(Code::missing_field, yaml::place(key),
           fmt::format("`{}` needs {}", key.text, entry.value.shape().noun))
      .fix(entry.value.shape().type == Type::text
               ? "write it after a colon and a space, in single quotes"
               : "write it after a colon and a space, with a point for decimals");
  return false;
}

std::vector<compiler::SlotEntry> required_entries(const Slot& map) {
  std::vector<compiler::SlotEntry> entries;
  for (const compiler::SlotEntry& entry : written_entries(map)) {
    if (require_value(entry)) entries.push_back(entry);
  }
  return entries;
}

std::vector<Slot> one_or_listed(const Slot& slot) {
  if (slot.shape().type != Type::list) return {slot};
  if (slot.node()->items.empty()) {
    slot.report().add(Code::bad_value, yaml::place(*slot.node()), "this list names nothing");
  }
  return slot.items();
}

Action one_after_another(std::vector<Action> actions) {
  return [actions = std::move(actions)](Stage& stage) {
    for (const Action& action : actions) action(stage);
  };
}

void make_room(std::uint32_t& length, std::string_view text) {
  length = static_cast<std::uint32_t>(std::clamp<std::size_t>(text.size(), length, UINT16_MAX));
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> known) {
  const std::optional<std::string_view> near = compiler::nearest(word, known);
  return near && *near != word ? fmt::format("did you mean `{}`?", *near) : std::string();
}

}  // namespace mien::playtest
