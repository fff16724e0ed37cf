#pragma once

#include <array>
#include <cstdint>

#include "behavior_generated.h"
#include "runtime/catalog/content.hpp"
#include "runtime/conditions/op_table.hpp"

// What the verifier, the scheduler and the compiler know of each step. instant_steps.cpp carries
// out effects, and compiler/behavior/step_kinds.cpp reads steps from YAML.

namespace mien::detail {

/// Only instant steps may stand in a rule, `finally`, `on_enter` and `on_exit`.
enum class Timing : std::uint8_t { instant, takes_time };

/// How a script moves through a step. Most new steps are an `effect`, which has no children, does
/// something at once and may fail. Any other new flow needs its case in each switch over these.
enum class Flow : std::uint8_t {
  effect,
  sequence,
  branch,
  errand,
  first,
  pick,
  repeat,
  act,
  wait,
  until,
  await,
  call,
  use,
  fail,
  choose
};

/// What Step::index is the number of.
enum class StepIndex : std::uint8_t {
  none,
  event,
  script,
  action,
  cue,
  emote,
  tag,
  trait,
  thought,
  remark
};

/// What a step's operands are.
enum class Takes : std::uint8_t {
  /// It needs none.
  none,
  /// Exactly StepRow::value_count.
  values,
  /// From 1 to 16, each with an `into`.
  writes,
  /// One for each parameter of what `index` names.
  arguments,
  /// The same, and then whom it goes `to`, if it says.
  message,
  /// One, if it says whom it is about or for.
  target
};

struct StepRow {
  blob::StepOp op;
  Timing timing;
  Flow flow;
  StepIndex index = StepIndex::none;
  Takes takes = Takes::none;
  std::uint8_t value_count = 0;
  /// What can change its outcome, besides its expression and its operands.
  Inputs reads = 0;
  /// What a blob that holds it must declare.
  blob::Feature feature = blob::Feature::behavior;
};

inline constexpr auto step_rows = [] {
  using blob::StepOp;
  constexpr Timing instant = Timing::instant;
  constexpr Timing timed = Timing::takes_time;
  constexpr Inputs anything = ~bit_of(Input::message);
  return std::to_array<StepRow>({
      {StepOp::list, instant, Flow::sequence},
      {StepOp::branch, instant, Flow::branch},
      {StepOp::modify, instant, Flow::effect, StepIndex::none, Takes::writes},
      {StepOp::set, instant, Flow::effect, StepIndex::none, Takes::writes},
      {StepOp::send, instant, Flow::effect, StepIndex::event, Takes::message},
      {StepOp::invoke, instant, Flow::effect, StepIndex::script, Takes::message},
      {StepOp::enable, instant, Flow::effect, StepIndex::script},
      {StepOp::disable, instant, Flow::effect, StepIndex::script},
      {StepOp::adopt, instant, Flow::effect, StepIndex::script},
      {StepOp::cue, instant, Flow::effect, StepIndex::cue, Takes::arguments},
      {StepOp::emote, instant, Flow::effect, StepIndex::emote},
      {StepOp::look, instant, Flow::effect, StepIndex::none, Takes::values, 4},
      {StepOp::unlook, instant, Flow::effect, StepIndex::none, Takes::values, 1},
      {StepOp::act, timed, Flow::act, StepIndex::action, Takes::arguments},
      {StepOp::errand, timed, Flow::errand},
      {StepOp::wait, timed, Flow::wait},
      {StepOp::until, timed, Flow::until},
      {StepOp::await, timed, Flow::await, StepIndex::event},
      {StepOp::call, timed, Flow::call, StepIndex::script, Takes::arguments, 0, anything},
      {StepOp::repeat, timed, Flow::repeat},
      {StepOp::first, instant, Flow::first},
      {StepOp::pick, instant, Flow::pick},
      {StepOp::atomic, timed, Flow::sequence},
      {StepOp::use, timed, Flow::use, StepIndex::tag, Takes::none, 0, bit_of(Input::vacancy)},
      {StepOp::fail, timed, Flow::fail},
      {StepOp::gain, instant, Flow::effect, StepIndex::trait, Takes::none, 0, 0,
       blob::Feature::society},
      {StepOp::lose, instant, Flow::effect, StepIndex::trait, Takes::none, 0, 0,
       blob::Feature::society},
      {StepOp::choose, instant, Flow::choose, StepIndex::none, Takes::none, 0, anything,
       blob::Feature::society},
      {StepOp::remember, instant, Flow::effect, StepIndex::thought, Takes::target, 0, 0,
       blob::Feature::thoughts},
      {StepOp::forget, instant, Flow::effect, StepIndex::thought, Takes::target, 0, 0,
       blob::Feature::thoughts},
      {StepOp::say, instant, Flow::effect, StepIndex::remark, Takes::target, 0, 0,
       blob::Feature::words},
  });
}();

static_assert(has_every_op(step_rows),
              "each StepOp needs a row in step_rows, in the order of behavior.fbs");

[[nodiscard]] constexpr const StepRow& row_of(blob::StepOp op) {
  return step_rows[static_cast<std::size_t>(op)];
}

[[nodiscard]] constexpr bool is_instant(blob::StepOp op) {
  return row_of(op).timing == Timing::instant;
}

/// The number of its search, or `nothing`.
[[nodiscard]] inline std::uint32_t search_of(const blob::Step& step) {
  const StepRow& row = row_of(step.op());
  return row.flow == Flow::choose || row.takes == Takes::message ? step.variable() : nothing;
}

/// Whether `rows` have the `op` of each step that is `wanted` once, and of no other.
[[nodiscard]] constexpr bool has_every_step(const auto& rows, bool (*wanted)(const StepRow&)) {
  for (const StepRow& step : step_rows) {
    int count = 0;
    for (const auto& row : rows) count += row.op == step.op ? 1 : 0;
    if (count != (wanted(step) ? 1 : 0)) return false;
  }
  return true;
}

}  // namespace mien::detail
