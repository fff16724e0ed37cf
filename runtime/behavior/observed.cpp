#include "runtime/behavior/observed.hpp"

#include "mien/places.hpp"
#include "runtime/behavior/frames.hpp"
#include "runtime/behavior/operands.hpp"

namespace mien::detail {

LiveAction live_action(const World& world, std::uint32_t character) {
  const Head& head = behavior_storage(world).head(character);
  LiveAction live{head.owes_cancel ? nothing : head.action.index(), head.serial, head.arrived};
  const bool may_resume = head.loaded && live.action == nothing && head.running != 0;
  if (live.action != go_to_action && !may_resume) return live;

  const SceneView scene(world);
  const AgentView agent(scene, character);
  const FramesView script(agent, agent.running());
  if (may_resume && script.is_acting()) {
    live.action = script.step().index();
    live.serial = head.serial == UINT32_MAX ? 1 : head.serial + 1;
  }
  if (live.action != go_to_action || (agent.is_visiting() && agent.visit().unclaimed)) return live;

  const auto operand = [&](std::uint32_t place) {
    const blob::Slice& all = script.step().operands();
    if (place >= all.count()) return Value();
    return operand_value(agent, scene.operands[all.first() + place], script.variables())
        .value_or(Value());
  };
  const std::string_view id = operand(0).text;
  const Value point = operand(1);
  live.target = id.empty() ? Link() : scene.core.names.find(world.catalog(), id);
  live.destination =
      point.kind == Value::Kind::point ? point.point : situation(world).position(live.target);
  return live;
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
