#pragma once

#include <memory>
#include <string_view>

#include "compiler/shape/slot.hpp"

// Conditions that a catalog holds. In them a bare axis or fact is the character's own, and `target`
// is whom it talks to.

namespace mien::blob {
struct Slice;
}

namespace mien::compiler::conditions {
struct Condition;
}

namespace mien::compiler::catalog {

struct Model;
struct Tables;

struct StoredCondition {
  Read<std::string_view> text;
  /// Set by check_condition(), unless it is left out or at fault.
  std::shared_ptr<const conditions::Condition> compiled;

  /// It is written, or the compiler has made it.
  [[nodiscard]] bool exists() const { return text.node != nullptr || compiled != nullptr; }
  /// After check_condition(): it is written, and at fault.
  [[nodiscard]] bool is_broken() const { return text.node != nullptr && compiled == nullptr; }
};

/// Reads a slot of `condition_shape`, from keys/types.hpp.
[[nodiscard]] inline StoredCondition read_condition(const Slot& slot) {
  return {slot.text()};
}

/// Compiles it, once all names are declared, and records the names that it uses.
void check_condition(StoredCondition& condition, Model& model, Report& report);

/// A run of Catalog.code. It is empty for a condition that is left out, and a broken one is never
/// true.
[[nodiscard]] blob::Slice emit_condition(const StoredCondition& condition, Tables& tables);

}  // namespace mien::compiler::catalog
