#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/conditions/scope.hpp"
#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::conditions {

struct NamedOperand {
  /// As it is written.
  std::string text;
  Operand operand;
};

struct Condition {
  /// Ready for runtime/conditions/evaluate.hpp.
  std::vector<blob::Instruction> code;
  /// All that it reads, once each.
  std::vector<NamedOperand> operands;
  ValueType type = ValueType::truth;
  /// Of a truth that was written: its text with the usual spaces, and for each instruction the part
  /// of that which ends with it.
  std::string text;
  std::vector<Stretch> parts;
};

/// Compiles a scalar's text. It reports the first fault of syntax, or else every fault of a name or
/// a type, and then returns nothing.
[[nodiscard]] std::optional<Condition> compile_condition(const yaml::Node& scalar, Scope& scope,
                                                         Report& report);

/// The same for a value of one of the `wanted` types, or of any if there are none. A fault names
/// the first. A target, a choice, a text or a point is always one instruction.
[[nodiscard]] std::optional<Condition> compile_value(const yaml::Node& scalar,
                                                     std::span<const ValueType> wanted,
                                                     Scope& scope, Report& report);

/// For when there is no scope to check the rest against.
void check_syntax(const yaml::Node& scalar, Report& report);

}  // namespace mien::compiler::conditions
