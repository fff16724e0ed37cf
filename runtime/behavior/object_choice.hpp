#pragma once

#include "runtime/behavior/agent.hpp"

// Which placed object a `use` takes.

namespace mien::detail {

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
