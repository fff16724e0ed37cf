#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/behavior/agent.hpp"
#include "runtime/world/chance.hpp"

// The `cooldown` and the `average` of a rule or a script. A `slot` that is `auto` is one of the
// agent's RuleSlots or ScriptSlots.

namespace mien::detail {

/// Its place in Behavior.pacings, and among the character's cooldowns.
struct PacingPlace {
  std::size_t in_catalog;
  std::size_t in_character;
};

[[nodiscard]] inline PacingPlace pacing_place(const AgentView& agent, const RuleSlot& slot) {
  const auto place = static_cast<std::uint32_t>(&slot - &agent.rule_slot(0));
  return {agent.rule_number(place), place};
}

[[nodiscard]] inline PacingPlace pacing_place(const AgentView& agent, const ScriptSlot& slot) {
  const auto place = static_cast<std::uint32_t>(&slot - &agent.script_slot(0));
  return {agent.scene.rules.size() + agent.script_number(place), agent.rule_count() + place};
}

/// 0 for none.
[[nodiscard]] Time cooldown_of(const AgentView& agent, const auto& slot) {
  const auto pacings = agent.scene.pacings;
  return Time(pacings.empty() ? 0 : pacings[pacing_place(agent, slot).in_catalog].cooldown());
}

[[nodiscard]] Time cooldown_left(const AgentView& agent, const auto& slot) {
  if (cooldown_of(agent, slot) == Time::zero()) return Time::zero();
  const Time end = agent.cooldowns()[pacing_place(agent, slot).in_character];
  return std::max(end, agent.now()) - agent.now();
}

[[nodiscard]] bool is_cooling(const AgentView& agent, const auto& slot) {
  return cooldown_left(agent, slot) > Time::zero();
}

/// It lasts for at most `longest`.
void start_cooldown(const Agent& agent, const auto& slot, Time longest = never) {
  const Time length = cooldown_of(agent, slot);
  if (length == Time::zero()) return;
  agent.cooldowns()[pacing_place(agent, slot).in_character] =
      after(agent.now(), std::min(length, longest));
  agent.head.must_replan = true;
}

[[nodiscard]] bool has_random_period(const AgentView& agent, const auto& slot) {
  const auto pacings = agent.scene.pacings;
  return !pacings.empty() && pacings[pacing_place(agent, slot).in_catalog].is_random();
}

[[nodiscard]] bool can_lie_dormant(const AgentView& agent, const blob::Trigger& trigger,
                                   const auto& slot) {
  return has_random_period(agent, slot) && trigger.when() != nothing &&
         agent.scene.storage.expression_info[trigger.when()].is_worth_waiting_for;
}

/// An `average` whose moment has found its `when` false has no period until that is true.
[[nodiscard]] bool is_dormant(const AgentView& agent, const blob::Trigger& trigger,
                              const auto& slot) {
  return slot.period_ends == never && can_lie_dormant(agent, trigger, slot);
}

/// A random period depends on the time at which it starts, and takes none of the character's draws.
void start_period(const Agent& agent, const blob::Trigger& trigger, auto& slot) {
  Time length(trigger.every());
  if (has_random_period(agent, slot)) {
    const std::uint64_t stream = draw(stream_of(agent.scene.world, agent.who.index, Stream::period),
                                      pacing_place(agent, slot).in_catalog);
    const double times =
        draw_exponential(draw(stream, static_cast<std::uint64_t>(agent.now().count())));
    length = Time(static_cast<std::int64_t>(
        std::clamp(times * static_cast<double>(trigger.every()), 1.0, 0x1p62)));
  }
  slot.period_ends = after(agent.now(), length);
}

}  // namespace mien::detail
