#include "playtest/scenario/exact_forecast.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "runtime/conditions/forecast.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

using blob::Op;
using detail::Interval;

constexpr Time finest_span = std::chrono::seconds(1);
constexpr Interval any_number{-HUGE_VAL, HUGE_VAL};

/// Code whose inputs each move one way until the runtime's own forecast ends.
struct MovingCode {
  detail::ConditionCode code;
  const World& world;
  const detail::ConditionBindings& bindings;

  [[nodiscard]] double input_at(const blob::Instruction& input, Time time) const {
    const double value = detail::result_of(input, {}, world, bindings);
    if (!detail::row_of(input.op()).moves || std::isnan(value)) return value;
    const double counted = value + static_cast<double>((time - now(world)).count());
    if (input.op() == Op::clock) return counted;
    const Character who = detail::character_in(input, world, bindings);
    if (input.op() == Op::since) {
      const bool of_world = detail::facts_in(world.catalog())[input.index()].of_world();
      const detail::FactCell cell(world, of_world ? detail::the_world : who.index, input.index());
      return cell.value().boolean ? value : counted;
    }
    const detail::StateView view(world, who.index);
    const detail::ValueKey key =
        *view.find_value(AxisId{input.index()}, detail::target_named_by(input, world, bindings));
    return view.course(key, view.load(key), view.tuning(key.axis), now(world)).felt.at(time);
  }

  /// All that an operator can give for inputs within these intervals.
  [[nodiscard]] Interval result_within(const blob::Instruction& step,
                                       std::span<const Interval> in) const {
    Interval result{HUGE_VAL, -HUGE_VAL};
    bool is_point = true;
    for (const Interval& input : in) is_point = is_point && !(input.low < input.high);
    for (unsigned corner = 0; corner < 1U << in.size(); ++corner) {
      std::array<double, 3> values{};
      for (std::size_t i = 0; i < in.size(); ++i)
        values[i] = (corner >> i & 1U) != 0 ? in[i].high : in[i].low;
      const double value = detail::result_of(step, {values.data(), in.size()}, world, bindings);
      if (is_point) return {value, value};
      if (std::isnan(value)) return any_number;
      result = {std::min(result.low, value), std::max(result.high, value)};
    }
    const auto has_zero = [](const Interval& each) { return each.low <= 0 && each.high >= 0; };
    if (step.op() == Op::absolute && has_zero(in[0])) return {0, result.high};
    if (step.op() == Op::divide && has_zero(in[1])) return any_number;
    if (step.op() != Op::remainder && step.op() != Op::wrap_day) return result;
    const double round = step.op() == Op::remainder ? in[1].low : double(detail::one_day.count());
    const bool wraps = in.back().low < in.back().high && step.op() == Op::remainder;
    return wraps || std::floor(in[0].low / round) != std::floor(in[0].high / round) ? any_number
                                                                                    : result;
  }

  /// Calls `compare` with the two sides of each comparison, as they range from one time to another.
  void each_comparison(Time from, Time to, const auto& compare) const {
    std::array<Interval, detail::max_condition_stack> stack{};
    std::size_t depth = 0;
    for (const blob::Instruction& step : code) {
      const detail::OpRow& row = detail::row_of(step.op());
      depth -= row.input_count;
      const std::span<const Interval> in(&stack[depth], row.input_count);
      for (std::size_t i = 1; i < in.size() && row.kind == detail::OpKind::compares; ++i)
        compare(step, in[0], in[i]);
      if (in.empty()) {
        const double first = input_at(step, from);
        const double last = from == to ? first : input_at(step, to);
        stack[depth] = {std::min(first, last), std::max(first, last)};
      } else {
        stack[depth] = result_within(step, in);
      }
      ++depth;
    }
  }

  [[nodiscard]] bool may_turn(Time from, Time to) const {
    bool turns = false;
    each_comparison(from, to, [&](const blob::Instruction& step, Interval a, Interval b) {
      using detail::is_below;
      turns = turns || is_below(a.low, b.high, step) != is_below(a.high, b.low, step) ||
              is_below(b.low, a.high, step) != is_below(b.high, a.low, step) || std::isinf(a.low) ||
              std::isinf(b.low);
    });
    return turns;
  }

  [[nodiscard]] std::vector<bool> sides_at(Time time) const {
    std::vector<bool> sides;
    each_comparison(time, time, [&](const blob::Instruction& step, Interval a, Interval b) {
      sides.insert(sides.end(), {detail::is_below(a.low, b.low, step),
                                 detail::is_below(b.low, a.low, step), std::isnan(a.low + b.low)});
    });
    return sides;
  }

  /// The first time in this span at which a comparison has turned, or `never`.
  [[nodiscard]] Time first_turn(Time from, Time to, const std::vector<bool>& sides) const {
    if (to - from <= finest_span) {
      const auto has_turned = [&](Time time) { return sides_at(time) != sides; };
      return has_turned(to) ? detail::first_time(from + Time(1), to, to, has_turned)
                            : detail::never;
    }
    if (!may_turn(from, to)) return detail::never;
    const Time middle = from + (to - from) / 2;
    const Time early = first_turn(from, middle, sides);
    return early != detail::never ? early : first_turn(middle, to, sides);
  }
};

}  // namespace

Time next_exact_change(detail::ConditionCode code, const World& world,
                       const detail::ConditionBindings& bindings, Time limit) {
  limit = std::min(limit, detail::next_change(code, world, bindings, detail::one_day));
  if (!detail::may_be_sampled(code) || limit - now(world) <= Time(1)) return limit;
  const MovingCode moving{code, world, bindings};
  return std::min(limit,
                  moving.first_turn(now(world), limit - Time(1), moving.sides_at(now(world))));
}

}  // namespace mien::playtest
