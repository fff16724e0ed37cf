#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/behavior/routine.hpp"

// What steps are given. Each of these returns nothing after a fault, which has been reported.

namespace mien::compiler::catalog {

/// Where a step stands.
struct StepSite {
  Model& model;
  Report& report;
  /// An `await` or a search adds to them.
  Locals& locals;
  /// A place that holds only instant steps, such as "a rule"; otherwise empty.
  std::string_view instant_in;
};

/// What an event, an action, a cue or a script takes.
struct Callee {
  /// As the step writes it.
  Name name;
  const Variables& params;
  /// The first so many must be given.
  std::size_t required = 0;
  /// A fault may have hidden a parameter.
  bool is_uncertain = false;
};

/// A value for a fact or a parameter of this type. The slot is not left out.
[[nodiscard]] std::optional<StepOperand> read_argument(const Slot& slot, const Typed& typed,
                                                       const StepSite& site);
/// A target, or else a point.
[[nodiscard]] std::optional<StepOperand> read_place(const Slot& slot, const StepSite& site);
/// A length that is not negative. `real` lengths are multiplied by `clock_scale`.
[[nodiscard]] std::optional<Expression> read_length(const Slot& slot, double clock_scale,
                                                    const StepSite& site);

/// One for each parameter, from a slot of `arguments_shape`.
[[nodiscard]] std::optional<std::vector<StepOperand>> read_arguments(const Slot& slot,
                                                                     const Callee& callee,
                                                                     const StepSite& site);
/// The axis and the band that a `crossing` is sent with. `params` are that event's.
[[nodiscard]] References references_in_crossing(const yaml::Node& arguments,
                                                std::span<const std::string_view> params);
/// One for each entry of a `modify` or a `set`.
[[nodiscard]] std::optional<std::vector<StepOperand>> read_writes(const Slot& slot, bool is_set,
                                                                  const StepSite& site);

}  // namespace mien::compiler::catalog
