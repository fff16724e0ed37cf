#pragma once

#include <cstdint>

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// Carries out an instant step that has no children. If it fails, it has changed nothing and raised
/// a notice that names `source`.
[[nodiscard]] bool take_instant_step(const Agent& agent, const blob::Step& step,
                                     Variables variables, const blob::Slice& source);

/// The child that an `if` takes, or `nothing`.
[[nodiscard]] std::uint32_t branch_taken(const Agent& agent, std::uint32_t branch,
                                         Variables variables);

/// Runs an optional routine of instant steps, up to the first that fails.
void run_at_once(const Agent& agent, std::uint32_t routine, Variables variables,
                 const blob::Slice& source);

}  // namespace mien::detail
