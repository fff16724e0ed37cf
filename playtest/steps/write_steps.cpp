#include <fmt/core.h>

#include <array>
#include <utility>

#include "mien/state.hpp"
#include "playtest/steps/address.hpp"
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

Action read_value_writes(decltype(&modify) call, std::string_view verb, const Slot& value,
                         const compiler::Record& step, StepContext& context) {
  const std::string reason(step[reason_field].text().value);
  make_room(context.world.reason_length, reason);

  std::vector<Write> writes;
  for (const auto& [key, amount] : required_entries(value)) {
    Write& write = writes.emplace_back(read_written_axis(*key.node(), verb, context));
    write.amount = amount.number().value;
    if (write.target.empty()) continue;
    ++context.world.pairs;
    ++context.world.names;
    make_room(context.world.name_length, write.target);
  }
  return [call, reason, writes = std::move(writes)](Stage& stage) {
    for (const Write& write : writes) {
      stage.conclude(call(stage.world(), stage.handle(write.who), write.axis, write.amount,
                          {.toward = write.target, .reason = reason}),
                     write.attempt);
    }
  };
}

Action read_modify(const Slot& value, const compiler::Record& step, StepContext& context) {
  return read_value_writes(modify, "modify", value, step, context);
}

Action read_set(const Slot& value, const compiler::Record& step, StepContext& context) {
  return read_value_writes(set, "set", value, step, context);
}

Action read_set_rate(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Write> writes;
  for (const auto& [key, amount] : required_entries(value)) {
    Write& write = writes.emplace_back(read_rated_axis(*key.node(), "set_rate", context));
    const compiler::Rate rate = amount.rate().value;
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
constexpr StepKind set_step{{"set", &number_writes, "Replaces values."}, write_modifiers, read_set};
constexpr StepKind set_rate_step{
    {"set_rate", &rate_writes, "Replaces a character's rate on an axis until `clear_rate`."},
    rate_modifiers,
    read_set_rate};
constexpr StepKind clear_rate_step{
    {"clear_rate", &written_axis, "Gives a character the catalog's rate again."},
    rate_modifiers,
    read_clear_rate};

}  // namespace mien::playtest
