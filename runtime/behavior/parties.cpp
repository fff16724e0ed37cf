#include "runtime/behavior/parties.hpp"

#include <utility>

#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/runaway.hpp"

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

bool can_fill(const Agent& agent, std::uint32_t goal, const blob::Role& role) {
  const Link wanted = agent.pursuit().wanted;
  if (agent.goal_number(wanted.index()) != goal || agent.goal_slot(wanted.index()).marks.off) {
    return false;
  }
  const Link model = agent.scene.core.characters[agent.who.index].model;
  const std::uint32_t script = agent.find_script(role.script());
  if (script == nothing ||
      !(role.anyone() || agent.scene.lists_number(role.who(), model.index()))) {
    return false;
  }
  const ScriptSlot& state = agent.script_slot(script);
  if (state.marks.disabled || state.marks.off || state.ending || state.phase > Phase::waiting) {
    return false;
  }
  const std::uint32_t running = agent.running();
  return running == nothing || agent.script_slot(running).claim == Claim::goal ||
         agent.script(running).priority() < agent.script(script).priority();
}

/// The characters that would fill one goal's roles.
class Casting {
 public:
  Casting(const Scene& scene, std::uint32_t goal)
      : scene_(scene), goal_(goal), roles_(part(scene.roles, scene.goals[goal].roles())) {}

  bool fill() {
    for (count_ = 0; count_ < roles_.size(); ++count_) {
      cast_[count_] = earliest_for(roles_[count_]);
      if (cast_[count_] == nothing && !borrow()) return false;
    }
    return count_ > 0;
  }

  void start() const {
    const Agent first(scene_, cast_[0]);
    if (!may_activate(first, first.goal_slot(first.find_goal(goal_)).marks,
                      scene_.goals[goal_].name())) {
      return first.touch(bit_of(Input::eligibility));
    }
    for (std::uint32_t role = 0; role < count_; ++role) {
      const Agent agent(scene_, cast_[role]);
      Pursuit& pursuit = agent.pursuit();
      join_round(agent);
      stop_acting(agent);
      pursuit.chosen = pursuit.wanted;
      set_partner(agent, scene_.core.characters[cast_[(role + 1) % count_]].id);
      pursuit.role = static_cast<std::uint8_t>(role);
      pursuit.role_done = false;
      volunteer(agent, {});
    }
    for (std::uint32_t role = 0; role < count_; ++role) {
      const Agent agent(scene_, cast_[role]);
      act_for(agent, agent.pursuit().chosen.index(), agent.find_script(roles_[role].script()));
      agent.wake();
    }
  }

 private:
  [[nodiscard]] std::uint32_t earliest_for(const blob::Role& role) const {
    const BehaviorStorage& storage = scene_.storage;
    const auto taken = std::span(cast_).first(count_);
    const auto order = [&](std::uint32_t each) { return scene_.core.characters[each].spawn_order; };
    std::uint32_t best = nothing;
    for (const std::uint32_t each : std::span(storage.volunteers.data(), storage.volunteer_count)) {
      if (best != nothing && order(best) < order(each)) continue;
      if (std::ranges::find(taken, each) != taken.end()) continue;
      if (can_fill(Agent(scene_, each), goal_, role)) best = each;
    }
    return best;
  }

  /// An earlier role may have taken the only character that can fill this one.
  bool borrow() {
    for (std::uint32_t earlier = 0; earlier < count_; ++earlier) {
      if (!can_fill(Agent(scene_, cast_[earlier]), goal_, roles_[count_])) continue;
      const std::uint32_t stand_in = earliest_for(roles_[earlier]);
      if (stand_in == nothing) continue;
      cast_[count_] = std::exchange(cast_[earlier], stand_in);
      return true;
    }
    return false;
  }

  const Scene& scene_;
  std::uint32_t goal_;
  std::span<const blob::Role> roles_;
  std::array<std::uint32_t, max_roles> cast_{};
  std::uint32_t count_ = 0;
};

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
  if (goal && !before) {
    pursuit.waiting_place = storage.volunteer_count++;
    storage.volunteers[pursuit.waiting_place] = agent.who.index;
  } else if (before && !goal) {
    const std::uint32_t last = storage.volunteers[--storage.volunteer_count];
    storage.volunteers[pursuit.waiting_place] = last;
    storage.pursuit(last).waiting_place = pursuit.waiting_place;
  }
}

bool cast_roles(const Scene& scene) {
  for (std::uint32_t goal = 0; goal < scene.goals.size() && scene.storage.must_cast; ++goal) {
    for (Casting casting(scene, goal); casting.fill(); casting.start()) {
      if (scene.must_stop()) return false;
    }
  }
  scene.storage.must_cast = false;
  return true;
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
