#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/state.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/verify.hpp"
#include "runtime/state/bands.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

class Variable;

/// Whom one evaluation is about. An empty target makes what is read toward it unknown.
struct ConditionBindings {
  std::span<const Character> characters;
  std::span<const std::string_view> targets;
  const Variable* variables = nullptr;
  std::size_t variable_count = 0;
  /// Counts the first character's draws. Null where nothing may be drawn.
  std::uint32_t* draws = nullptr;
  /// The value that a `set` is about to write. It is read without what thoughts add, which would
  /// otherwise count twice.
  const blob::Instruction* written = nullptr;
};

/// The code must have been verified for no more characters and targets than are bound. A number is
/// NaN where it is unknown.
[[nodiscard]] double evaluate_number(ConditionCode code, const World& world,
                                     const ConditionBindings& bindings);
[[nodiscard]] Answer evaluate(ConditionCode code, const World& world,
                              const ConditionBindings& bindings);

[[nodiscard]] inline Answer answer_for(double truth) {
  if (is_nan(truth)) return Answer::unknown;
  return truth == 0 ? Answer::no : Answer::yes;
}

[[nodiscard]] inline bool has_draws(ConditionCode code) {
  return std::ranges::any_of(
      code, [](const blob::Instruction& each) { return row_of(each.op()).kind == OpKind::draws; });
}

/// What one instruction makes of its inputs.
[[nodiscard]] double result_of(const blob::Instruction& instruction, std::span<const double> in,
                               const World& world, const ConditionBindings& bindings);

inline constexpr double unknown_number = std::numeric_limits<double>::quiet_NaN();

/// What `since` gives for a fact that has never been true: longer than any time, and small enough
/// for arithmetic.
inline constexpr double longer_than_ever = 0x1p200;

/// Needs reads_another(). The name of the one who is read, if the world has it.
[[nodiscard]] Link other_named_by(const blob::Instruction& instruction, const World& world,
                                  const ConditionBindings& bindings);

/// The name to which an Op.distance measures, if the world has it.
[[nodiscard]] Link name_at_far_end(const blob::Instruction& distance, const World& world,
                                   const ConditionBindings& bindings);

/// Whom an instruction that loads is about, who may not be alive.
[[nodiscard]] inline Character character_in(const blob::Instruction& instruction,
                                            const World& world, const ConditionBindings& bindings) {
  if (instruction.who() < first_bound_other) return bindings.characters[instruction.who()];
  if (!reads_another(instruction)) return {};
  const Link name = other_named_by(instruction, world, bindings);
  const Link bearer = name ? core(world).names.bearer(name) : Link();
  return bearer ? core(world).handle(bearer.index()) : Character();
}

/// The value of an Op.fact or an Op.variable, unless it is unknown.
[[nodiscard]] std::optional<Value> value_named_by(const blob::Instruction& instruction,
                                                  const World& world,
                                                  const ConditionBindings& bindings);

/// The id that its `target` stands for, or that an Op.held_target gives; empty for none.
[[nodiscard]] std::string_view target_named_by(const blob::Instruction& instruction,
                                               const World& world,
                                               const ConditionBindings& bindings);

/// Whether `a` is below `b` by more than the comparison tolerates.
[[nodiscard]] inline bool is_below(double a, double b, const blob::Instruction& comparison) {
  return b - a > comparison.number() && (comparison.index() == 0 || b - a > edge_tolerance(a, b));
}

/// Evaluates a condition of the catalog, which is a run of Catalog.code, for one character.
/// `toward` is what `target` means in it.
[[nodiscard]] Answer evaluate_stored(const World& world, const blob::Slice& code, Character who,
                                     std::string_view toward);

}  // namespace mien::detail
