#include "mien/explain.hpp"

#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/pacing.hpp"
#include "runtime/behavior/steps.hpp"

namespace mien {
namespace detail {
namespace {

Standing standing_of(const FramesView& script) {
  const ScriptSlot& state = script.state;
  if (state.phase == Phase::running) return Standing::current;
  if (state.marks.off) return Standing::runaway;
  if (state.marks.disabled) return Standing::disabled;
  if (is_stalled(script) && !has_object_again(script)) return Standing::no_object;
  if (state.phase == Phase::paused) return Standing::paused;
  if (state.phase == Phase::waiting) return Standing::waiting;
  if (state.marks.spent) return Standing::spent;
  if (!state.marks.eligible()) return Standing::not_eligible;
  return is_cooling(script.agent, state) ? Standing::resting : Standing::idle;
}

Standing goal_standing(const AgentView& agent, std::uint32_t goal) {
  const Pursuit& pursuit = agent.pursuit();
  const GoalSlot& state = agent.goal_slot(goal);
  if (pursuit.acting == Link(goal)) return Standing::current;
  if (state.marks.off) return Standing::runaway;
  if (is_met(agent, goal)) return state.marks.barred ? Standing::idle : Standing::spent;
  if (!state.marks.held) return Standing::idle;
  if (agent.now() < state.rests_until) return Standing::resting;
  if (pursuit.wanted == Link(goal)) return Standing::short_of_roles;
  if (pursuit.chosen == Link(goal) && pursuit.acting) return Standing::preparing;
  return state.marks.own ? Standing::waiting : Standing::not_eligible;
}

void explain_machine(const AgentView& agent, std::uint32_t slot, const auto& add) {
  const MachineSlot& state = agent.machine_slot(slot);
  const auto add_state = [&](const blob::MachineState& each, Standing standing) {
    add(Reason{Reason::Kind::state, standing, agent.scene.texts[each.name()],
               agent.scene.texts[agent.machine(slot).name()]});
  };
  add_state(current_state(agent, slot), state.marks.off ? Standing::runaway : Standing::current);
  const auto states = part(agent.scene.states, agent.machine(slot).states());
  for (const MachineSlot::Refused& each : std::span(state.refused).first(state.refused_count)) {
    add_state(states[each.state], each.by_from ? Standing::not_from_here : Standing::not_accepted);
  }
}

}  // namespace
}  // namespace detail

const char* name(Standing standing) {
  static constexpr std::array<const char*, 14> names{
      "current",      "paused",    "waiting",        "idle",         "disabled",
      "not_eligible", "spent",     "runaway",        "not_accepted", "not_from_here",
      "resting",      "preparing", "short_of_roles", "no_object"};
  static_assert(names.size() == static_cast<std::size_t>(Standing::no_object) + 1);
  const auto index = static_cast<std::size_t>(standing);
  return index < names.size() ? names[index] : "invalid";
}

Result<std::size_t> explain(const World& world, Character who, std::span<Reason> reasons) {
  if (!detail::core(world).has(who)) return Status::stale_character;
  std::size_t count = 0;
  if (!detail::core(world).runs(detail::LayerId::behavior)) return count;
  const auto add = [&](const Reason& reason) {
    if (count < reasons.size()) reasons[count] = reason;
    ++count;
  };

  const detail::SceneView scene(world);
  const detail::AgentView agent(scene, who.index);
  for (std::uint32_t slot = 0; slot < agent.script_count(); ++slot) {
    add({.standing = detail::standing_of(detail::FramesView(agent, slot)),
         .name = scene.texts[agent.script(slot).name()],
         .priority = agent.script(slot).priority()});
  }
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot)
    detail::explain_machine(agent, slot, add);
  for (std::uint32_t slot = 0; slot < agent.goal_count(); ++slot) {
    const bool is_open = agent.goal_slot(slot).marks.held;
    add({.kind = Reason::Kind::goal,
         .standing = detail::goal_standing(agent, slot),
         .name = scene.texts[agent.goal(slot).name()],
         .worth = is_open ? detail::worth_of(agent, slot) : 0,
         .cost = is_open ? detail::cost_of(agent, slot) : 0});
  }
  return count;
}

}  // namespace mien
