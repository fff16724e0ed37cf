#include "runtime/behavior/saving_parts.hpp"

#include <utility>

#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// Takes the goal up again if it was acting, or had a role.
void read_pursuit(const Agent& agent, std::uint32_t slot, const JsonObject& entry) {
  const Scene& scene = agent.scene;
  const blob::Goal& goal = agent.goal(slot);
  Pursuit& pursuit = agent.pursuit();
  if (is_in_party(agent)) return;
  if (read_flag(entry["chosen"])) pursuit.chosen = Link(slot);
  if (pursuit.script) return;

  JsonStringRoom room;
  const auto roles = part(scene.roles, goal.roles());
  const std::uint32_t role = find_named(scene.texts, roles, entry["role"].content(room));
  const Link partner = scene.core.names.find(scene.world.catalog(), entry["partner"].content(room));
  const bool has_role = role != nothing && partner && pursuit.chosen == Link(slot);
  const std::uint32_t script = agent.find_script(has_role ? roles[role].script() : goal.script());
  if (script == nothing) return;
  const bool acts = entry["left"].integer().has_value();
  if (has_role && (acts || read_flag(entry["done"]))) {
    volunteer(agent, {});
    set_partner(agent, partner);
    pursuit.role = static_cast<std::uint8_t>(role);
    pursuit.role_done = !acts;
  }
  if (!acts) return;
  agent.goal_slot(slot).left =
      std::min(read_length(entry["left"], Time::zero()), Time(goal.takes()));
  pursuit.counted = agent.now();
  pursuit.acting = Link(slot);
  pursuit.script = Link(script);
}

}  // namespace

void write_goal(const AgentView& agent, std::uint32_t slot, Writer& out) {
  const GoalSlot& state = agent.goal_slot(slot);
  const blob::Goal& goal = agent.goal(slot);
  write_flag("met", state.marks.spent, out);
  write_flag("fallen", state.marks.barred, out);
  write_flag("open", state.marks.held, out);
  if (state.rests_until > agent.now())
    out.key("rest").integer((state.rests_until - agent.now()).count());
  if (state.marks.held && goal.by() >= 0) {
    out.key("by").integer(std::max(state.deadline - agent.now(), Time(-1)).count());
  }
  if (state.marks.held) {
    write_arguments(agent.scene, agent.scene.params_of_event(goal.event()),
                    agent.goal_variables(slot), out);
  }
  if (state.prepared > 0) out.key("prepared").integer(state.prepared);
  write_flag("committed", state.committed, out);
  const Pursuit& pursuit = agent.pursuit();
  write_flag("wanted", pursuit.wanted == Link(slot), out);
  write_flag("chosen", pursuit.chosen == Link(slot), out);
  if (pursuit.acting == Link(slot)) out.key("left").integer(time_left(agent, slot).count());
  if (!is_in_party(agent) || pursuit.chosen != Link(slot)) return;
  const SceneView& scene = agent.scene;
  out.key("role").string(scene.texts[part(scene.roles, goal.roles())[pursuit.role].name()]);
  out.key("partner").string(scene.core.names.text(scene.world.catalog(), pursuit.partner));
  write_flag("done", pursuit.role_done, out);
}

void read_goal(const Agent& agent, std::uint32_t slot, const JsonObject& entry) {
  const Scene& scene = agent.scene;
  GoalSlot& state = agent.goal_slot(slot);
  const blob::Goal& goal = agent.goal(slot);
  state.marks.spent = goal.until() == nothing && read_flag(entry, "met");
  state.marks.barred = state.marks.spent && read_flag(entry, "fallen");
  state.rests_until = after(agent.now(), read_length(entry["rest"], Time::zero()));
  // One that has gained a `by` opens again, and so gets its deadline.
  state.marks.held = read_flag(entry, "open") &&
                     (goal.by() < 0 || goal.event() != nothing || entry["by"].integer());
  const Time remaining = read_length(entry["by"], Time(-1));
  state.deadline = remaining < Time::zero() ? remaining : after(agent.now(), remaining);
  if (state.marks.held) {
    read_arguments(scene, scene.params_of_event(goal.event()), agent.goal_variables(slot), entry);
  }
  state.prepared = read_count(entry["prepared"], goal.before().count());
  state.committed = read_flag(entry, "committed");
  if (read_flag(entry, "wanted") && goal.roles().count() > 0 && !is_in_party(agent)) {
    volunteer(agent, Link(slot));
  }
  read_pursuit(agent, slot, entry);
}

void check_pursuit(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  if (!pursuit.script || agent.script_slot(pursuit.script.index()).claim == Claim::goal) return;
  set_partner(agent, {});
  const std::uint32_t goal = std::exchange(pursuit.acting, Link()).index();
  agent.goal_slot(goal).left = Time(agent.goal(goal).takes());
  pursuit.script = {};
}

void follow_renamed_partner(const Agent& agent) {
  const Catalog& catalog = agent.scene.world.catalog();
  const Names& names = agent.scene.core.names;
  const Link partner = agent.pursuit().partner;
  if (!partner || names.bearer(partner)) return;
  const Link renamed =
      names.find(catalog, current_name(catalog, Named::target, names.text(catalog, partner)));
  if (renamed) set_partner(agent, renamed);
}

}  // namespace mien::detail
