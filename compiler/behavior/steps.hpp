#pragma once

#include <cstdint>
#include <string_view>

#include "compiler/behavior/routine.hpp"

// Steps are read once every name and every script's parameters are known.

namespace mien::compiler::catalog {

/// Adds a routine to the model, and returns its number. `steps` may be null. `instant_in` names a
/// place that holds only instant steps, such as "a rule", and is otherwise empty.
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

}  // namespace mien::compiler::catalog
