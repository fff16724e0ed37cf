#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

// Turns UTF-8 into what is drawn, with no knowledge of fonts. Offsets are in bytes.

namespace mien::editor::ui {

/// Stands for what takes no room, such as a joiner or the second half of a ligature.
inline constexpr char32_t invisible = 0x200B;

struct Letter {
  /// What to draw: the joined form of an Arabic letter, a mirrored bracket.
  char32_t code = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool right_to_left = false;
};

struct ShapedRow {
  /// From left to right.
  std::vector<Letter> letters;
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Of its paragraph.
  bool right_to_left = false;
};

enum class Direction : std::uint8_t { of_first_letter, left_to_right };

struct Wrap {
  float width = 0;
  std::function<float(char32_t)> advance;
};

/// Gives one row at least, and only one without `wrap`.
[[nodiscard]] std::vector<ShapedRow> shape_paragraph(std::string_view text, Direction direction,
                                                     const Wrap* wrap = nullptr);

/// The neighboring places for a cursor, which passes an accented letter or an emoji in one step.
[[nodiscard]] std::size_t next_grapheme(std::string_view text, std::size_t at);
[[nodiscard]] std::size_t previous_grapheme(std::string_view text, std::size_t at);
/// `at` itself, unless it is inside a grapheme.
[[nodiscard]] std::size_t grapheme_start(std::string_view text, std::size_t at);

[[nodiscard]] bool is_word_character(char32_t code);

}  // namespace mien::editor::ui
