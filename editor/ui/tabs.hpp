#pragma once

namespace mien::editor::ui {

/// The line under a row of tabs that starts at the cursor.
void tab_rule();
/// True when it is clicked.
bool tab(const char* label, const char* help, bool in_front);

}  // namespace mien::editor::ui
