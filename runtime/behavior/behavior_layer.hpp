#pragma once

#include "runtime/behavior/agent.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/listener.hpp"

namespace mien::detail {

extern const Layer behavior_layer;
extern const Listener behavior_listener;
extern const VerbHandler behavior_verb_handler;

/// Makes a character's behavior as it is at spawning, with no `finally` and no event. The game is
/// told of the end of its action in the next advance.
void start_afresh(const Agent& agent);

}  // namespace mien::detail
