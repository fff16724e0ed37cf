#include <fmt/format.h>

#include <array>
#include <utility>

#include "compiler/behavior/step_keys.hpp"
#include "mien/presence.hpp"
#include "playtest/steps/written_value.hpp"

// `emote`, `facing`, `look` and `unlook`. Names and numbers reach the runtime unchecked.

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
                              .item = &written_coordinate};

constexpr Shape sight_point_shape{
    .type = Type::list, .noun = "a point, as `[x, y, z]`", .item = &written_coordinate};
constexpr std::array sight_forms{&compiler::text_shape, &sight_point_shape};
constexpr Shape sight_shape{
    .type = Type::one_of, .noun = "a target or a point", .alternatives = sight_forms};
constexpr Shape look_length_shape{
    .type = Type::duration, .noun = "a length of time", .allows_non_finite = true};

constexpr Field look_at_field{look_keys::at.key, &sight_shape, look_keys::at.help, {}, true};
constexpr Field look_priority_field{look_keys::priority.key, &written_coordinate,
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
constexpr std::array presence_modifiers{&refused_field};

std::string emote_hint(std::string_view name, const Catalog& catalog) {
  std::vector<std::string_view> known;
  known.reserve(emote_count(catalog));
  for (EmoteId id{0}; id.index < emote_count(catalog); ++id.index) {
    known.push_back(emote_name(catalog, id));
  }
  return did_you_mean(name, known);
}

Action read_one_emote(const yaml::Node& scalar, StepContext& context) {
  const Address address = split_address(scalar.text);
  if (address.who.empty() || address.name.empty() || !address.target.empty()) {
    context.report
        .add(compiler::Code::bad_value, yaml::place(scalar),
             fmt::format("`{}` does not name a character and an emote", scalar.text))
        .fix("write it as `mara.pain`");
    return {};
  }
  context.references.push_back({NameKind::emote, address.name, &scalar});
  RefusedRecord attempt{.who = read_cast_id(scalar, address.who, context),
                        .attempt = fmt::format("emote {}", scalar.text)};
  if (context.catalog != nullptr)
    attempt.hint = emote_hint(address.name, context.catalog->runtime());
  return [attempt, name = std::string(address.name)](Stage& stage) {
    stage.conclude(play_emote(stage.world(), stage.handle(attempt.who), name), attempt);
  };
}

Action read_emotes(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const Slot& item : one_or_listed(value.alternative())) {
    if (item.text().given()) calls.push_back(read_one_emote(*item.node(), context));
  }
  return one_after_another(std::move(calls));
}

Action read_facings(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    calls.emplace_back(
        [who = read_cast_id(entry.key, context), yaw = entry.value.number().value](Stage& stage) {
          stage.conclude(set_facing(stage.world(), stage.handle(who), yaw),
                         {.who = who, .attempt = "facing " + who});
        });
  }
  return one_after_another(std::move(calls));
}

WrittenValue read_sight(const Slot& form, StepContext& context) {
  if (form.shape().type == Type::list) return {read_written_point(*form.node(), context.report)};
  const auto id = form.text();
  if (!id.given()) return {};
  context.references.push_back({NameKind::target, id.node->text, id.node});
  ++context.world.names;
  make_room(context.world.name_length, id.value);
  return {"", std::string(id.value)};
}

Action read_one_look(const compiler::SlotEntry& entry, StepContext& context) {
  const std::string who = read_cast_id(entry.key, context);
  const Slot form = entry.value.alternative();
  WrittenValue at;
  LookOptions options;
  if (form.shape().type == Type::record) {
    const compiler::Record look = form.record();
    at = read_sight(look[look_at_field].alternative(), context);
    options.priority = look[look_priority_field].number().value;
    options.overrides = look[look_override_field].boolean().value;
    if (const auto length = look[look_length_field].duration(); length.given()) {
      options.length = Time(length.value.microseconds);
    }
  } else {
    at = read_sight(form, context);
  }
  return [who, at, options](Stage& stage) {
    stage.conclude(look_at(stage.world(), stage.handle(who), at.whole(), options),
                   {.who = who, .attempt = "look " + who});
  };
}

Action read_looks(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    calls.push_back(read_one_look(entry, context));
  }
  return one_after_another(std::move(calls));
}

Action read_unlooks(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string who = read_cast_id(entry.key, context);
    calls.emplace_back([who, at = read_sight(entry.value.alternative(), context)](Stage& stage) {
      stage.conclude(unlook(stage.world(), stage.handle(who), at.whole()),
                     {.who = who, .attempt = "unlook " + who});
    });
  }
  return one_after_another(std::move(calls));
}

}  // namespace

constexpr StepKind emote_step{{"emote", &played_emotes_shape, "Plays an emote: `mara.pain`."},
                              presence_modifiers,
                              read_emotes};
constexpr StepKind facing_step{
    {"facing", &facings_shape, "Turns characters to a yaw in degrees: 0 is +Z, and 90 is +X."},
    presence_modifiers,
    read_facings};
constexpr StepKind look_step{{"look", &looks_shape, "Gives characters something to look at."},
                             presence_modifiers,
                             read_looks};
constexpr StepKind unlook_step{
    {"unlook", &unlooks_shape, "Withdraws characters' looks at a target or a point."},
    presence_modifiers,
    read_unlooks};

}  // namespace mien::playtest
