#include "runtime/behavior/casting.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/search.hpp"
#include "runtime/world/stack_list.hpp"

namespace mien::detail {
namespace {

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

/// One for each of the goal's roles, or none.
std::span<const blob::RolePreference> preferences_of(const Program& program, std::uint32_t goal) {
  if (program.role_preferences.empty()) return {};
  return part(program.role_preferences, program.goals[goal].roles());
}

bool has_reach(const blob::RolePreference& preference) {
  return preference.within() >= 0;
}

/// The characters that would fill one goal's roles.
class Casting {
 public:
  Casting(const Scene& scene, std::uint32_t goal)
      : scene_(scene),
        goal_(goal),
        roles_(part(scene.roles, scene.goals[goal].roles())),
        preferences_(preferences_of(scene, goal)) {}

  /// False if the event queue filled up first, or the budget was spent.
  bool form_parties() {
    line_up();
    if (std::ranges::any_of(preferences_, has_reach)) return form_parties_nearby();
    while (fill_from(0)) {
      if (!try_to_start()) return false;
    }
    return true;
  }

 private:
  /// Lists those who wait for the goal, in the order in which each role takes them.
  void line_up() {
    Participant* end = scene_.storage.line_up.data();
    scene_.storage.volunteers.each([&](std::uint32_t each) {
      const AgentView agent(scene_, each);
      if (agent.goal_number(agent.pursuit().wanted.index()) == goal_)
        *end++ = participant_for(scene_, each);
    });
    const std::span all(scene_.storage.line_up.data(), end);
    put_in_spawn_order(all);
    line_.fill(all);
    for (std::uint32_t role = 0; role < roles_.size(); ++role) {
      if (!is_ranked_once(scene_, goal_, role)) continue;
      Participant* const first = end;
      for (const Candidate& each : best_first(all, role))
        *end++ = {each.spawn_order, scene_.core.names.bearer(each.id).index()};
      line_[role] = {first, end};
    }
  }

  /// Those who are free for a role whose `best` reads no partner. They lie among the candidates.
  [[nodiscard]] std::span<Candidate> best_first(std::span<const Participant> some,
                                                std::uint32_t role) const {
    Candidate* end = scene_.storage.candidates.data();
    for (const Participant each : some) {
      if (is_free_for(each.character, role)) *end++ = ranked(each.character, role, 0);
    }
    const std::span all(scene_.storage.candidates.data(), end);
    put_best_first(scene_, all);
    return all;
  }

  /// The budget is asked afterwards, so that each call forms a party at least.
  [[nodiscard]] bool try_to_start() const {
    if (scene_.must_stop()) return false;
    start();
    scene_.core.budget.count(Work::turn, count_);
    return !scene_.core.budget.is_spent();
  }

  /// Each who can take the first role looks for partners in turn. One who finds none would find
  /// none later either, so one pass is enough.
  bool form_parties_nearby() {
    for (const Candidate& leader : best_first(line_[0], 0)) {
      cast_[0] = scene_.core.names.bearer(leader.id).index();
      if (scene_.storage.volunteers.contains(cast_[0]) && fill_from(1) && !try_to_start())
        return false;
    }
    return true;
  }

  [[nodiscard]] bool is_free_for(std::uint32_t character, std::uint32_t role) const {
    return scene_.storage.volunteers.contains(character) &&
           can_fill(Agent(scene_, character), goal_, roles_[role]);
  }

  /// The roles before `first` stay as they are.
  bool fill_from(std::uint32_t first) {
    for (count_ = first; count_ < roles_.size(); ++count_) {
      std::uint32_t fixed = (1U << first) - 1;
      if (!fill(count_, fixed)) return false;
    }
    return true;
  }

  /// An earlier role may have taken the only character that can fill this one, and is then filled
  /// anew. `fixed` has a bit for each role that may not be, or has been tried.
  bool fill(std::uint32_t role, std::uint32_t& fixed) {
    if (const std::uint32_t best = best_free_for(role); best != nothing) {
      cast_[role] = best;
      return true;
    }
    const auto prefers = [](const auto& each) {
      return has_reach(each) || each.best().count() > 0;
    };
    if (role < count_ && std::ranges::none_of(preferences_, prefers)) return false;
    for (std::uint32_t other = 0; other < count_; ++other) {
      const std::uint32_t holder = cast_[other];
      if ((fixed >> other & 1U) != 0 || !suits(holder, role)) continue;
      fixed |= 1U << other;
      if (!fill(other, fixed)) continue;
      cast_[role] = holder;
      return true;
    }
    return false;
  }

  [[nodiscard]] double reach_of(std::uint32_t role) const {
    return preferences_.empty() ? -1 : preferences_[role].within();
  }

  [[nodiscard]] bool suits(std::uint32_t character, std::uint32_t role) const {
    return is_free_for(character, role) &&
           is_within(position_of_living(scene_, cast_[0]), position_of_living(scene_, character),
                     reach_of(role));
  }

