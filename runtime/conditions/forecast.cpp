#include "runtime/conditions/forecast.hpp"

#include <array>

#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/state/drift_line.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

using blob::Op;

/// An input as a function of time, which only rises or only falls.
struct Track {
  DriftLine line;
  /// It is the clock or a `since`: `course` has its origin, and it counts microseconds.
  bool is_time = false;

  [[nodiscard]] double at(Time time) const {
    if (!is_time) return line.at(time);
    return line.origin.value + static_cast<double>((time - line.origin.time).count());
  }
  [[nodiscard]] double per_microsecond() const {
    return is_time ? 1 : line.per_hour / microseconds_per_hour;
  }
};

enum class Motion : std::uint8_t { still, steady, computed };

/// A value on the stack, and how it moves. Only a steady one has a track, and a `sampled` that
/// differs from its `value`.
struct Term {
  double value;
  double sampled;
  Motion motion;
  Track track;
};

/// `value` is the input's as of now. One that has come to rest since `sampled_at` still moves.
Term term_of(const blob::Instruction& input, double value, const World& world,
             const ConditionBindings& bindings, Time sampled_at) {
  const Term still{value, value, Motion::still};
  if (!row_of(input.op()).moves || is_nan(value)) return still;
  const Track counting{.line = {{value, now(world)}}, .is_time = true};
  if (input.op() == Op::clock) {
    const Time then =
        (time_of_day(world) + one_day - (now(world) - sampled_at) % one_day) % one_day;
    return {value, static_cast<double>(then.count()), Motion::steady, counting};
  }
  const Character who = character_in(input, bindings);
  if (input.op() == Op::since) {
    const bool of_world = facts_in(world.catalog())[input.index()].of_world();
    const bool is_true =
        FactCell(world, of_world ? the_world : who.index, input.index()).value().boolean;
    if (is_true || value == longer_than_ever) return still;
    return {value, std::max(counting.at(sampled_at), 0.0), Motion::steady, counting};
  }
  const StateView view(world, who.index);
  const ValueKey key =
      *view.find_value(AxisId{input.index()}, target_named_by(input, world, bindings));
  const DriftLine line = view.line(key.axis, view.load(key), view.tuning(key.axis));
  const double sampled = line.at(std::max(sampled_at, line.origin.time));
  const double end = line.per_hour > 0 ? line.bounds.high : line.bounds.low;
  if (line.per_hour == 0 || sampled == end) return still;
  return {value, sampled, Motion::steady, {line}};
}

/// When the answer to "is the track's value below the mark?", or "above" it, next changes.
Time next_pass(const Track& track, Time from, double mark, const blob::Instruction& comparison,
               bool above) {
  const auto side = [&](Time time) {
    const double value = track.at(time);
    return above ? is_below(mark, value, comparison) : is_below(value, mark, comparison);
  };
  const Time last = never - Time(1);
  const bool side_now = side(from);
  if (from >= last || side(last) == side_now) return never;
  const double estimate = (mark - track.at(from)) / track.per_microsecond();
  const Time wait(estimate >= 1 && estimate < 0x1p62 ? static_cast<std::int64_t>(estimate) : 1);
  return first_time(from + Time(1), last, from + std::min(wait, last - from),
                    [&](Time time) { return side(time) != side_now; });
}

bool moves(const Term& term) {
  return term.motion != Motion::still;
}

/// Whether the instruction compares one steady input with others that stand still.
bool is_exact(Op op, std::span<const Term> in) {
  if (row_of(op).kind != OpKind::compares) return false;
  const bool is_range = in.size() == 3;
  const Term& mover = in[moves(in[0]) || is_range ? 0 : 1];
  return mover.motion == Motion::steady && std::ranges::count_if(in, moves) == 1;
}

/// Needs is_exact().
Time next_flip(const blob::Instruction& comparison, std::span<const Term> in, Time from) {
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
      first = std::min(first, next_pass(mover.track, from, mark.value, comparison, above));
    }
  }
  return first;
}

/// Runs code on terms. `step` gives each instruction's, from those of its inputs.
Term fold(ConditionCode code, const auto& step) {
  std::array<Term, max_condition_stack> stack;
  std::size_t depth = 0;
  Term last{};
  for (const blob::Instruction& instruction : code) {
    const std::size_t inputs = row_of(instruction.op()).input_count;
    depth -= inputs;
    last = step(instruction, std::span<const Term>(stack.data() + depth, inputs));
    stack[depth++] = last;
  }
  return last;
}

Motion motion_of(Op op, std::span<const Term> in) {
  return std::ranges::any_of(in, moves) && !is_exact(op, in) ? Motion::computed : Motion::still;
}

Term sample_step(const blob::Instruction& instruction, std::span<const Term> in, const World& world,
                 const ConditionBindings& bindings, Time sample) {
  const Motion motion = motion_of(instruction.op(), in);
  std::array<double, 3> values{};
  std::ranges::transform(in, values.begin(),
                         motion == Motion::computed ? &Term::sampled : &Term::value);
  const double value = result_of(instruction, {values.data(), in.size()}, world, bindings);
  if (!in.empty()) return {value, value, motion};
  return term_of(instruction, value, world, bindings, now(world) - now(world) % sample);
}

}  // namespace

bool may_be_sampled(ConditionCode code) {
  return moves(fold(code, [](const blob::Instruction& instruction, std::span<const Term> in) {
    const Op op = instruction.op();
    return Term{.motion = row_of(op).moves ? Motion::steady : motion_of(op, in)};
  }));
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
    if (is_exact(op, in)) first = std::min(first, next_flip(instruction, in, from));
    return sample_step(instruction, in, world, bindings, sample);
  };
  const bool is_sampled = moves(fold(code, step));
  return is_sampled ? std::min(first, after(from, sample - from % sample)) : first;
}

}  // namespace mien::detail
