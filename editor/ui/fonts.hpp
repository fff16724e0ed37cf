#pragma once

#include <imgui.h>

#include "editor/ui/font_faces.hpp"
#include "editor/ui/theme.hpp"

namespace mien::editor::ui {

struct Glyph {
  /// Null if it can't be drawn, or not yet.
  ImFont* font = nullptr;
  float size = 0;
  /// How far below the line's top its font must be set, to share the baseline.
  float drop = 0;
  float advance = 0;
  /// No font has it, so a box stands for it.
  bool missing = false;
};

/// In the current FontScope and LanguageScope. A new glyph is blank until the next frame.
[[nodiscard]] Glyph glyph_of(char32_t code);
[[nodiscard]] Font current_font();
[[nodiscard]] HanStyle current_han();

[[nodiscard]] bool fonts_are_awaited();
/// Between frames, loads what was asked for. Returns true if earlier Glyphs are now void.
bool update_fonts(float scale, float density);
void forget_fonts();

}  // namespace mien::editor::ui
