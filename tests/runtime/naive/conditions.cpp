#include <algorithm>
#include <cmath>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

using Maybe = std::optional<Value>;

Maybe truth(bool on) {
  return Value{on ? 1.0 : 0.0};
}

Maybe in_minutes(Time time) {
  return Value{static_cast<double>(time) / minute};
}

Maybe calculate(const std::string& name, const Value& left, const Value& right) {
  if (name == "==") return truth(left == right);
  if (name == "!=") return truth(left != right);
  if (name == "<") return truth(left.number < right.number);
  if (name == "<=") return truth(left.number <= right.number);
  if (name == ">") return truth(left.number > right.number);
  if (name == ">=") return truth(left.number >= right.number);
  if (name == "-") return Value{left.number - right.number};
  if (name == "min") return Value{std::min(left.number, right.number)};
  if (name == "max") return Value{std::max(left.number, right.number)};
  if (name == "%")
    return Value{left.number - right.number * std::floor(left.number / right.number)};
  return Value{name == "+" ? left.number + right.number : left.number * right.number};
}

struct Reader {
  const World& world;
  const Character& who;
  const Values& arguments;
  Time sample;
  /// While another is read: whose condition it is.
  const Reader* asker = nullptr;

  [[nodiscard]] const Facts& facts(const std::string& name) const {
    return is_world_fact(name) ? world.facts : who.facts;
  }

  [[nodiscard]] bool all_drift(Time time) const {
    return std::ranges::all_of(who.axes, [&](const auto& entry) {
      const auto& [name, drift] = entry;
      const Axis& axis = world.catalog.axes.at(name);
      const Time from = std::max(time, drift.time);
      return felt_at(axis, drift, from) != felt_at(axis, drift, from + day);
    });
  }

  /// Drifting values count as they were at `time`.
  [[nodiscard]] Maybe operate(const Formula& formula, Time time) const {
    if (formula.sampled && sample > 0) time = world.now / sample * sample;
    const bool compares_axes = formula.name != "*" && formula.operands[0].kind == Formula::axis &&
                               formula.operands.back().kind == Formula::axis;
    if (compares_axes && !all_drift(time)) time = world.now;
    if (formula.operands.back().kind == Formula::word && formula.operands.back().name == "none")
      return truth(arguments.at("owner").text.empty());
    const Maybe left = read(formula.operands[0], time);
    if (formula.name == "not") return left ? truth(left->number == 0) : left;
    if (formula.name == "abs") return left ? Value{std::abs(left->number)} : left;
    if (formula.name == "chance")
      return left ? truth(draw_fraction(world, who) < left->number) : left;
    const Maybe right = read(formula.operands[1], time);
    if (formula.name == "and" || formula.name == "or") {
      Maybe decisive = truth(formula.name == "or");
      if (left == decisive || right == decisive) return decisive;
      return left ? right : left;
    }
    if (!left || !right) return {};
    if (formula.name == "random") {
      const double faces = std::abs(right->number - left->number) + 1;
      return Value{std::min(left->number, right->number) +
                   std::floor(draw_fraction(world, who) * faces)};
    }
    if (formula.name != "in") return calculate(formula.name, *left, *right);
    const double end = formula.operands[2].amount;
    const bool begun = left->number >= right->number;
    return truth(right->number <= end ? begun && left->number < end : begun || left->number < end);
  }

  [[nodiscard]] Maybe read_argument(const Formula& formula, Time time) const {
    return (asker != nullptr ? *asker : *this).read(formula.operands[0], time);
  }

  [[nodiscard]] Maybe read_another(const Formula& formula, Time time) const {
    const Maybe id = read(formula.of[0], time);
    for (const Character& other : world.characters) {
      if (!id || other.id != id->text) continue;
      if (&other != &who) world.reached.insert("another was read");
      return Reader{world, other, arguments, sample, this}.read(formula, time);
    }
    return {};
  }

  [[nodiscard]] Maybe read(const Formula& formula, Time time) const {
    if (!formula.of.empty() && asker == nullptr) return read_another(formula, time);
    const std::string& name = formula.name;
    switch (formula.kind) {
      case Formula::absent:
        return truth(true);
      case Formula::number:
      case Formula::length:
      case Formula::time_of_day:
        return Value{formula.amount};
      case Formula::word:
        return Value{0, name};
      case Formula::self:
        return Value{0, who.id};
      case Formula::fact:
      case Formula::parameter: {
        const Values& values = formula.kind == Formula::fact ? facts(name).values : arguments;
        const auto found = values.find(name);
        const bool is_target = name == "pal" || name == "who" || name == "owner";
        if (found == values.end() || (is_target && found->second.text.empty())) return {};
        return found->second;
      }
      case Formula::axis: {
        if (!who.axes.contains(name)) return {};
        const Drift& drift = who.axes.at(name);
        return in_minutes(felt_at(world.catalog.axes.at(name), drift, std::max(time, drift.time)));
      }
      case Formula::band:
        if (!who.axes.contains(name)) return {};
        return Value{static_cast<double>(who.axes.at(name).band)};
      case Formula::machine:
        if (!who.states.contains(name)) return {};
        return Value{0, who.states.at(name)};
      case Formula::trait:
        return truth(who.traits.contains(name));
      case Formula::thought: {
        const Maybe about = formula.operands.empty() ? Value{} : read_argument(formula, time);
        if (!about) return {};
        return Value{static_cast<double>(std::ranges::count_if(who.thoughts, [&](const Copy& copy) {
          return copy.thought == name && (about->text.empty() || copy.about == about->text);
        }))};
      }
      case Formula::family:
        return truth(who.is(name));
      case Formula::sees: {
        const Maybe target = read_argument(formula, time);
        return target ? truth(who.sees.contains(target->text)) : target;
      }
      case Formula::clock:
        return in_minutes((world.play.start + world.now) % day);
      case Formula::since:
        if (facts(name).values.at(name).number != 0) return Value{0};
        if (!facts(name).last_true.contains(name)) return in_minutes(never);
        return in_minutes(world.now - facts(name).last_true.at(name));
      case Formula::distance: {
        const Maybe target = read_argument(formula, time);
        if (!target || !world.positions.contains(target->text)) return {};
        return Value{std::abs(world.positions.at(target->text) - world.positions.at(who.id))};
      }
      case Formula::operation:
        return operate(formula, time);
    }
    return {};
  }
};

}  // namespace

std::optional<Value> evaluate(const World& world, const Character& who, const Formula& formula,
                              const Values& arguments, Time sample) {
  return Reader{world, who, arguments, sample}.read(formula, world.now);
}

bool holds(const World& world, const Character& who, const Formula& condition,
           const Values& arguments, Time sample) {
  return evaluate(world, who, condition, arguments, sample) == truth(true);
}

bool holds_now(bool before, const World& world, const Character& who, const Formula& condition,
               const Values& arguments, Time sample) {
  const Maybe value = evaluate(world, who, condition, arguments, sample);
  return value ? value->number != 0 : before;
}

}  // namespace naive
