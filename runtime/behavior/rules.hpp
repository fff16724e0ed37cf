#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// Each runs one rule, if the message or what has changed triggers it.
void offer_to_rule(const Agent& agent, std::uint32_t slot, Message& message);
void look_at_rule(const Agent& agent, std::uint32_t slot);

/// Takes every condition as it is now, so that none counts as having become true.
void arm_rules(const Agent& agent);

/// Gives each axis that has `rates` the first that holds; `all` even if nothing has changed.
void choose_rates(const Agent& agent, bool all);

}  // namespace mien::detail
