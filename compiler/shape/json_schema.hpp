#pragma once

#include <string>
#include <string_view>

#include "compiler/shape/shape.hpp"

namespace mien::compiler {

/// A JSON Schema (draft 7) for files whose top level has this shape.
[[nodiscard]] std::string json_schema(const Shape& root, std::string_view title);

}  // namespace mien::compiler
