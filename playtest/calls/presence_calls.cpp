// `emote`, `facing`, `look` and `unlook`.

#include <fmt/format.h>

#include <array>

#include "compiler/behavior/step_keys.hpp"
#include "mien/presence.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

namespace look_keys = compiler::catalog::look_step_keys;

constexpr Shape one_emote_shape{.type = Type::text, .noun = "an emote such as `mara.pain`"};
constexpr Shape listed_emotes_shape{
    .type = Type::list, .noun = "a list such as `[mara.pain]`", .item = &one_emote_shape};
constexpr std::array played_emote_forms{&one_emote_shape, &listed_emotes_shape};
constexpr Shape played_emotes_shape{
    .type = Type::one_of, .noun = one_emote_shape.noun, .alternatives = played_emote_forms};

constexpr Shape facings_shape{.type = Type::map,
                              .noun = "a map such as `{mara: 90}`",
                              .key = &cast_id_shape,
                              .item = &any_number_shape};

constexpr Shape sight_point_shape{
    .type = Type::list, .noun = "a point, as `[x, y, z]`", .item = &any_number_shape};
constexpr std::array sight_forms{&compiler::text_shape, &sight_point_shape};
constexpr Shape sight_shape{
    .type = Type::one_of, .noun = "a target or a point", .alternatives = sight_forms};
constexpr Shape look_length_shape{
    .type = Type::duration, .noun = "a length of time", .allows_non_finite = true};

constexpr Field look_at_field{look_keys::at.key, &sight_shape, look_keys::at.help, {}, true};
constexpr Field look_priority_field{look_keys::priority.key, &any_number_shape,
                                    look_keys::priority.help, "0"};
constexpr Field look_length_field{look_keys::length.key, &look_length_shape,
                                  look_keys::length.help};
constexpr Field look_override_field{look_keys::overrides.key, &compiler::boolean_shape,
                                    look_keys::overrides.help, "false"};
constexpr std::array look_fields{&look_at_field, &look_priority_field, &look_length_field,
                                 &look_override_field};
constexpr Shape full_look_shape{.type = Type::record, .noun = "a look", .fields = look_fields};
constexpr std::array look_forms{&full_look_shape, &compiler::text_shape, &sight_point_shape};
constexpr Shape any_look_shape{
    .type = Type::one_of, .noun = "something to look at", .alternatives = look_forms};
constexpr Shape looks_shape{.type = Type::map,
                            .noun = "a map such as `{mara: {at: player, priority: 60}}`",
                            .key = &cast_id_shape,
                            .item = &any_look_shape};
constexpr Shape unlooks_shape{.type = Type::map,
                              .noun = "a map such as `{mara: player}`",
                              .key = &cast_id_shape,
                              .item = &sight_shape};

std::string emote_hint(std::string_view name, const Catalog& catalog) {
  std::vector<std::string_view> known;
  known.reserve(emote_count(catalog));
  for (EmoteId id{0}; id.index < emote_count(catalog); ++id.index) {
    known.push_back(emote_name(catalog, id));
  }
  return did_you_mean(name, known);
}

void read_emotes(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const Slot& item : one_or_listed(value.alternative())) {
    if (!item.text().given()) continue;
    const auto address =
        read_addressed(*item.node(), {NameKind::emote, "an emote", "pain"}, context);
    if (!address || context.catalog == nullptr) continue;
    context.add(call::Emote{std::string(address->who), std::string(address->name)},
                fmt::format("emote {}", item.node()->text),
                emote_hint(address->name, context.catalog->runtime()));
  }
}

CallResult perform_call(Stage& stage, const call::Emote& call) {
  return play_emote(stage.world(), stage.handle(call.who), call.emote);
}

std::string write_call(const call::Emote& call) {
  return write_address({call.who, call.emote});
}

void read_facings(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string who = read_cast_id(entry.key, context);
    context.add(call::Facing{who, entry.value.number().value}, "facing " + who);
  }
}

CallResult perform_call(Stage& stage, const call::Facing& call) {
  return set_facing(stage.world(), stage.handle(call.who), call.yaw);
}

std::string write_call(const call::Facing& call) {
  return write_entry(call.who, write_value(call.yaw));
}

Value read_sight(const Slot& form, StepContext& context) {
  if (form.shape().type == Type::list) return read_written_point(*form.node(), context.report);
  if (!form.text().given()) return {};
  read_target_id(*form.node(), context);
  return form.node()->text;
}

std::string write_sight(const Value& at) {
  return at.kind == Value::Kind::text ? yaml::spell(at.text) : write_value(at);
}

void read_looks(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    call::Look call{read_cast_id(entry.key, context)};
    const Slot form = entry.value.alternative();
    if (form.shape().type == Type::record) {
      const compiler::Record look = form.record();
      call.at = read_sight(look[look_at_field].alternative(), context);
      call.options.priority = look[look_priority_field].number().value;
      call.options.overrides = look[look_override_field].boolean().value;
      if (const auto length = look[look_length_field].duration(); length.given()) {
        call.options.length = Time(length.value.microseconds);
      }
    } else {
      call.at = read_sight(form, context);
    }
    context.add(call, "look " + call.who);
  }
}

CallResult perform_call(Stage& stage, const call::Look& call) {
  return look_at(stage.world(), stage.handle(call.who), call.at.view(), call.options);
}

std::string write_call(const call::Look& call) {
  const auto& [priority, length, overrides] = call.options;
  return write_entry(
      call.who, fmt::format("{{at: {}, priority: {}{}{}}}", write_sight(call.at.view()), priority,
                            length ? ", for: " + write_duration(*length) : "",
                            overrides ? ", override: true" : ""));
}

void read_unlooks(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string who = read_cast_id(entry.key, context);
    context.add(call::Unlook{who, read_sight(entry.value.alternative(), context)}, "unlook " + who);
  }
}

CallResult perform_call(Stage& stage, const call::Unlook& call) {
  return unlook(stage.world(), stage.handle(call.who), call.at.view());
}

std::string write_call(const call::Unlook& call) {
  return write_entry(call.who, write_sight(call.at.view()));
}

}  // namespace

constexpr CallKind<call::Emote> call::Emote::kind{
    {{"emote", &played_emotes_shape, "Plays an emote: `mara.pain`."}, only_refused, read_emotes},
    perform_call,
    write_call};
constexpr CallKind<call::Facing> call::Facing::kind{
    {{"facing", &facings_shape, "Turns characters to a yaw in degrees: 0 is +Z, and 90 is +X."},
     only_refused,
     read_facings},
    perform_call,
    write_call};
constexpr CallKind<call::Look> call::Look::kind{
    {{"look", &looks_shape, "Gives characters something to look at."}, only_refused, read_looks},
    perform_call,
    write_call};
constexpr CallKind<call::Unlook> call::Unlook::kind{
    {{"unlook", &unlooks_shape, "Withdraws characters' looks at a target or a point."},
     only_refused,
     read_unlooks},
    perform_call,
    write_call};

}  // namespace mien::playtest
