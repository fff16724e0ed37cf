#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

void add_with_requirements(const World& world, const Character& who, const std::string& goal,
                           std::set<std::string>& goals) {
  goals.insert(goal);
  const Names& required = world.catalog.goals.at(goal).required;
  for (std::size_t i = who.goals.at(goal).prepared; i < required.size(); ++i) {
    if (!is_met(world, who, required[i])) add_with_requirements(world, who, required[i], goals);
  }
}

Time when_done(const World& world, const Character& who, const Names& names) {
  std::set<std::string> goals;
  for (const std::string& name : names) add_with_requirements(world, who, name, goals);
  Time time = world.now;
  for (const std::string& goal : goals) {
    time += std::max<Time>(0, world.catalog.goals.at(goal).takes - who.goals.at(goal).time_spent);
  }
  return time;
}

}  // namespace

bool is_met(const World& world, const Character& who, const std::string& goal) {
  const Formula& until = world.catalog.goals.at(goal).until;
  const Pursuit& pursuit = who.goals.at(goal);
  return until ? holds(world, who, until, pursuit.arguments, minute) : pursuit.met;
}

double worth(const World& world, const Character& who, const std::string& goal) {
  double sum = 0;
  for (const auto& [name, formula] : world.catalog.goals.at(goal).serves) {
    const Topic& topic = who.kind->values.at(name);
    const auto amount = evaluate(world, who, formula, who.goals.at(goal).arguments, minute);
    if (amount && holds(world, who, topic.when, {}, minute)) sum += topic.weight * amount->number;
  }
  return sum;
}

double cost(const World& world, const Character& who, const std::string& goal) {
  double sum = 0;
  for (const std::string& other : who.kind->goals) {
    const Pursuit& pursuit = who.goals.at(other);
    if (other == goal || !pursuit.open || pursuit.deadline == never) continue;
    if (when_done(world, who, {other}) <= pursuit.deadline &&
        when_done(world, who, {other, goal}) > pursuit.deadline) {
      sum += std::max(0.0, worth(world, who, other));
    }
  }
  return sum;
}

}  // namespace naive
