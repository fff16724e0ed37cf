#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "compiler/behavior/step_keys.hpp"
#include "compiler/core/reference.hpp"

namespace mien::blob {
enum class StepOp : std::uint8_t;
}

namespace mien::compiler::catalog {

struct RoutineStep;
struct WrittenStep;

/// A step is one key that names it, with any of its modifiers and a `note` beside it.
struct StepKind {
  blob::StepOp op{};
  Field field;
  /// Gives nothing after a fault, which it has reported.
  std::optional<RoutineStep> (*read)(const WrittenStep& step) = nullptr;
  std::span<const Field* const> modifiers;

  /// An `if`, a `first` or a `pick` is instant only with instant steps and no timeout.
  [[nodiscard]] bool is_instant() const;
  /// The kind of declared name that its value is or starts with, if any.
  [[nodiscard]] std::optional<NameKind> names() const;
};

extern const std::span<const StepKind> step_kinds;

/// Null if no step has this key.
[[nodiscard]] const StepKind* step_named(std::string_view key);
/// Null unless it is a map with a key that names a step.
[[nodiscard]] const StepKind* kind_of_step(const yaml::Node* map);

}  // namespace mien::compiler::catalog
