#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

// The system's list of fonts. posix/ asks fontconfig, and windows/ DirectWrite.

namespace mien::editor::ui {

struct FontFile {
  /// Empty if the font is in no file.
  std::string path;
  /// The face's place in a collection.
  int index = 0;
};

struct InstalledFont {
  std::function<bool(char32_t)> has;
  std::function<FontFile()> file;
};

/// Every installed font, the best first: those of `families` in their order, and then the others.
/// `language` is a tag in lower case.
[[nodiscard]] std::vector<InstalledFont> ranked_fonts(std::span<const char* const> families,
                                                      const char* language, bool semibold);

/// A language tag, or the name of a locale. Empty if none is set.
[[nodiscard]] std::string language_of_user();

}  // namespace mien::editor::ui
