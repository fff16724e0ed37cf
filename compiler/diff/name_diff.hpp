#pragma once

#include "compiler/diff/update.hpp"

namespace mien::compiler::diff {

/// Saves can hold something of this thing of the release.
[[nodiscard]] bool is_saved(const Release& release, const Thing& thing);

/// What is gone, renamed or merged, and the former names that are no longer listed.
void compare_names(Update& update);

}  // namespace mien::compiler::diff
