#pragma once

#include <array>
#include <limits>

#include "runtime/behavior/search.hpp"

// Which placed object a `use` takes.

namespace mien::detail {

inline constexpr double any_distance = std::numeric_limits<double>::infinity();

/// The nearest free object that it accepts. If it accepts none, it is asked about all within reach.
template <class Accepts>
Link nearest_free(const AgentView& agent, std::uint32_t kind, double reach,
                  const Accepts& accepts) {
  const auto ask = [](const void* context, const PlacedObject& object) -> bool {
    return (*static_cast<const Accepts*>(context))(object);
  };
  return agent.scene.storage.objects.nearest(
      {kind, position_of_living(agent.scene, agent.who.index), reach, true, ask, &accepts});
}

/// Calls `use` with bindings that have `target` and `owner`.
auto with_object_bound(const AgentView& agent, const PlacedObject& object, const auto& use) {
  const SceneView& scene = agent.scene;
  std::array<std::string_view, 2> ids;
  ids[bound_object] = scene.core.names.text(scene.world.catalog(), object.name);
  if (object.owner) ids[bound_owner] = scene.core.names.text(scene.world.catalog(), object.owner);
  ConditionBindings bindings = agent.bindings({});
  bindings.targets = ids;
  return use(bindings);
}

/// The best that is free, if any is.
[[nodiscard]] Link choose_object(const AgentView& agent, const blob::Step& use);

[[nodiscard]] inline bool has_object(const AgentView& agent, const blob::Step& use) {
  return static_cast<bool>(choose_object(agent, use));
}

/// When time alone may next change this kind's `when`, for any of its free objects.
[[nodiscard]] Time next_change_of_objects(const AgentView& agent, std::uint32_t kind);

/// How a character remembers an object that it passes over.
[[nodiscard]] std::int64_t hash_of_id(const SceneView& scene, const PlacedObject& object);

}  // namespace mien::detail
