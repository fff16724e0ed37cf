#pragma once

#include <imgui.h>

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "editor/ui/fonts.hpp"
#include "editor/ui/shaping.hpp"

namespace mien::editor::ui {

struct PlacedLetter {
  Letter letter;
  Glyph glyph;
  float x = 0;
};

struct TextRow {
  /// From left to right.
  std::vector<PlacedLetter> letters;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Where it starts: above 0 for a wrapped row that is set against the right edge.
  float left = 0;
  float width = 0;
  bool right_to_left = false;

  /// Of a cursor before the byte at `offset`.
  [[nodiscard]] float x_of(std::size_t offset) const;
  [[nodiscard]] std::size_t offset_near(float x) const;
};

/// One row at least.
using TextLayout = std::vector<TextRow>;

struct LayoutOptions {
  /// Else it is one row, in which a line end shows as a space.
  bool multiline = false;
  float wrap_width = FLT_MAX;
  Direction direction = Direction::of_first_letter;
};

/// In the current FontScope and LanguageScope. It is cached, and good for this frame only.
[[nodiscard]] std::shared_ptr<const TextLayout> lay_out(std::string_view text,
                                                        const LayoutOptions& options = {});
void forget_layouts();
/// From the top of one row to that of the next.
[[nodiscard]] float row_pitch();

/// `colors` has one for each byte of the text, or one for all.
void draw_row(ImDrawList& list, ImVec2 at, const TextRow& row, std::span<const ImU32> colors);

struct Stretch {
  float left = 0;
  float right = 0;
};

/// Where the bytes from `begin` to `end` lie. Mixed directions can part them.
[[nodiscard]] std::vector<Stretch> stretches_of(const TextRow& row, std::size_t begin,
                                                std::size_t end);

}  // namespace mien::editor::ui