  [[nodiscard]] bool has_best(std::uint32_t role) const {
    return !preferences_.empty() && preferences_[role].best().count() > 0;
  }

  [[nodiscard]] std::uint32_t best_free_for(std::uint32_t role) {
    const auto taken = std::span(cast_).first(count_);
    const bool is_ranked = has_best(role);
    const bool takes_first = !is_ranked || is_ranked_once(scene_, goal_, role);
    std::uint32_t best = nothing;
    Candidate top{};
    const auto consider = [&](std::uint32_t each) {
      const std::uint32_t order = scene_.core.characters[each].spawn_order;
      if ((best != nothing && !is_ranked && top.spawn_order < order) ||
          std::ranges::find(taken, each) != taken.end() || !is_free_for(each, role)) {
        return;
      }
      const Candidate candidate = ranked(each, role, role);
      if (best != nothing && !is_preferred(candidate, top)) return;
      best = each;
      top = candidate;
    };
    if (reach_of(role) < 0) {
      std::span<const Participant>& line = line_[role];
      while (!line.empty() && !is_free_for(line.front().character, role)) line = line.subspan(1);
      for (const Participant each : line) {
        consider(each.character);
        if (best != nothing && takes_first) break;
      }
      return best;
    }
    each_living_near(scene_, position_of_living(scene_, cast_[0]), reach_of(role),
                     roles_[role].anyone() ? nullptr : &roles_[role].who(), consider);
    return best;
  }

  /// One whose `best` is unknown comes last. It sees the partners in the first `cast` roles.
  [[nodiscard]] Candidate ranked(std::uint32_t character, std::uint32_t role,
                                 std::uint32_t cast) const {
    const Identity& identity = scene_.core.characters[character];
    if (!has_best(role)) return {0, identity.spawn_order, identity.id};
    const AgentView agent(scene_, character);
    const Variables given = agent.goal_variables(agent.pursuit().wanted.index());
    StackList<Variable, max_params + max_roles> room;
    for (const Variable& each : given) room.add(each);
    const Variables seen = room.add_empty(cast);
    const Variables partners = seen.last(cast);
    for (std::uint32_t earlier = 0; earlier < cast; ++earlier) {
      partners[earlier].take_name(scene_.world, scene_.core.characters[cast_[earlier]].id);
    }
    const double rank = evaluate_number(part(scene_.code, preferences_[role].best()), scene_.world,
                                        agent.bindings(seen));
    for (Variable& partner : partners) partner.release(scene_.world);
    return {is_nan(rank) ? std::numeric_limits<double>::lowest() : rank, identity.spawn_order,
            identity.id};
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

  const Scene& scene_;
  std::uint32_t goal_;
  std::span<const blob::Role> roles_;
  std::span<const blob::RolePreference> preferences_;
  /// For each role, those who wait, from the first who may be free for it. Casting frees nobody.
  std::array<std::span<const Participant>, max_roles> line_;
  std::array<std::uint32_t, max_roles> cast_{};
  std::uint32_t count_ = 0;
};

}  // namespace

bool is_ranked_once(const Program& program, std::uint32_t goal, std::uint32_t role) {
  const auto preferences = preferences_of(program, goal);
  if (preferences.empty() || has_reach(preferences[role]) || preferences[role].best().count() == 0)
    return false;
  // The partners are the variables after the goal's parameters.
  const std::size_t params = program.params_of_event(program.goals[goal].event()).size();
  const auto is_partner = [&](std::uint32_t target) {
    return target >= first_variable_target && target < own_id_target &&
           target - first_variable_target >= params;
  };
  return std::ranges::none_of(part(program.code, preferences[role].best()),
                              [&](const blob::Instruction& each) {
                                return is_partner(each.target()) || is_partner(each.who()) ||
                                       (each.op() == blob::Op::variable && each.index() >= params);
                              });
}

bool cast_roles(const Scene& scene) {
  if (!scene.storage.must_cast) return true;
  bool is_done = true;
  for (std::uint32_t goal = 0; goal < scene.goals.size() && is_done; ++goal) {
    if (scene.goals[goal].roles().count() > 0) is_done = Casting(scene, goal).form_parties();
  }
  seat_latecomers(scene);
  scene.storage.must_cast = !is_done;
  return is_done;
}

void reconsider_reach(World& world, std::uint32_t character) {
  BehaviorStorage& storage = behavior_storage(world);
  if (!storage.volunteers.contains(character) || storage.must_cast) return;
  const Link wanted = storage.pursuit(character).wanted;
  const SceneView scene(world);
  const std::uint32_t goal = AgentView(scene, character).goal_number(wanted.index());
  double reach = -1;
  for (const auto& each : preferences_of(scene, goal)) reach = std::max(reach, each.within());
  if (reach < 0) return;
  each_living_near(
      scene, position_of_living(scene, character), reach, nullptr, [&](std::uint32_t other) {
        const Link also = storage.pursuit(other).wanted;
        if (also && other != character && AgentView(scene, other).goal_number(also.index()) == goal)
          storage.must_cast = true;
      });
}

}  // namespace mien::detail
