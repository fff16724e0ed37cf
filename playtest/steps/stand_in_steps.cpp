#include <array>
#include <utility>

#include "playtest/steps/written_value.hpp"

// `finish`, `move` and `place`: what a scenario has the stand-in game do.

namespace mien::playtest {

using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

// In the order of Outcome.
constexpr std::array<std::string_view, 2> outcome_names{"done", "failed"};
constexpr Shape outcome_shape{
    .type = Type::choice, .noun = "`done` or `failed`", .choices = outcome_names};
constexpr Shape outcomes_shape{.type = Type::map,
                               .noun = "a map such as `{mara: done}`",
                               .key = &cast_id_shape,
                               .item = &outcome_shape};

constexpr Shape written_point{
    .type = Type::list, .noun = "a point, as `[x, y, z]`", .item = &written_coordinate};
constexpr std::array<std::string_view, 1> nowhere_names{"none"};
constexpr Shape nowhere_shape{.type = Type::choice, .noun = "`none`", .choices = nowhere_names};
constexpr std::array position_forms{&written_point, &nowhere_shape};
constexpr Shape position_shape{
    .type = Type::one_of, .noun = "a point, as `[x, y, z]`", .alternatives = position_forms};
constexpr Shape moves_shape{.type = Type::map,
                            .noun = "a map such as `{mara: [0, 0, 0]}`",
                            .key = &compiler::text_shape,
                            .item = &position_shape};

constexpr Field placed_kind_field{
    "object", &compiler::id_shape, "One of the catalog's objects.", {}, true};
constexpr Field placed_at_field{"at", &written_point,
                                "Where, in meters. The default is the origin."};
constexpr Field unreachable_field{"unreachable", &compiler::boolean_shape,
                                  "A walk to it never ends.", "false"};
constexpr std::array placing_fields{&placed_kind_field, &placed_at_field, &unreachable_field};
constexpr Shape placing_shape{
    .type = Type::record, .noun = "an object to place", .fields = placing_fields};
constexpr Shape placings_shape{.type = Type::map,
                               .noun = "a map such as `{bench1: {object: bench, at: [3, 0, 0]}}`",
                               .key = &compiler::text_shape,
                               .item = &placing_shape};
constexpr std::array stand_in_modifiers{&refused_field};

std::string read_located_id(const yaml::Node& key, StepContext& context) {
  context.references.push_back({NameKind::target, key.text, &key});
  ++context.world.names;
  make_room(context.world.name_length, key.text);
  return std::string(key.text);
}

Action read_finish(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    calls.emplace_back([who = read_cast_id(entry.key, context),
                        outcome = static_cast<Outcome>(entry.value.choice().value)](Stage& stage) {
      stage.conclude(stage.finish(who, outcome), {.who = who, .attempt = "finish " + who});
    });
  }
  return one_after_another(std::move(calls));
}

Action read_move(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    std::optional<Point> to;
    if (entry.value.node()->text != nowhere_names[0]) {
      to = read_written_point(*entry.value.node(), context.report);
    }
    calls.emplace_back([id = read_located_id(*entry.key.node(), context), to](Stage& stage) {
      stage.conclude(stage.stand_in.move(stage.world(), id, to), {.attempt = "move " + id});
    });
  }
  return one_after_another(std::move(calls));
}

Action read_place(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  std::vector<Action> calls;
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string id = read_located_id(*entry.key.node(), context);
    const compiler::Record placing = entry.value.record();
    const auto kind = placing[placed_kind_field].id();
    if (kind.given()) context.references.push_back({NameKind::object, kind.node->text, kind.node});
    const PlacedObject object{std::string(kind.value), placing[unreachable_field].boolean().value};
    const yaml::Node* written = placing[placed_at_field].node();
    const Point at = written != nullptr ? read_written_point(*written, context.report) : Point();
    RefusedRecord attempt{.attempt = "place " + id};
    if (context.catalog != nullptr) {
      attempt.hint = did_you_mean(object.kind, context.catalog->object_names());
    }
    ++context.world.objects;
    context.objects.insert(id);
    calls.emplace_back([id, object, at, attempt](Stage& stage) {
      stage.conclude(stage.stand_in.place(stage.world(), id, object, at), attempt);
    });
  }
  return one_after_another(std::move(calls));
}

}  // namespace

constexpr StepKind finish_step{
    {"finish", &outcomes_shape, "Ends a character's action, as `done` or `failed`."},
    stand_in_modifiers,
    read_finish};
constexpr StepKind move_step{
    {"move", &moves_shape, "Puts characters, objects and other targets somewhere, in meters."},
    stand_in_modifiers,
    read_move};
constexpr StepKind place_step{
    {"place", &placings_shape, "Puts objects into the world, each with an id of its own."},
    stand_in_modifiers,
    read_place};

}  // namespace mien::playtest
