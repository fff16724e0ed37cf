// `modify`, `set`, `set_rate` and `clear_rate`.

#include <fmt/format.h>

#include <array>

#include "compiler/diagnostics/suggest.hpp"
#include "mien/facts.hpp"
#include "mien/state.hpp"
#include "playtest/calls/call_kind.hpp"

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

/// Empty after a fault.
Address read_axis_address(const yaml::Node& scalar, StepContext& context) {
  const Address address = split_address(scalar.text);
  if (address.who.empty() || address.name.empty()) {
    context.report
        .add(Code::bad_value, yaml::place(scalar),
             fmt::format("`{}` does not name a character and an axis", scalar.text))
        .fix("write it as `mara.hunger`, or `mara.trust(player)` for a relationship");
    return {};
  }
  refer_to_address(scalar, address, context);
  read_cast_id(scalar, address.who, context);
  return address;
}

/// Adds a call that is about the axis which `scalar` names.
template <class Data>
void add_for_axis(const Data& data, const yaml::Node& scalar, StepContext& context) {
  const bool is_unknown =
      context.catalog != nullptr && !context.catalog->runtime().find_axis(data.axis);
  context.add(data, fmt::format("{} {}", Data::kind.step.field.key, scalar.text),
              is_unknown ? did_you_mean(data.axis, context.catalog->axis_names()) : "");
}

void make_room_for_pair(std::string_view target, StepContext& context) {
  ++context.world.pairs;
  ++context.world.names;
  make_room(context.world.name_length, target);
}

template <class Write>
void read_axis_write(const compiler::SlotEntry& entry, std::string_view reason,
                     StepContext& context) {
  if (!require_value(entry)) return;
  const auto [who, axis, target] = read_axis_address(*entry.key.node(), context);
  make_room(context.world.reason_length, reason);
  if (!target.empty()) make_room_for_pair(target, context);
  add_for_axis(Write{std::string(who), std::string(axis), std::string(target),
                     entry.value.number().value, std::string(reason)},
               *entry.key.node(), context);
}

std::string write_axis_write(const auto& write) {
  return write_entry({write.who, write.axis, write.target}, write_value(write.amount)) +
         (write.reason.empty() ? "" : write_modifier(reason_field, yaml::spell(write.reason)));
}

void read_modify(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string_view reason = step[reason_field].text().value;
  for (const compiler::SlotEntry& entry : written_entries(value)) {
    read_axis_write<call::Modify>(entry, reason, context);
  }
}

CallResult perform_call(Stage& stage, const call::Modify& call) {
  return modify(stage.world(), stage.handle(call.who), call.axis, call.amount,
                {.toward = call.target, .reason = call.reason});
}

std::string write_call(const call::Modify& call) {
  return write_axis_write(call);
}

void check_fact_owner(const yaml::Node& key, const Address& address, const Result<FactId>& fact,
                      StepContext& context) {
  const std::string name = compiler::cite(address.name);
  const compiler::Place place = yaml::place(key);
  const bool is_relationship = fact && context.catalog->is_relationship(*fact);
  if (is_relationship && address.target.empty()) {
    context.report.add(Code::bad_value, place, name + " is a relationship, so it needs a target")
        .fix(fmt::format("name one, as in `{}(player)`", key.text));
  } else if (!is_relationship && !address.target.empty()) {
    context.report.add(Code::bad_value, place, name + " is a fact, so it takes no target")
        .fix("remove the target and its parentheses");
  } else if (!fact && address.who.empty()) {
    report_unknown(context.report, Code::unknown_name, place, "the catalog has no fact " + name,
                   address.name, context.catalog->fact_names());
  } else if (fact && address.who.empty() && !context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " does not say whose it is")
        .fix(fmt::format("start it with a cast member, as in `mara.{}`", address.name));
  } else if (fact && !address.who.empty() && context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " is a fact of the world")
        .fix("write it by itself", {{key.span, std::string(address.name)}});
  }
}

/// The entry is for a fact, or is more likely meant for one than for an axis.
bool writes_fact(const compiler::SlotEntry& entry, const StepContext& context) {
  const Address address = split_address(entry.key.node()->text);
  const yaml::Node* value = entry.value.node();
  const bool suits_axis =
      !address.target.empty() ||
      (!address.who.empty() && (value == nullptr || number_written(value->text)));
  if (context.catalog == nullptr) return !suits_axis;
  if (find_fact(context.catalog->runtime(), address.name)) return true;
  const std::vector<std::string_view> facts = context.catalog->fact_names();
  if (facts.empty() || context.catalog->runtime().find_axis(address.name)) return false;
  return !suits_axis || (address.target.empty() && compiler::nearest(address.name, facts) &&
                         !compiler::nearest(address.name, context.catalog->axis_names()));
}

