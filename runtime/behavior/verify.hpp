#pragma once

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/verify.hpp"

namespace mien::detail {

/// The rest of the catalog has been verified.
[[nodiscard]] bool valid_behavior(const blob::Catalog& catalog);

/// Behavior's expressions, operands, steps and routines. Its other tables are aligned.
[[nodiscard]] bool valid_routines(const blob::Catalog& catalog, const blob::Behavior& tables);

/// An optional number of something.
[[nodiscard]] inline bool is_optional(std::uint32_t number, std::uint32_t count) {
  return number == nothing || number < count;
}

}  // namespace mien::detail
