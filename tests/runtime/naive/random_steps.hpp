#pragma once

#include "tests/runtime/naive/dice.hpp"

namespace naive {

/// What a formula or a step may use where it stands.
struct Scope {
  /// `k` and `who`.
  bool params = false;
  /// Further parameters that are targets.
  Names targets;
  bool instant = false;
  bool may_use = false;
  Names callable;
  /// It answers an event, so that sending one may well run away.
  bool answers = false;
};

/// Makes formulas and steps for a catalog whose names, triggers' events and tags are settled.
/// Random parts are made in braces or in statements of their own, which fixes their order.
struct RandomSteps {
  Dice& dice;
  const Play& play;
  int lines = 0;
  /// The share of comparisons that read another character.
  int nosiness = 0;
  /// The thoughts that can be remembered, and those with `while` that conditions may read.
  Names remembered, held;

  Formula target(const Scope& scope);
  Formula integer(const Scope& scope);
  /// Reads only facts, machines, traits and the clock.
  Formula plain_condition();
  Formula condition(const Scope& scope);
  /// These two may draw, so they are only for what is evaluated once.
  Formula filter(const Scope& scope);
  Formula argument(const Scope& scope);
  /// Amounts made of these never tie by chance, so rounding decides nothing.
  Formula amount(const Scope& scope);
  /// A `best` that is whole, so that it often ties. `whom` is a parameter.
  Formula rank(const Scope& scope, const std::string& whom);
  Step list(Scope scope, int least, int most, int depth = 0);

  /// Now and then, the same of another character.
  Formula of_anyone(Formula condition, const Scope& scope);
  Formula thought_condition(const Names& thoughts, const Scope& scope);
  /// Reads `hunger`, and no other axis.
  Formula hunger_condition();
  /// Reads the `owner` or the `target` of a placed object.
  Formula object_condition();

 private:
  Formula comparison(const Scope& scope) { return of_anyone(own_comparison(scope), scope); }
  Formula own_comparison(const Scope& scope);
  /// It is bent by `min`, `max`, `abs` or `%`, and is compared exactly.
  Formula bent_comparison(const std::string& order);
  Step pick(const Scope& scope, int depth);
  Formulas arguments(const Scope& scope, const std::string& script = {});
  Step write(const Scope& scope);
  Step use();
  Search search(Scope scope, bool for_one);
  Step instant_step(const Scope& scope, int depth);
  Step timed_step(const Scope& scope, int depth);
  Step nested_step(const Scope& scope, int depth);
};

[[nodiscard]] inline Formula constant(double amount) {
  return {Formula::number, "", amount};
}

[[nodiscard]] inline Step walk(const Formula& to) {
  return {Step::act, "go_to", {{"to", to}}};
}

[[nodiscard]] inline Formula operation(const std::string& name, std::vector<Formula> operands) {
  return {Formula::operation, name, 0, std::move(operands)};
}

}  // namespace naive
