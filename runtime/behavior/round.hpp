#pragma once

#include "mien/world.hpp"

namespace mien::detail {

inline constexpr std::uint32_t pass_count = 10;

/// Whether a pass, from 1, goes through the messages and not the participants.
[[nodiscard]] bool is_message_pass(std::uint32_t pass);

/// Runs, or goes on with, one round of the current instant: timers, rules, machines, goals and
/// agendas, each for every character that is awake. False if the event queue filled up first, or
/// the budget was spent.
[[nodiscard]] bool run_round(World& world);

[[nodiscard]] Time next_round_due(const World& world);

}  // namespace mien::detail
