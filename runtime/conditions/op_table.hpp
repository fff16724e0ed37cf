#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "mien_generated.h"
#include "runtime/conditions/inputs.hpp"

// What the verifier, the forecast and the compiler know of each op of a condition. evaluate.cpp
// computes them, and compiler/conditions/operators.cpp spells them.

namespace mien::detail {

enum class OpKind : std::uint8_t {
  computes,
  /// It computes with corners or jumps, which forecast.cpp follows exactly.
  bends,
  /// It takes the character's next draw, and is unknown where there is none to take.
  draws,
  /// Its first input is compared with the others, within the instruction's tolerance.
  compares,
  /// It reads the clock, and jumps at midnight.
  clock,
  /// It reads the world, for the instruction's `who` and `target`.
  loads
};

/// What Instruction::index is the number of.
enum class OpIndex : std::uint8_t { none, axis, fact, variable, machine, trait, family, thought };

struct OpRow {
  blob::Op op;
  /// How many values it takes from the stack: at most 3.
  std::uint8_t input_count;
  OpKind kind;
  OpIndex index = OpIndex::none;
  /// Besides the axis or the fact that the instruction names.
  Inputs reads = 0;
  /// It can change steadily as time passes. term_of() in forecast.cpp says how.
  bool moves = false;
  /// What a blob that holds it must declare.
  blob::Feature feature = blob::Feature::NONE;
};

inline constexpr auto op_rows = [] {
  using blob::Feature;
  using blob::Op;
  constexpr Inputs time = bit_of(Input::time);
  return std::to_array<OpRow>({
      {Op::constant, 0, OpKind::computes},
      {Op::value, 0, OpKind::loads, OpIndex::axis, time, true},
      {Op::band, 0, OpKind::loads, OpIndex::axis},
      {Op::clock, 0, OpKind::clock, OpIndex::none, time, true},
      {Op::day, 0, OpKind::clock, OpIndex::none, time},
      {Op::negate, 1, OpKind::computes},
      {Op::wrap_day, 1, OpKind::computes},
      {Op::logical_not, 1, OpKind::computes},
      {Op::add, 2, OpKind::computes},
      {Op::subtract, 2, OpKind::computes},
      {Op::multiply, 2, OpKind::computes},
      {Op::divide, 2, OpKind::computes},
      {Op::less, 2, OpKind::compares},
      {Op::at_most, 2, OpKind::compares},
      {Op::greater, 2, OpKind::compares},
      {Op::at_least, 2, OpKind::compares},
      {Op::equal, 2, OpKind::compares},
      {Op::unequal, 2, OpKind::compares},
      {Op::logical_and, 2, OpKind::computes},
      {Op::logical_or, 2, OpKind::computes},
      {Op::within, 3, OpKind::compares},
      {Op::within_day, 3, OpKind::compares},
      {Op::fact, 0, OpKind::loads, OpIndex::fact},
      {Op::since, 0, OpKind::loads, OpIndex::fact, time, true},
      {Op::target, 0, OpKind::loads},
      {Op::variable, 0, OpKind::loads, OpIndex::variable, 0, false, Feature::behavior},
      {Op::state, 0, OpKind::loads, OpIndex::machine, bit_of(Input::states), false,
       Feature::behavior},
      {Op::distance, 0, OpKind::loads, OpIndex::none, bit_of(Input::places), false,
       Feature::behavior},
      // A trait that comes or goes counts as a write to every axis.
      {Op::has, 0, OpKind::loads, OpIndex::trait, bit_of(Input::axis), false, Feature::society},
      {Op::minimum, 2, OpKind::bends, OpIndex::none, 0, false, Feature::society},
      {Op::maximum, 2, OpKind::bends, OpIndex::none, 0, false, Feature::society},
      {Op::absolute, 1, OpKind::bends, OpIndex::none, 0, false, Feature::society},
      {Op::remainder, 2, OpKind::bends, OpIndex::none, 0, false, Feature::society},
      {Op::chance, 1, OpKind::draws, OpIndex::none, 0, false, Feature::society},
      {Op::random, 2, OpKind::draws, OpIndex::none, 0, false, Feature::society},
      {Op::is, 0, OpKind::loads, OpIndex::family, 0, false, Feature::society},
      {Op::held_target, 0, OpKind::loads, OpIndex::fact, 0, false, Feature::society},
      // A thought that comes or goes counts as a write to every axis.
      {Op::thought, 0, OpKind::loads, OpIndex::thought, bit_of(Input::axis), false,
       Feature::thoughts},
  });
}();

/// Whether the rows' `op`s are all the values of a schema's enum, in order.
template <class Row, std::size_t Count>
[[nodiscard]] constexpr bool has_every_op(const std::array<Row, Count>& rows) {
  for (std::size_t place = 0; place < Count; ++place) {
    if (static_cast<std::size_t>(rows[place].op) != place) return false;
  }
  return rows.back().op == decltype(Row::op)::MAX;
}

static_assert(has_every_op(op_rows), "each Op needs a row in op_rows, in the order of mien.fbs");

[[nodiscard]] constexpr const OpRow& row_of(blob::Op op) {
  return op_rows[static_cast<std::size_t>(op)];
}

}  // namespace mien::detail
