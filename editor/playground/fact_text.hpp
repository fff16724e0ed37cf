#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compiler/core/types.hpp"
#include "mien/value.hpp"

namespace mien::editor {

/// As a designer would type it: `true`, `2.5`, a bare text, `1, 0, 3`, or nothing for none.
[[nodiscard]] std::string fact_text(const Value& value);

/// Nothing for a text that is no such value. A text value points into `text`.
[[nodiscard]] std::optional<Value> fact_value(std::string_view text,
                                              compiler::catalog::TypeKind type);

}  // namespace mien::editor
