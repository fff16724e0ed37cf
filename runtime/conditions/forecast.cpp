#include "runtime/conditions/forecast.hpp"

#include <array>

#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/state/drift_line.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/stack_list.hpp"

namespace mien::detail {
namespace {

using blob::Op;

/// An input as a function of time, which only rises or only falls.
struct Track {
  DriftLine line;
  /// It is the clock or a `since`: `course` has its origin, and it counts microseconds.
  bool is_time = false;
  /// It takes another line from then on.
  Time until = never;

  [[nodiscard]] double at(Time time) const {
    if (!is_time) return line.at(time);
    return line.origin.value + static_cast<double>((time - line.origin.time).count());
  }
  [[nodiscard]] double per_microsecond() const {
    return is_time ? 1 : line.per_hour / microseconds_per_hour;
  }
};

enum class Trend : std::uint8_t {
  still,
  /// An input that moves.
  steady,
  /// Arithmetic between one such input and what stands still. It is sampled, unless it gets bent.
  shifted,
  /// It has been through `min`, `max`, `abs` or `%`, and is compared exactly.
  bent,
  computed
};

/// A value on the stack, and how it moves. Only a steady one has a track. A still or computed one
/// has a `sampled` that is its `value`.
struct Term {
  double value;
  double sampled;
  Trend trend;
  Track track;
  /// The instructions that give it.
  const blob::Instruction* begin;
  const blob::Instruction* end;
  /// The most by which it changes in a microsecond, but for jumps. It is not kept once computed.
  double speed;
};

/// `value` is the input's as of now. One that has come to rest since `sampled_at` still moves.
Term term_of(const blob::Instruction& input, double value, const World& world,
             const ConditionBindings& bindings, Time sampled_at) {
  const Term still{value, value, Trend::still};
  if (!row_of(input.op()).moves || is_nan(value)) return still;
  const Track counting{.line = {{value, now(world)}}, .is_time = true};
  if (input.op() == Op::clock) {
    const Time then =
        (time_of_day(world) + one_day - (now(world) - sampled_at) % one_day) % one_day;
    return {value, static_cast<double>(then.count()), Trend::steady, counting};
  }
  const Character who = character_in(input, world, bindings);
  if (input.op() == Op::since) {
    const bool of_world = facts_in(world.catalog())[input.index()].of_world();
    const bool is_true =
        FactCell(world, of_world ? the_world : who.index, input.index()).value().boolean;
    if (is_true || value == longer_than_ever) return still;
    return {value, std::max(counting.at(sampled_at), 0.0), Trend::steady, counting};
  }
  const StateView view(world, who.index);
  const ValueKey key =
      *view.find_value(AxisId{input.index()}, target_named_by(input, world, bindings));
  const auto course_at = [&](Time time) {
    return view.course(key, view.load(key), view.tuning(key.axis), time);
  };
  const Course course = course_at(now(world));
  const DriftLine& line = course.felt;
  const Time then = std::max(sampled_at, course.own.origin.time);
  const double sampled = then < line.origin.time ? course_at(then).felt.at(then) : line.at(then);
  const double end = line.per_hour > 0 ? line.bounds.high : line.bounds.low;
  if (!course.fades && (line.per_hour == 0 || sampled == end)) return still;
  return {value, sampled, Trend::steady, {.line = line, .until = course.until}};
}

/// Asks "is this value below the mark?", or "above" it.
struct Question {
  const blob::Instruction& comparison;
  double mark;
  bool above;

