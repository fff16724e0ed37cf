#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "compiler/shape/slot.hpp"

// Conditions and formulas as they are read. compiler/formulas compiles them, once every name is
// declared. In them a bare axis or fact is the character's own.

namespace mien::compiler::conditions {
struct Condition;
}

namespace mien::compiler::catalog {

struct Model;

struct StoredCondition {
  Read<std::string_view> text;
  /// Set by check_condition(), unless it is left out or at fault.
  std::shared_ptr<const conditions::Condition> compiled;

  /// It is written, or the compiler has made it.
  [[nodiscard]] bool exists() const { return text.node != nullptr || compiled != nullptr; }
  /// After check_condition(): it is written, and at fault.
  [[nodiscard]] bool is_broken() const { return text.node != nullptr && compiled == nullptr; }
};

/// A condition or a formula of behavior.
struct Expression {
  StoredCondition code;
  /// In microseconds.
  std::int64_t sample = 60'000'000;
};

/// Reads a slot of `condition_shape`.
[[nodiscard]] inline StoredCondition read_condition(const Slot& slot) {
  return {slot.text()};
}

/// In microseconds of game time, up to what a blob can hold.
[[nodiscard]] Read<std::int64_t> read_game_time(const Slot& slot, const Model& model);
/// Reads the `sample` of a record that has one.
[[nodiscard]] std::int64_t read_sample(const Record& record, const Model& model);
[[nodiscard]] Expression read_expression(const Slot& slot, std::int64_t sample);

}  // namespace mien::compiler::catalog
