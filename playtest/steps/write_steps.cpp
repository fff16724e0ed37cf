#include <fmt/format.h>

#include <array>
#include <utility>

#include "mien/state.hpp"
#include "playtest/steps/address.hpp"
#include "playtest/steps/fact_writes.hpp"
#include "playtest/steps/step.hpp"

// `modify`, `set`, `set_rate` and `clear_rate`. Axes, targets and numbers go to the runtime as they
// are written, so that a scenario can show what a game's faulty call would do.

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr Shape written_axis{.type = Type::text, .noun = "a character's axis, as in `mara.hunger`"};
constexpr Shape written_number{.type = Type::number, .noun = "a number", .allows_non_finite = true};
constexpr Shape written_rate{.type = Type::rate, .noun = "a rate", .allows_non_finite = true};
constexpr Shape number_writes{.type = Type::map,
                              .noun = "a map such as `{mara.hunger: 5}`",
                              .key = &written_axis,
                              .item = &written_number};
constexpr Shape value_writes{.type = Type::map,
                             .noun = "a map such as `{mara.hunger: 5}`",
                             .key = &compiler::text_shape,
                             .item = &compiler::any_shape};
constexpr Shape rate_writes{.type = Type::map,
                            .noun = "a map such as `{mara.hunger: -12}`",
                            .key = &written_axis,
                            .item = &written_rate};

constexpr Field reason_field{"reason", &compiler::text_shape, "Why; crossings carry it."};
constexpr std::array write_modifiers{&reason_field, &refused_field};
constexpr std::array rate_modifiers{&refused_field};

struct Write {
  std::string who;
  std::string axis;
  std::string target;
  double amount = 0;
  RefusedRecord attempt;
};

Write read_written_axis(const yaml::Node& scalar, std::string_view verb, StepContext& context) {
  const Address address = split_address(scalar.text);
  if (address.who.empty() || address.name.empty()) {
    context.report
        .add(Code::bad_value, yaml::place(scalar),
             fmt::format("`{}` does not name a character and an axis", scalar.text))
        .fix("write it as `mara.hunger`, or `mara.trust(player)` for a relationship");
    return {};
  }
  refer_to_address(scalar, address, context);
  Write write{.who = read_cast_id(scalar, address.who, context),
              .axis = std::string(address.name),
              .target = std::string(address.target)};
  write.attempt = {.who = write.who, .attempt = fmt::format("{} {}", verb, scalar.text)};
  if (context.catalog != nullptr && !context.catalog->runtime().find_axis(write.axis)) {
    write.attempt.hint = did_you_mean(write.axis, context.catalog->axis_names());
  }
  return write;
}

Write read_rated_axis(const yaml::Node& scalar, std::string_view verb, StepContext& context) {
  Write write = read_written_axis(scalar, verb, context);
  if (!write.target.empty()) {
    context.report.add(Code::bad_value, yaml::place(scalar), "a rate holds toward all targets")
        .fix(fmt::format("write it as `{}.{}`", write.who, write.axis));
  }
  return write;
}

Action read_value_write(decltype(&modify) call, std::string_view verb,
                        const compiler::SlotEntry& entry, std::string_view reason,
                        StepContext& context) {
  if (!require_value(entry)) return {};
  Write write = read_written_axis(*entry.key.node(), verb, context);
  write.amount = entry.value.number().value;
  make_room(context.world.reason_length, reason);
  if (!write.target.empty()) {
    ++context.world.pairs;
    ++context.world.names;
    make_room(context.world.name_length, write.target);
  }
  return [call, reason = std::string(reason), write = std::move(write)](Stage& stage) {
    stage.conclude(call(stage.world(), stage.handle(write.who), write.axis, write.amount,
                        {.toward = write.target, .reason = reason}),
                   write.attempt);
  };
}

Action read_modify(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string_view reason = step[reason_field].text().value;
  std::vector<Action> writes;
  for (const compiler::SlotEntry& entry : written_entries(value)) {
    writes.push_back(read_value_write(modify, "modify", entry, reason, context));
  }
  return one_after_another(std::move(writes));
}

Action read_set(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string_view reason = step[reason_field].text().value;
  // As numbers, so that one with a decimal comma is one fault.
  const Slot as_numbers(value.node(), number_writes, context.report, set_step.field.key);
  std::vector<Action> writes;
  for (const compiler::SlotEntry& entry : written_entries(as_numbers)) {
    writes.push_back(writes_fact(entry, context)
                         ? read_fact_write(entry, context)
                         : read_value_write(set, "set", entry, reason, context));
  }
  return one_after_another(std::move(writes));
}

Action read_set_rate(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Write> writes;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    Write& write = writes.emplace_back(read_rated_axis(*entry.key.node(), "set_rate", context));
    const compiler::Rate rate = entry.value.rate().value;
    write.amount = rate.per_hour;
    if (rate.real && context.catalog != nullptr) write.amount /= context.catalog->clock_scale();
    ++context.world.rates;
  }
  return [writes = std::move(writes)](Stage& stage) {
    for (const Write& write : writes) {
      stage.conclude(set_rate(stage.world(), stage.handle(write.who), write.axis, write.amount),
                     write.attempt);
    }
  };
}

Action read_clear_rate(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  if (!value.text().valid) return {};
  return [write = read_rated_axis(*value.node(), "clear_rate", context)](Stage& stage) {
    stage.conclude(clear_rate(stage.world(), stage.handle(write.who), write.axis), write.attempt);
  };
}

}  // namespace

constexpr StepKind modify_step{
    {"modify", &number_writes, "Adds to values, times the character's sensitivity."},
    write_modifiers,
    read_modify};
constexpr StepKind set_step{
    {"set", &value_writes, "Replaces values and facts."}, write_modifiers, read_set};
constexpr StepKind set_rate_step{
    {"set_rate", &rate_writes, "Replaces a character's rate on an axis until `clear_rate`."},
    rate_modifiers,
    read_set_rate};
constexpr StepKind clear_rate_step{
    {"clear_rate", &written_axis, "Gives a character the catalog's rate again."},
    rate_modifiers,
    read_clear_rate};

}  // namespace mien::playtest
