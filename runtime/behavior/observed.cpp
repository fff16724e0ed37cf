#include "runtime/behavior/observed.hpp"

#include "mien/places.hpp"
#include "runtime/behavior/frames.hpp"
#include "runtime/behavior/operands.hpp"

namespace mien::detail {

LiveAction live_action(const World& world, std::uint32_t character) {
  const Head& head = behavior_storage(world).head(character);
  const LiveAction live{head.owes_cancel ? nothing : head.action.index(), head.serial,
                        head.arrived};
  if (!head.loaded || live.action != nothing || head.running == 0) return live;

  const SceneView scene(world);
  const AgentView agent(scene, character);
  const FramesView script(agent, agent.running());
  if (!script.is_acting()) return live;
  return {script.step().index(), head.serial == UINT32_MAX ? 1 : head.serial + 1, head.arrived};
}

Destination destination_of(const World& world, std::uint32_t character) {
  const SceneView scene(world);
  const AgentView agent(scene, character);
  if (agent.is_visiting() && agent.visit().unclaimed) return {};
  const FramesView script(agent, agent.running());
  const auto operand = [&](std::uint32_t place) -> std::optional<Value> {
    const auto all = part(scene.operands, script.step().operands());
    if (place >= all.size() || all[place].kind() == blob::OperandKind::none) return std::nullopt;
    return operand_value(agent, all[place], script.variables());
  };
  const std::optional<Value> id = operand(0);
  const Link target =
      id && !id->text.empty() ? scene.core.names.find(world.catalog(), id->text) : Link();
  const std::optional<Value> point = operand(1);
  if (point && point->kind == Value::Kind::point) return {target, point->point};
  return {target, situation(world).position(target)};
}

Link nearest_object(const World& world, std::uint32_t kind, const Point& from, double reach,
                    ObjectFilter filter) {
  const ObjectIndex& objects = behavior_storage(world).objects;
  const auto accepts = [](const void* context, const PlacedObject& object) {
    const auto& given = *static_cast<const ObjectFilter*>(context);
    return given.accepts == nullptr || given.accepts(given.context, object.point);
  };
  const Link found = objects.nearest({kind, from, reach, false, accepts, &filter});
  return found ? objects[found].name : Link();
}

}  // namespace mien::detail
