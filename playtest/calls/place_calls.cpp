// `move`, `place` and `remove`.

#include <fmt/format.h>

#include <array>

#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr std::array<std::string_view, 1> nowhere_names{"none"};
constexpr Shape nowhere_shape{.type = Type::choice, .noun = "`none`", .choices = nowhere_names};
constexpr std::array position_forms{&written_point_shape, &nowhere_shape};
constexpr Shape position_shape{
    .type = Type::one_of, .noun = "a point, as `[x, y, z]`", .alternatives = position_forms};
constexpr Shape moves_shape{.type = Type::map,
                            .noun = "a map such as `{mara: [0, 0, 0]}`",
                            .key = &compiler::text_shape,
                            .item = &position_shape};

constexpr Field placed_kind_field{
    "object", &compiler::id_shape, "One of the catalog's objects.", {}, true};
constexpr Field placed_at_field{"at", &written_point_shape,
                                "Where, in meters. The default is the origin."};
constexpr Field unreachable_field{"unreachable", &compiler::boolean_shape,
                                  "A walk to it never ends.", "false"};
constexpr Field placed_owner_field{"owner", &compiler::text_shape,
                                   "Whose it is, for the object's `priority` and `when`."};
constexpr std::array placing_fields{&placed_kind_field, &placed_at_field, &placed_owner_field,
                                    &unreachable_field};
constexpr Shape placing_shape{
    .type = Type::record, .noun = "an object to place", .fields = placing_fields};
constexpr Shape placings_shape{.type = Type::map,
                               .noun = "a map such as `{bench1: {object: bench, at: [3, 0, 0]}}`",
                               .key = &compiler::text_shape,
                               .item = &placing_shape};
constexpr Shape removed_shape{.type = Type::text,
                              .noun = "the id of a cast member or of a placed object"};

void read_move(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    std::optional<Point> to;
    if (entry.value.node()->text != nowhere_names[0]) {
      to = read_written_point(*entry.value.node(), context.report);
    }
    const std::string id = read_target_id(*entry.key.node(), context);
    context.add(call::Move{id, to}, "move " + id);
  }
}

CallResult perform_call(Stage& stage, const call::Move& call) {
  return stage.stand_in.move(stage.world(), call.id, call.to);
}

std::string write_call(const call::Move& call) {
  return write_entry(call.id, call.to ? write_value(*call.to) : "none");
}

void read_place(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  for (const compiler::SlotEntry& entry : required_entries(value)) {
    const std::string id = read_target_id(*entry.key.node(), context);
    const compiler::Record placing = entry.value.record();
    const auto kind = placing[placed_kind_field].id();
    if (kind.given()) context.references.push_back({NameKind::object, kind.node->text, kind.node});
    PlacedObject object{std::string(kind.value), placing[unreachable_field].boolean().value};
    if (const auto owner = placing[placed_owner_field].text(); owner.given())
      object.owner = read_target_id(*owner.node, context);
    const yaml::Node* written = placing[placed_at_field].node();
    const Point at = written != nullptr ? read_written_point(*written, context.report) : Point();
    ++context.world.objects;
    context.objects.insert(id);
    context.add(call::Place{id, object, at}, "place " + id,
                context.catalog != nullptr
                    ? did_you_mean(object.kind, context.catalog->object_names())
                    : "");
  }
}

CallResult perform_call(Stage& stage, const call::Place& call) {
  return stage.stand_in.place(stage.world(), call.id, call.object, call.at);
}

std::string write_call(const call::Place& call) {
  const std::string& owner = call.object.owner;
  return write_entry(call.id, fmt::format("{{object: {}, at: {}{}{}}}",
                                          yaml::spell(call.object.kind), write_value(call.at),
                                          owner.empty() ? "" : ", owner: " + yaml::spell(owner),
                                          call.object.unreachable ? ", unreachable: true" : ""));
}

void read_remove(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  const std::string id(value.node()->text);
  if (context.objects.contains(id) && !context.cast.has(id)) {
    context.add(call::RemoveObject{id}, "remove " + id);
  } else {
    context.add(call::Remove{read_cast_id(value, context)}, "remove " + id);
  }
}

CallResult perform_call(Stage& stage, const call::Remove& call) {
  return remove(stage.world(), stage.handle(call.who));
}

std::string write_call(const call::Remove& call) {
  return yaml::spell(call.who);
}

CallResult perform_call(Stage& stage, const call::RemoveObject& call) {
  return stage.stand_in.remove_object(stage.world(), call.id);
}

std::string write_call(const call::RemoveObject& call) {
  return yaml::spell(call.id);
}

constexpr StepKind remove_step{
    {"remove", &removed_shape, "Takes a character or a placed object out of the world."},
    only_refused,
    read_remove};

}  // namespace

constexpr CallKind<call::Move> call::Move::kind{
    {{"move", &moves_shape, "Puts characters, objects and other targets somewhere, in meters."},
     only_refused,
     read_move},
    perform_call,
    write_call};
constexpr CallKind<call::Place> call::Place::kind{
    {{"place", &placings_shape, "Puts objects into the world, each with an id of its own."},
     only_refused,
     read_place},
    perform_call,
    write_call};
constexpr CallKind<call::Remove> call::Remove::kind{remove_step, perform_call, write_call};
constexpr CallKind<call::RemoveObject> call::RemoveObject::kind{remove_step, perform_call,
                                                                write_call};

}  // namespace mien::playtest
