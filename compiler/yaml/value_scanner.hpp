#pragma once

#include <vector>

#include "compiler/yaml/token_writer.hpp"

namespace mien::compiler::yaml {

/// Outlines one value outside brackets, with all that is in it: a scalar, an alias, `[ ]` or `{ }`.
/// `levels` lie around it. Only a comment is left on its last line.
void scan_value(TokenWriter& writer, const std::vector<Level>& levels);

}  // namespace mien::compiler::yaml
