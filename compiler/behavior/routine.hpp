#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/behavior/search.hpp"
#include "compiler/formulas/expressions.hpp"

// Steps as they are checked. schemas/behavior.fbs says what each op takes.

namespace mien::blob {
enum class OperandKind : std::uint8_t;
enum class StepOp : std::uint8_t;
}  // namespace mien::blob

namespace mien::compiler::catalog {

struct BehaviorTables;

struct StepOperand {
  blob::OperandKind kind{};
  StoredCondition code;
  std::string_view text;
  std::array<double, 3> point{};
  /// For a write: one instruction, which names the axis or the fact.
  StoredCondition into;
};

struct RoutineStep {
  blob::StepOp op{};
  /// What a fault of the whole step points at. Null for one that the compiler has added.
  const yaml::Node* node = nullptr;
  std::optional<std::uint32_t> index;
  std::vector<StepOperand> operands;
  Expression expression;
  std::string_view text;
  std::optional<std::uint32_t> variable;
  std::int64_t timeout = 0;
  std::vector<RoutineStep> children;
  /// Release 0.1 knows its op, but not this use of it.
  bool needs_society = false;
  std::optional<Search> search;
};

struct Routine {
  RoutineStep root;
  /// First the parameters, then what `await`s and searches bind.
  Variables variables;
  std::uint32_t params = 0;
  /// Its lists of steps; null for one that is left out.
  std::vector<const yaml::Node*> written;

  /// The rest is set by link_routines().
  std::uint32_t words = 0;
  std::uint64_t hash = 0;
  /// Its hashes with other names for what has been renamed.
  std::vector<std::uint64_t> former_hashes;
  /// Scripts, by number.
  std::vector<std::uint32_t> calls;
  std::vector<std::uint32_t> adopts;
  /// It has a `use`, or calls a script that does.
  bool uses_objects = false;
};

/// What stands in for a step that is at fault: a `fail`, or nothing where no step can fail.
[[nodiscard]] RoutineStep faulty_step(bool is_instant);

void emit_routines(const Model& model, BehaviorTables& tables);

}  // namespace mien::compiler::catalog
