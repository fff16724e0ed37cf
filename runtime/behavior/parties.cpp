#include "runtime/behavior/parties.hpp"

#include <utility>

#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/participants.hpp"

namespace mien::detail {
namespace {

using Change = ScriptChange::Kind;

/// The character's ring, from itself on. A load replaces one character at a time, so a ring may
/// lead nowhere, or to those who are about something else.
class Party {
 public:
  explicit Party(const Agent& agent) {
    const std::uint32_t goal = agent.goal_number(agent.pursuit().chosen.index());
    std::uint32_t roles = 0;
    Link next(agent.who.index);
    while (next && !is_whole_) {
      const Agent member(agent.scene, next.index());
      const Pursuit& pursuit = member.pursuit();
      if (!pursuit.partner || member.goal_number(pursuit.chosen.index()) != goal ||
          (roles >> pursuit.role & 1U) != 0) {
        break;
      }
      roles |= 1U << pursuit.role;
      members_[count_++] = next.index();
      next = agent.scene.core.names.bearer(pursuit.partner);
      is_whole_ = next == Link(agent.who.index);
    }
  }

  [[nodiscard]] bool is_whole() const { return is_whole_; }
  /// In a broken ring, the character is alone.
  [[nodiscard]] std::span<const std::uint32_t> members() const {
    return {members_.data(), is_whole_ ? count_ : 1};
  }

 private:
  std::array<std::uint32_t, max_roles> members_{};
  std::size_t count_ = 0;
  bool is_whole_ = false;
};

void each_partner(const Agent& agent, const auto& visit) {
  const Party party(agent);
  for (const std::uint32_t member : party.members()) visit(Agent(agent.scene, member));
}

void disband(const Agent& agent, Change how) {
  each_partner(agent, [&](const Agent& partner) {
    join_round(partner);
    set_partner(partner, {});
    stop_acting(partner);
    settle_goal(partner, std::exchange(partner.pursuit().chosen, Link()).index(), how);
  });
}

}  // namespace

void set_partner(const Agent& agent, Link id) {
  Names& names = agent.scene.core.names;
  if (id) names.hold(id);
  if (const Link before = std::exchange(agent.pursuit().partner, id)) {
    names.release(agent.scene.world.catalog(), before);
  }
}

bool party_goes_on(const Agent& agent) {
  const Party party(agent);
  const auto is_done = [&](std::uint32_t each) {
    return agent.scene.storage.pursuit(each).role_done;
  };
  return party.is_whole() && !std::ranges::all_of(party.members(), is_done);
}

void step_out_of_party(const Agent& agent) {
  each_partner(agent, [](const Agent& partner) {
    partner.head.must_weigh = true;
    partner.wake();
  });
  set_partner(agent, {});
}

void volunteer(const Agent& agent, Link goal) {
  BehaviorStorage& storage = agent.scene.storage;
  Pursuit& pursuit = agent.pursuit();
  const Link before = std::exchange(pursuit.wanted, goal);
  if (goal && goal != before) storage.must_cast = true;
  if (goal) {
    storage.volunteers.insert(agent.who.index);
  } else {
    storage.volunteers.erase(agent.who.index);
  }
}

void fill_role_names(const Agent& agent, std::uint32_t script) {
  const Scene& scene = agent.scene;
  const auto roles = part(scene.roles, agent.goal(agent.pursuit().chosen.index()).roles());
  const auto params = scene.params_of(agent.script(script).routine());
  each_partner(agent, [&](const Agent& partner) {
    const std::uint32_t place =
        find_named(scene.texts, params, scene.texts[roles[partner.pursuit().role].name()]);
    if (place == nothing) return;
    Variable& variable = agent.script_variables(script)[place];
    variable.release(scene.world);
    variable.take_name(scene.world, scene.core.characters[partner.who.index].id);
  });
}

void end_role(const Agent& agent, Change how) {
  stop_acting(agent);
  agent.pursuit().role_done = how == Change::finished;
  bool all_done = true;
  each_partner(agent, [&](const Agent& each) { all_done = all_done && each.pursuit().role_done; });
  if (how != Change::finished || all_done) disband(agent, how);
}

void leave_party(const Agent& agent) {
  Pursuit& pursuit = agent.pursuit();
  if (!pursuit.role_done) return disband(agent, Change::ended);
  const Party party(agent);
  set_partner(Agent(agent.scene, party.members().back()), pursuit.partner);
  set_partner(agent, {});
  settle_goal(agent, std::exchange(pursuit.chosen, Link()).index(), Change::finished);
}

}  // namespace mien::detail
