#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>

#include "mien/diagnostic.hpp"

namespace mien::editor::ui {

struct Palette {
  ImU32 window;
  ImU32 pane;
  /// Cards and headers on a pane.
  ImU32 raised;
  /// The inside of a field, a ruler or a plot.
  ImU32 sunken;
  ImU32 border;
  ImU32 text;
  ImU32 muted;
  ImU32 accent;
  ImU32 error;
  ImU32 warning;
  ImU32 success;
};

[[nodiscard]] const Palette& palette();
[[nodiscard]] ImU32 color_of(Severity severity);
/// Fills for bands, lowest first, on which Palette::text is readable. None is near the error color.
[[nodiscard]] ImU32 band_color(std::size_t position);
/// Lines of a plot.
[[nodiscard]] ImU32 series_color(std::size_t index);
[[nodiscard]] ImU32 faded(ImU32 color, float opacity);

/// Multiples of the body font's size, in pixels. Every length is in these, so that all of them
/// follow the display's scale.
[[nodiscard]] float em(float count = 1);

enum class Font : std::uint8_t { body, strong, heading, small, mono };

class FontScope {
 public:
  explicit FontScope(Font font);
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
  ~FontScope();

 private:
  Font outer_;
};

/// Sets ImGui's style for the present size of em().
void apply_theme();

}  // namespace mien::editor::ui