void read_fact_write(const compiler::SlotEntry& entry, StepContext& context) {
  const yaml::Node& key = *entry.key.node();
  const Address address = split_address(key.text);
  call::SetFact write{.fact = std::string(address.name), .target = std::string(address.target)};
  if (!address.who.empty()) write.who = read_cast_id(key, address.who, context);
  if (context.catalog == nullptr) return;

  const Result<FactId> fact = find_fact(context.catalog->runtime(), address.name);
  check_fact_owner(key, address, fact, context);
  context.references.push_back({NameKind::fact, address.name, &key});
  if (!address.target.empty()) {
    context.references.push_back({NameKind::target, address.target, &key});
    make_room_for_pair(address.target, context);
  }
  DeclaredType type;
  if (fact) type = {context.catalog->type_of(*fact), context.catalog->choice_names(*fact)};
  if (const yaml::Node* value = entry.value.node(); value != nullptr && !value->text.empty()) {
    context.references.push_back({NameKind::fact, address.name, value, value->text});
  }
  write.value = read_written_value(entry.value.node(), type, context);
  context.add(write, fmt::format("set {}", key.text),
              fact ? did_you_mean(write.value.view().text, type.choices)
                   : did_you_mean(write.fact, context.catalog->fact_names()));
}

void read_set(const Slot& value, const compiler::Record& step, StepContext& context) {
  const std::string_view reason = step[reason_field].text().value;
  // The values are read as numbers, so that one with a decimal comma is reported only once.
  const Slot as_numbers(value.node(), number_writes, context.report, "set");
  for (const compiler::SlotEntry& entry : written_entries(as_numbers)) {
    if (writes_fact(entry, context)) {
      read_fact_write(entry, context);
    } else {
      read_axis_write<call::Set>(entry, reason, context);
    }
  }
}

CallResult perform_call(Stage& stage, const call::Set& call) {
  return set(stage.world(), stage.handle(call.who), call.axis, call.amount,
             {.toward = call.target, .reason = call.reason});
}

std::string write_call(const call::Set& call) {
  return write_axis_write(call);
}

CallResult perform_call(Stage& stage, const call::SetFact& call) {
  if (call.who.empty()) return set_fact(stage.world(), call.fact, call.value.view());
  return set_fact(stage.world(), stage.handle(call.who), call.fact, call.value.view(), call.target);
}

std::string write_call(const call::SetFact& call) {
  return write_entry({call.who, call.fact, call.target}, write_value(call.value.view()));
}

template <class Data>
Data read_rated_axis(const yaml::Node& scalar, StepContext& context) {
  const auto [who, axis, target] = read_axis_address(scalar, context);
  if (!target.empty()) {
    context.report.add(Code::bad_value, yaml::place(scalar), "a rate holds toward all targets")
        .fix(fmt::format("write it as `{}.{}`", who, axis));
  }
  return {std::string(who), std::string(axis)};
}

void read_set_rate(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    auto call = read_rated_axis<call::SetRate>(*entry.key.node(), context);
    const compiler::Rate rate = entry.value.rate().value;
    call.per_hour = rate.per_hour;
    if (rate.real && context.catalog != nullptr) call.per_hour /= context.catalog->clock_scale();
    ++context.world.rates;
    add_for_axis(call, *entry.key.node(), context);
  }
}

CallResult perform_call(Stage& stage, const call::SetRate& call) {
  return set_rate(stage.world(), stage.handle(call.who), call.axis, call.per_hour);
}

std::string write_call(const call::SetRate& call) {
  return write_entry({call.who, call.axis}, write_value(call.per_hour));
}

void read_clear_rate(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  if (!value.text().valid) return;
  add_for_axis(read_rated_axis<call::ClearRate>(*value.node(), context), *value.node(), context);
}

CallResult perform_call(Stage& stage, const call::ClearRate& call) {
  return clear_rate(stage.world(), stage.handle(call.who), call.axis);
}

std::string write_call(const call::ClearRate& call) {
  return write_address({call.who, call.axis});
}

constexpr StepKind set_step{
    {"set", &value_writes, "Replaces values and facts."}, write_modifiers, read_set};

}  // namespace

constexpr CallKind<call::Modify> call::Modify::kind{
    {{"modify", &number_writes, "Adds to values, times the character's sensitivity."},
     write_modifiers,
     read_modify},
    perform_call,
    write_call};
constexpr CallKind<call::Set> call::Set::kind{set_step, perform_call, write_call};
constexpr CallKind<call::SetFact> call::SetFact::kind{set_step, perform_call, write_call};
constexpr CallKind<call::SetRate> call::SetRate::kind{
    {{"set_rate", &rate_writes, "Replaces a character's rate on an axis until `clear_rate`."},
     only_refused,
     read_set_rate},
    perform_call,
    write_call};
constexpr CallKind<call::ClearRate> call::ClearRate::kind{
    {{"clear_rate", &written_axis, "Gives a character the catalog's rate again."},
     only_refused,
     read_clear_rate},
    perform_call,
    write_call};

}  // namespace mien::playtest
