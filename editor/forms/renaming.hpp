#pragma once

#include <string>

#include "editor/forms/workspace.hpp"

namespace mien::editor {

/// The change that renames a thing or a part. The caller applies it, and the offer below follows.
[[nodiscard]] Change renaming_of(const Address& thing, std::string name, Workspace& workspace);

/// Once something that saves name has been renamed, asks whether they should carry over. Call it in
/// each frame before any panel is drawn.
void offer_former_name(Workspace& workspace);

}  // namespace mien::editor
