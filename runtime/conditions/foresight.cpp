#include "runtime/conditions/foresight.hpp"

#include <array>

#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/inputs.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/state/first_time.hpp"
#include "runtime/state/mind.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

using blob::Op;

/// A value on the stack, and how it moves.
struct Term {
  enum class Motion : std::uint8_t { still, steady, computed };

  double value;
  Motion motion;
  /// A steady one's input.
  const blob::Instruction* source;
};

/// An input as a function of time, which never turns back.
struct Track {
  Course course;
  /// It is the clock or a `since`: `course` has its origin, and it counts microseconds.
  bool is_time = false;

  [[nodiscard]] double at(Time time) const {
    if (!is_time) return course.at(time);
    return course.origin.value + static_cast<double>((time - course.origin.time).count());
  }
  [[nodiscard]] double per_microsecond() const {
    return is_time ? 1 : course.per_hour / microseconds_per_hour;
  }
};

/// Nothing for an input that stands still. `value` is known.
std::optional<Track> track_of(const blob::Instruction& input, double value, const World& world,
                              const ConditionBindings& bindings) {
  const Track counting{.course = {{value, now(world)}}, .is_time = true};
  if (input.op() == Op::clock) return counting;
  if (input.op() != Op::since && input.op() != Op::value) return std::nullopt;
  const Character who = character_in(input, bindings);
  if (input.op() == Op::since) {
    const bool of_world = facts_in(world.catalog())[input.index()].of_world();
    const bool is_true =
        FactCell(world, of_world ? the_world : who.index, input.index()).value().boolean;
    return is_true || value == longer_than_ever ? std::nullopt : std::optional(counting);
  }
  const Mind mind(world, who.index);
  const ValueKey key =
      *mind.find_value(AxisId{input.index()}, target_named_by(input, world, bindings));
  const Course course = mind.course(key.axis, mind.load(key), mind.tuning(key.axis));
  const double end = course.per_hour > 0 ? course.bounds.high : course.bounds.low;
  if (course.per_hour == 0 || value == end) return std::nullopt;
  return Track{course};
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

/// Nothing unless the instruction compares one steady input with others that stand still.
std::optional<Time> next_flip(const blob::Instruction& comparison, std::span<const Term> in,
                              const World& world, const ConditionBindings& bindings) {
  const Op op = comparison.op();
  const bool is_range = op == Op::within || op == Op::within_day;
  if (!is_range && (op < Op::less || op > Op::unequal)) return std::nullopt;
  const auto moves = [](const Term& term) { return term.motion != Term::Motion::still; };
  const bool is_left = moves(in[0]);
  const Term& mover = in[is_left ? 0 : 1];
  if (std::ranges::count_if(in, moves) != 1 || mover.motion != Term::Motion::steady ||
      (is_range && !is_left)) {
    return std::nullopt;
  }

  const std::optional<Track> track = track_of(*mover.source, mover.value, world, bindings);
  const bool is_equality = op == Op::equal || op == Op::unequal;
  const bool asks_above = (op == Op::greater || op == Op::at_most) == is_left;
  Time first = never;
  for (const Term& mark : in) {
    if (&mark == &mover || !track) continue;
    for (const bool above : {false, true}) {
      if (above != asks_above && !is_equality) continue;
      first = std::min(first, next_pass(*track, now(world), mark.value, comparison, above));
    }
  }
  return first;
}

}  // namespace

Time next_change(ConditionCode code, const World& world, const ConditionBindings& bindings,
                 Time sample) {
  using Motion = Term::Motion;
  const Time next_sample = after(now(world), sample - now(world) % sample);
  std::array<Term, max_condition_stack> stack{};
  std::size_t depth = 0;
  Time first = never;
  for (const blob::Instruction& instruction : code) {
    const Op op = instruction.op();
    depth -= input_count(op);
    const std::span<const Term> in(stack.data() + depth, input_count(op));
    std::array<double, 3> values{};
    std::ranges::transform(in, values.begin(), &Term::value);
    Term result{result_of(instruction, {values.data(), in.size()}, world, bindings), Motion::still,
                &instruction};

    if (op == Op::clock || op == Op::day) {
      first = std::min(first, after(now(world), one_day - time_of_day(world)));
    }
    if (in.empty()) {
      if (!is_nan(result.value) && track_of(instruction, result.value, world, bindings)) {
        result.motion = Motion::steady;
      }
    } else if (std::ranges::any_of(in, [](const Term& t) { return t.motion != Motion::still; })) {
      const std::optional<Time> flip = next_flip(instruction, in, world, bindings);
      first = std::min(first, flip.value_or(next_sample));
      if (!flip) result.motion = Motion::computed;
    }
    stack[depth++] = result;
  }
  return stack[0].motion == Motion::still ? first : std::min(first, next_sample);
}

}  // namespace mien::detail
