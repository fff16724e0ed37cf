#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/types.hpp"
#include "playtest/stage/values.hpp"

namespace mien::editor {

/// As a designer would type it: `true`, `2.5`, a bare text, `1, 0, 3`, or nothing for none.
/// Numbers are rounded to four decimals, or below 1 to six.
[[nodiscard]] std::string fact_text(const Value& value);

/// Nothing for a text that is no such value. A text is put in NFC, as a scenario's are.
[[nodiscard]] std::optional<playtest::OwnedValue> fact_value(std::string_view text,
                                                             compiler::catalog::TypeKind type);

struct TypedArgument {
  std::string name;
  /// As fact_text() spells it.
  std::string text;
  compiler::catalog::TypeKind type{};
};

/// One with no text is left out. Nothing if any other is no value of its type.
[[nodiscard]] std::optional<playtest::OwnedArguments> argument_values(
    const std::vector<TypedArgument>& typed);

}  // namespace mien::editor
