#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mien/diagnostic.hpp"
#include "mien/state.hpp"

namespace mien::test {

struct ConditionOutcome {
  /// Empty if it does not compile.
  std::optional<Answer> answer;
  std::vector<Diagnostic> diagnostics;
};

/// Compiles one line and evaluates it in the world that setting.cpp describes.
ConditionOutcome try_condition(std::string_view text);

}  // namespace mien::test
