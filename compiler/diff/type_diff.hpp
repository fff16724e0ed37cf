#pragma once

#include "compiler/diff/update.hpp"

namespace mien::compiler::diff {

/// False, and reported, if the new type does not take the values of the old. Ranges and choices
/// are left to the caller.
bool compare_types(std::string_view what, const blob::Typed& was, const blob::Typed& is,
                   Update& update);

/// Saves hold arguments by the names of their parameters.
void compare_params(const Thing& owner, const blob::Slice& was, const blob::Slice& is,
                    Update& update);

}  // namespace mien::compiler::diff