  bool operator()(double value) const {
    return above ? is_below(mark, value, comparison) : is_below(value, mark, comparison);
  }
};

/// When the answer for a track's value next changes.
Time next_pass(const Track& track, Time from, const Question& question) {
  const auto side = [&](Time time) { return question(track.at(time)); };
  const Time last = never - Time(1);
  const bool side_now = side(from);
  if (from >= last || side(last) == side_now) return never;
  const double estimate = (question.mark - track.at(from)) / track.per_microsecond();
  const Time wait(estimate >= 1 && estimate < 0x1p62 ? static_cast<std::int64_t>(estimate) : 1);
  return first_time(from + Time(1), last, from + std::min(wait, last - from),
                    [&](Time time) { return side(time) != side_now; });
}

/// What an operator of a bent term can give for inputs within these intervals.
Interval interval_after(const blob::Instruction& instruction, std::span<const Interval> in,
                        const World& world) {
  const auto at = [&](double Interval::*end) {
    std::array<double, 3> values{};
    std::ranges::transform(in, values.begin(), end);
    return result_of(instruction, {values.data(), in.size()}, world, {});
  };
  const double first = at(&Interval::low);
  const double last = at(&Interval::high);
  if (is_nan(first) || is_nan(last)) return {unknown_number, unknown_number};
  const Op op = instruction.op();
  if (op == Op::absolute && in[0].low < 0 && in[0].high > 0) return {0, std::max(first, last)};
  if (op == Op::remainder || op == Op::wrap_day) {
    const double divisor = op == Op::remainder ? in[1].low : static_cast<double>(one_day.count());
    const bool wraps = (in[0].high - in[0].low) - (last - first) > std::abs(divisor) / 2;
    if (wraps) return {std::min(divisor, 0.0), std::max(divisor, 0.0)};
  }
  return {std::min(first, last), std::max(first, last)};
}

/// Holds every value that a bent term takes from one time to another. NaN if it may be unknown.
Interval interval_of(const Term& bent, Time from, Time to, const World& world,
                     const ConditionBindings& bindings) {
  std::array<Interval, max_condition_stack> stack{};
  std::size_t depth = 0;
  for (const blob::Instruction& instruction : ConditionCode(bent.begin, bent.end)) {
    const std::size_t inputs = row_of(instruction.op()).input_count;
    depth -= inputs;
    Interval& result = stack[depth++];
    if (inputs > 0) {
      result = interval_after(instruction, {&result, inputs}, world);
      continue;
    }
    const Term term = term_of(instruction, result_of(instruction, {}, world, bindings), world,
                              bindings, now(world));
    const double first = term.trend == Trend::steady ? term.track.at(from) : term.value;
    const double last = term.trend == Trend::steady ? term.track.at(to) : term.value;
    result = {std::min(first, last), std::max(first, last)};
  }
  return stack[0];
}

/// When the answer for a bent term next changes. It may be early, but is never late.
Time next_bent_pass(const Term& bent, const Question& question, const World& world,
                    const ConditionBindings& bindings) {
  if (is_nan(bent.value)) return never;
  const bool answer = question(bent.value);
  const auto may_change = [&](Time from, Time to) {
    const Interval values = interval_of(bent, from, to, world, bindings);
    return is_nan(values.low) || question(values.low) != answer || question(values.high) != answer;
  };
  const Time last = never - Time(1);
  Time from = now(world);
  // An interval is too wide where two inputs move, so the search goes on from a false alarm.
  for (int tries = 0; tries < 8; ++tries) {
    if (from >= last || !may_change(from, last)) return never;
    from = first_time(from + Time(1), last, from + Time(1),
                      [&](Time to) { return may_change(from, to); });
    if (may_change(from, from)) break;
  }
  return from;
}

bool moves(const Term& term) {
  return term.trend != Trend::still;
}

/// Whether the instruction compares one steady or bent input with others that stand still.
bool is_exact(Op op, std::span<const Term> in) {
  if (row_of(op).kind != OpKind::compares) return false;
  const bool is_range = in.size() == 3;
  const Term& mover = in[moves(in[0]) || is_range ? 0 : 1];
  return (mover.trend == Trend::steady || mover.trend == Trend::bent) &&
         std::ranges::count_if(in, moves) == 1;
}

/// Needs is_exact().
Time next_flip(const blob::Instruction& comparison, std::span<const Term> in, const World& world,
               const ConditionBindings& bindings) {
  const Op op = comparison.op();
  const bool is_left = moves(in[0]);
  const Term& mover = in[is_left ? 0 : 1];
  const bool is_equality = op == Op::equal || op == Op::unequal;
  const bool asks_above = (op == Op::greater || op == Op::at_most) == is_left;
  Time first = never;
  for (const Term& mark : in) {
    if (&mark == &mover) continue;
    for (const bool above : {false, true}) {
      if (above != asks_above && !is_equality) continue;
      const Question question{comparison, mark.value, above};
      first = std::min(first, mover.trend == Trend::steady
                                  ? next_pass(mover.track, now(world), question)
                                  : next_bent_pass(mover, question, world, bindings));
    }
  }
  return first;
}

double speed_after(Op op, std::span<const Term> in) {
  if (op == Op::multiply) {
    return in[0].speed * std::abs(in[1].value) + in[1].speed * std::abs(in[0].value);
  }
  if (op == Op::divide) return in[1].value == 0 ? 0 : in[0].speed / std::abs(in[1].value);
  return std::max(in.front().speed, in.back().speed);
}

/// Whether it wraps around more often than once a second, and than its `sample`. To follow that
/// exactly could wake a character every microsecond.
bool wraps_fast(Op op, std::span<const Term> in, Time sample) {
  if (op != Op::remainder && op != Op::wrap_day) return false;
  const double round =
      op == Op::remainder ? std::abs(in[1].value) : static_cast<double>(one_day.count());
  const Time shortest = std::min<Time>(sample, std::chrono::seconds(1));
  return round < in[0].speed * static_cast<double>(shortest.count());
}

/// Runs code on terms. `step` gives each instruction's, from those of its inputs.
Term fold(ConditionCode code, const auto& step) {
  StackList<Term, max_condition_stack> stack;
  for (const blob::Instruction& instruction : code) {
    const std::span<const Term> in = stack.all().last(row_of(instruction.op()).input_count);
    Term term = step(instruction, in);
    term.begin = in.empty() ? &instruction : in[0].begin;
    term.end = &instruction + 1;
    if (moves(term)) {
      term.speed =
          in.empty() ? std::abs(term.track.per_microsecond()) : speed_after(instruction.op(), in);
    }
    stack.drop_last(in.size());
    stack.add(term);
  }
  return code.empty() ? Term{} : stack.all().back();
}

Trend trend_of(Op op, std::span<const Term> in) {
  const auto movers = std::ranges::count_if(in, moves);
  if (movers == 0 || is_exact(op, in)) return Trend::still;
  const auto has = [&](Trend trend) {
    return std::ranges::find(in, trend, &Term::trend) != in.end();
  };
  const OpKind kind = row_of(op).kind;
  const bool divisor_moves = (op == Op::divide || op == Op::remainder) && moves(in[1]);
  const bool may_both_move = op == Op::minimum || op == Op::maximum;
  if (has(Trend::computed) || kind == OpKind::compares || divisor_moves ||
      (movers > 1 && !may_both_move)) {
    return Trend::computed;
  }
  return kind == OpKind::bends || has(Trend::bent) ? Trend::bent : Trend::shifted;
}

Term sample_step(const blob::Instruction& instruction, std::span<const Term> in, const World& world,
                 const ConditionBindings& bindings, Time sample) {
  const Op op = instruction.op();
  const Trend trend = wraps_fast(op, in, sample) ? Trend::computed : trend_of(op, in);
  const auto result_from = [&](double Term::*each) {
    std::array<double, 3> values{};
    std::ranges::transform(in, values.begin(), each);
    return result_of(instruction, {values.data(), in.size()}, world, bindings);
  };
  const double value = result_from(trend == Trend::computed ? &Term::sampled : &Term::value);
  const bool needs_both = trend == Trend::shifted || trend == Trend::bent;
  if (!in.empty()) return {value, needs_both ? result_from(&Term::sampled) : value, trend};
  return term_of(instruction, value, world, bindings, now(world) - now(world) % sample);
}

}  // namespace

bool has_sampled_arithmetic(ConditionCode code) {
  return moves(fold(code, [](const blob::Instruction& instruction, std::span<const Term> in) {
    const Op op = instruction.op();
    return Term{.trend = row_of(op).moves ? Trend::steady : trend_of(op, in)};
  }));
}

bool may_be_sampled(ConditionCode code) {
  // Only a bent term can wrap fast and not be sampled anyway.
  return has_sampled_arithmetic(code) ||
         std::ranges::any_of(code, [](const blob::Instruction& each) {
           return row_of(each.op()).kind == OpKind::bends;
         });
}

bool follows_clock_alone(ConditionCode code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!row_of(code[at].op()).moves) continue;
    if (code[at].op() != Op::clock) return false;
    std::size_t taker = at + 1;
    while (taker < code.size() && code[taker].op() == Op::constant) ++taker;
    if (taker == code.size()) return false;
    const OpRow& row = row_of(code[taker].op());
    if (row.kind != OpKind::compares || row.input_count != taker - at) return false;
  }
  return true;
}

double sampled_number(ConditionCode code, const World& world, const ConditionBindings& bindings,
                      Time sample) {
  const auto step = [&](const blob::Instruction& instruction, std::span<const Term> in) {
    return sample_step(instruction, in, world, bindings, sample);
  };
  return fold(code, step).sampled;
}

Time next_change(ConditionCode code, const World& world, const ConditionBindings& bindings,
                 Time sample) {
  const Time from = now(world);
  Time first = never;
  const auto step = [&](const blob::Instruction& instruction, std::span<const Term> in) {
    const Op op = instruction.op();
    if (row_of(op).kind == OpKind::clock) {
      first = std::min(first, after(from, one_day - time_of_day(world)));
    }
    if (is_exact(op, in)) first = std::min(first, next_flip(instruction, in, world, bindings));
    const Term term = sample_step(instruction, in, world, bindings, sample);
    first = std::min(first, term.track.until);
    return term;
  };
  const bool is_sampled = moves(fold(code, step));
  return is_sampled ? std::min(first, after(from, sample - from % sample)) : first;
}

}  // namespace mien::detail
