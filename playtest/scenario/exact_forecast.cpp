#include "playtest/scenario/exact_forecast.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "playtest/scenario/sweep.hpp"
#include "runtime/conditions/forecast.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

using blob::Op;

/// Bounds never part two sides that stay equal, as in `a * b > b * a`. So spans of less than a
/// second are halved only so often in a row. A peak, a corner or a jump takes about 20 halvings.
constexpr int fine_halvings = 1024;
constexpr Time fine_span = std::chrono::seconds(1);

/// Finds when one comparison turns. Its inputs each follow a line until the runtime's own forecast
/// ends.
class TurnSearch {
 public:
  /// `code` ends with the comparison.
  TurnSearch(detail::ConditionCode code, const World& world,
             const detail::ConditionBindings& bindings)
      : code_(code), world_(world), bindings_(bindings), order_now_(order_at(now(world))) {}

  /// The first time in this span at which it has turned, or `never`. It has not at `from`.
  [[nodiscard]] Time first_turn(Time from, Time to) {
    const bool is_fine = to - from <= fine_span;
    const bool is_plain = turns_at_most_once(from, to);
    if (is_plain && !is_fine) halvings_left_ = fine_halvings;
    if (is_plain || to - from <= Time(1) || (is_fine && halvings_left_ == 0)) {
      const auto has_turned = [&](Time time) { return order_at(time) != order_now_; };
      return has_turned(to) ? detail::first_time(from + Time(1), to, to, has_turned)
                            : detail::never;
    }
    if (is_fine) --halvings_left_;
    const Time middle = from + (to - from) / 2;
    const Time early = first_turn(from, middle);
    return early != detail::never ? early : first_turn(middle, to);
  }

 private:
  [[nodiscard]] Sweep sweep_of_input(const blob::Instruction& input, Time from, Time to) const {
    const double value = detail::result_of(input, {}, world_, bindings_);
    const Sweep still{{value, value}};
    if (!detail::row_of(input.op()).moves || std::isnan(value)) return still;
    const auto counted = [&](Time time) {
      return value + static_cast<double>((time - now(world_)).count());
    };
    const Sweep counting{{counted(from), counted(to)}, {1, 1}};
    if (input.op() == Op::clock) return counting;
    const Character who = detail::character_in(input, world_, bindings_);
    if (input.op() == Op::since) {
      const bool of_world = detail::facts_in(world_.catalog())[input.index()].of_world();
      const detail::FactCell cell(world_, of_world ? detail::the_world : who.index, input.index());
      return cell.value().boolean || !cell.since() ? still : counting;
    }
    const detail::StateView view(world_, who.index);
    const detail::ValueKey key =
        *view.find_value(AxisId{input.index()}, detail::target_named_by(input, world_, bindings_));
    const detail::DriftLine line =
        view.course(key, view.load(key), view.tuning(key.axis), now(world_)).felt;
    const auto [low, high] = std::minmax({line.at(from), line.at(to)});
    const double slope = low < high ? line.per_hour / detail::microseconds_per_hour : 0;
    const double at_ends = low == line.bounds.low || high == line.bounds.high ? 0 : slope;
    return {{low, high}, {std::min(slope, at_ends), std::max(slope, at_ends)}};
  }

  /// Calls `visit` with the first side of the comparison and each other.
  void each_pair(Time from, Time to, const auto& visit) const {
    std::array<Sweep, detail::max_condition_stack> stack;
    std::size_t depth = 0;
    for (const blob::Instruction& step : code_.first(code_.size() - 1)) {
      const std::size_t inputs = detail::row_of(step.op()).input_count;
      depth -= inputs;
      stack[depth] = inputs == 0 ? sweep_of_input(step, from, to)
                                 : sweep_after(step, {&stack[depth], inputs}, world_, bindings_);
      ++depth;
    }
    for (std::size_t other = 1; other < depth; ++other) visit(stack[0], stack[other]);
    // A window of the clock also turns where its two ends pass each other.
    if (code_.back().op() == Op::within_day) visit(stack[1], stack[2]);
  }

  [[nodiscard]] bool is_below(double a, double b) const {
    return detail::is_below(a, b, code_.back());
  }

  /// Whether its sides stay apart, or the gap between them only grows or only shrinks.
  [[nodiscard]] bool turns_at_most_once(Time from, Time to) const {
    bool is_sure = true;
    each_pair(from, to, [&](const Sweep& a, const Sweep& b) {
      if (std::isnan(a.value.low) || std::isnan(b.value.low)) return;
      const bool stays =
          is_below(a.value.low, b.value.high) == is_below(a.value.high, b.value.low) &&
          is_below(b.value.low, a.value.high) == is_below(b.value.high, a.value.low);
      const bool goes_one_way = a.slope.low >= b.slope.high || a.slope.high <= b.slope.low;
      is_sure = is_sure && std::isfinite(a.value.low + b.value.low) && (stays || goes_one_way);
    });
    return is_sure;
  }

  /// Three bits for each pair: below, above and unknown.
  [[nodiscard]] unsigned order_at(Time time) const {
    unsigned order = 0;
    each_pair(time, time, [&](const Sweep& first, const Sweep& second) {
      const double a = first.value.low;
      const double b = second.value.low;
      for (const bool bit : {is_below(a, b), is_below(b, a), !std::isfinite(a + b)})
        order = order << 1U | (bit ? 1U : 0U);
    });
    return order;
  }

  detail::ConditionCode code_;
  const World& world_;
  const detail::ConditionBindings& bindings_;
  unsigned order_now_;
  int halvings_left_ = fine_halvings;
};

}  // namespace

Time next_exact_change(detail::ConditionCode code, const World& world,
                       const detail::ConditionBindings& bindings, Time limit) {
  limit = std::min(limit, detail::next_change(code, world, bindings, detail::one_day));
  if (!detail::may_be_sampled(code)) return limit;
  // Where the code of each value on the stack starts.
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < code.size() && limit - now(world) > Time(1); ++at) {
    const detail::OpRow& row = detail::row_of(code[at].op());
    if (row.input_count == 0) starts.push_back(at);
    if (row.input_count > 1) starts.resize(starts.size() + 1 - row.input_count);
    if (row.kind != detail::OpKind::compares) continue;
    TurnSearch search(code.first(at + 1).subspan(starts.back()), world, bindings);
    limit = std::min(limit, search.first_turn(now(world), limit - Time(1)));
  }
  return limit;
}

}  // namespace mien::playtest
