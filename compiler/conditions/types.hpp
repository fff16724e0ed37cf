#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "compiler/conditions/scope.hpp"

namespace mien::compiler::conditions {

/// What an operator gives for these inputs, or nothing if it does not take them.
[[nodiscard]] std::optional<ValueType> result_type(blob::Op op, std::span<const ValueType> inputs);

/// Says why result_type() gave nothing.
[[nodiscard]] Fault type_fault(const Operation& operation, std::span<const ValueType> inputs);

[[nodiscard]] bool is_comparison(blob::Op op);

/// With its article.
[[nodiscard]] std::string_view noun(ValueType type);

}  // namespace mien::compiler::conditions
