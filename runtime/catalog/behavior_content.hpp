#pragma once

#include "behavior_generated.h"
#include "runtime/catalog/content.hpp"

namespace mien::detail {

/// Null for a blob that has none.
[[nodiscard]] inline const blob::Behavior* behavior_in(const blob::Catalog& catalog) {
  return catalog.behavior() != nullptr ? blob::GetBehavior(catalog.behavior()->Data()) : nullptr;
}

[[nodiscard]] inline const blob::Behavior* behavior_in(const Catalog& catalog) {
  return behavior_in(content(catalog));
}

}  // namespace mien::detail
