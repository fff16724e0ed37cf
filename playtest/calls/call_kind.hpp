#pragma once

#include <span>
#include <string>
#include <vector>

#include "playtest/calls/reading.hpp"
#include "playtest/calls/syntax.hpp"

namespace mien::playtest {

/// A kind of step in a scenario.
struct StepKind {
  /// The key that names it.
  compiler::Field field;
  /// The keys that may stand beside it.
  std::span<const compiler::Field* const> modifiers;
  /// Adds to `context.step`. `value` is what is written under the key; it is never left out.
  void (&read)(const compiler::Slot& value, const compiler::Record& step, StepContext& context);
};

/// The functions are references, so a row that leaves one out does not compile.
template <class Data>
struct CallKind {
  /// Several kinds of call may have the same one, as a fact and an axis are both `set`.
  StepKind step;
  CallResult (&perform)(Stage& stage, const Data& call);
  /// Gives what follows the step's key, and then any modifiers.
  std::string (&write)(const Data& call);
};

/// The steps of all kinds of call, each once and in the order of `Call`.
[[nodiscard]] std::vector<const StepKind*> call_steps();

}  // namespace mien::playtest
