#pragma once

#include <cstdint>
#include <string_view>

#include "compiler/behavior/arguments.hpp"
#include "compiler/behavior/step_kinds.hpp"
#include "compiler/shape/slot.hpp"

// Steps are read once every name and every script's parameters are known.

namespace mien::compiler::catalog {

/// Adds a routine to the model, and returns its number. `steps` may be null. `instant_in` is as in
/// StepSite.
std::uint32_t add_routine(const yaml::Node* steps, const Locals& params,
                          std::string_view instant_in, Model& model, Report& report);

struct ObjectSteps {
  /// Of the walk; 0 for none.
  std::int64_t timeout = 0;
  const yaml::Node* enter = nullptr;
  const yaml::Node* run = nullptr;
  const yaml::Node* exit = nullptr;
};

/// The same for all that a `use` plays, from the walk on.
std::uint32_t add_object_routine(const ObjectSteps& steps, Model& model, Report& report);

/// What StepKind::read is given.
struct WrittenStep : StepSite {
  const StepKind& kind;
  /// What follows the key that names it. Only a `fail` may leave it out.
  const Slot& value;
  const Record& record;

  /// Needs a step that names something.
  [[nodiscard]] NameKind named() const { return kind.names().value_or(NameKind()); }
};

/// A step that holds these. The limit on YAML's nesting keeps its recursion shallow.
[[nodiscard]] RoutineStep read_steps(blob::StepOp op, const Slot& steps, const StepSite& site);

/// Whether the routine can have so many more variables. Reports it at `cause` if not.
[[nodiscard]] bool has_room_to_bind(std::size_t count, const yaml::Node& cause,
                                    const StepSite& site);

/// The built-in action `go_to`, toward a target or a point.
[[nodiscard]] RoutineStep walk_step(const StepOperand& place);

}  // namespace mien::compiler::catalog
