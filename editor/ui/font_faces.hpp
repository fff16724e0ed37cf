#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "editor/ui/theme.hpp"

namespace mien::editor::ui {

/// Whose shapes Han characters take.
enum class HanStyle : std::uint8_t { users, japanese, korean, simplified, traditional, hong_kong };

/// Takes a language tag, or the name of a locale.
[[nodiscard]] HanStyle han_of(std::string_view language);

/// An installed face that ImGui can draw. It lasts as long as the program.
struct Face {
  std::string family;
  std::span<const std::byte> file;
  /// Its place in a collection.
  int index = 0;
  /// From descent to ascent, in ems. This is what ImGui calls a font's size.
  float height = 1;
  float ascent = 1;
};

/// The best face that has the character; null if none has.
[[nodiscard]] const Face* face_for(char32_t code, Font font, HanStyle han);

}  // namespace mien::editor::ui
