#pragma once

#include <cstddef>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// To MessageFormat, an apostrophe before a brace opens a quotation. That is how `'{'` is a brace,
/// but it also swallows the argument of `l'{target}` and the end of `other {un po'}`. This reports
/// the second kind, and returns their places in ascending order, to be read as plain apostrophes.
[[nodiscard]] std::vector<std::size_t> check_apostrophes(const yaml::Node& scalar, Report& report);

}  // namespace mien::compiler::catalog
