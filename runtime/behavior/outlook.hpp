#pragma once

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// At the end of a character's round: works out which inputs matter to it now and when it is next
/// due, so that nothing has to be polled.
void look_ahead(const Agent& agent);

}  // namespace mien::detail
