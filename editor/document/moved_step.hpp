#pragma once

#include <vector>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// Has addresses of steps follow an edit. One goes to the step of its thing that reads as it did,
/// or stays where a step has been changed in place. The others are dropped.
void follow_steps(std::vector<Address>& steps, const Snapshot& before, const Snapshot& after);

}  // namespace mien::editor
