#include "runtime/behavior/goals.hpp"

#include "runtime/catalog/finite.hpp"

namespace mien::detail {
namespace {

bool counts_down(const AgentView& agent, std::uint32_t goal) {
  const Pursuit& pursuit = agent.pursuit();
  return pursuit.acting == Link(goal) && pursuit.script &&
         pursuit.script.index() == agent.running();
}

/// Some goals and all that they still require, each once. Past 64, the rest are left out.
class Workload {
 public:
  Workload(const AgentView& agent, std::initializer_list<std::uint32_t> goals) {
    for (const std::uint32_t goal : goals) add(goal);
    for (std::size_t next = 0; next < count_; ++next) {
      const std::uint32_t each = goals_[next];
      Time& sum = counts_down(agent, each) ? running_ : fixed_;
      sum = after(sum, time_left(agent, each));
      const blob::Goal& goal = agent.goal(each);
      const auto before = part(agent.scene.lists, goal.before()).first(goal.required_count());
      for (std::size_t place = agent.goal_slot(each).prepared; place < before.size(); ++place) {
        const std::uint32_t required = agent.find_goal(before[place]);
        if (required != nothing && !is_met(agent, required)) add(required);
      }
    }
  }

  [[nodiscard]] Time length() const { return after(fixed_, running_); }
  /// Without the goal that counts down.
  [[nodiscard]] Time fixed_length() const { return fixed_; }

 private:
  void add(std::uint32_t goal) {
    const auto known = std::span(goals_).first(count_);
    if (count_ < goals_.size() && std::ranges::find(known, goal) == known.end())
      goals_[count_++] = goal;
  }

  /// Only the first `count_` are set.
  std::array<std::uint32_t, 64> goals_;
  std::size_t count_ = 0;
  Time fixed_{};
  Time running_{};
};

bool has_deadline(const AgentView& agent, std::uint32_t goal) {
  const GoalSlot& state = agent.goal_slot(goal);
  return state.marks.own && state.marks.held && agent.goal(goal).by() >= 0 &&
         state.deadline >= agent.now();
}

double weight_of(const AgentView& agent, std::uint32_t topic) {
  for (const blob::Weight& weight : part(agent.scene.weights, agent.repertoire.weights())) {
    if (weight.topic() == topic && agent.holds(weight.when())) return weight.weight();
  }
  return 0;
}

}  // namespace

Time time_left(const AgentView& agent, std::uint32_t goal) {
  const Time left = agent.goal_slot(goal).left;
  if (!counts_down(agent, goal)) return left;
  return std::max(left - (agent.now() - agent.pursuit().counted), Time::zero());
}

bool is_met(const AgentView& agent, std::uint32_t goal) {
  const std::uint32_t until = agent.goal(goal).until();
  if (until == nothing) return agent.goal_slot(goal).marks.spent;
  return agent.holds(until, agent.goal_variables(goal));
}

double worth_of(const AgentView& agent, std::uint32_t goal) {
  double worth = 0;
  for (const blob::Serving& serving : part(agent.scene.servings, agent.goal(goal).serves())) {
    const double weight = weight_of(agent, serving.topic());
    if (weight == 0) continue;
    const double sum = worth + weight * agent.number(serving.amount(), agent.goal_variables(goal));
    if (is_finite(sum)) worth = sum;
  }
  return worth;
}

double cost_of(const AgentView& agent, std::uint32_t goal) {
  double cost = 0;
  for (std::uint32_t other = 0; other < agent.goal_count(); ++other) {
    if (other == goal || !has_deadline(agent, other)) continue;
    const Time remaining = agent.goal_slot(other).deadline - agent.now();
    if (Workload(agent, {other}).length() <= remaining &&
        Workload(agent, {other, goal}).length() > remaining) {
      cost += std::max(worth_of(agent, other), 0.0);
    }
  }
  return cost;
}

// While a goal runs, its end stays where it is until `takes` is used up. So only the other parts
// of a sum can bring it to a deadline.
Time next_change_of_costs(const AgentView& agent) {
  Time first = never;
  for (std::uint32_t other = 0; other < agent.goal_count(); ++other) {
    if (!has_deadline(agent, other)) continue;
    for (std::uint32_t goal = 0; goal < agent.goal_count(); ++goal) {
      if (!agent.goal_slot(goal).marks.held) continue;
      const Time last_chance =
          agent.goal_slot(other).deadline - Workload(agent, {other, goal}).fixed_length();
      if (last_chance >= agent.now()) first = std::min(first, after(last_chance, Time(1)));
    }
  }
  return first;
}

}  // namespace mien::detail
