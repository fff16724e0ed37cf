#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// Makes at most one transition of one machine, for a message or, with none, for what has changed.
void run_machine(const Agent& agent, std::uint32_t slot, Message* message);

/// Calls `visit` with the exits from any state, and then with those of the current one.
void each_exit(const Agent& agent, std::uint32_t slot, const blob::MachineState& current,
               const auto& visit) {
  for (const blob::Slice& exits : {agent.machine(slot).exits(), current.exits()}) {
    for (const blob::Exit& exit : part(agent.scene.exits, exits)) visit(exit);
  }
}

}  // namespace mien::detail
