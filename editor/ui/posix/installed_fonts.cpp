#include "editor/ui/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <cstdlib>
#include <memory>

namespace mien::editor::ui {
namespace {

bool pattern_has(const FcPattern* font, char32_t code) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, code) == FcTrue;
}

FontFile file_of_pattern(const FcPattern* font) {
  FcChar8* name = nullptr;
  int index = 0;
  if (FcPatternGetString(font, FC_FILE, 0, &name) != FcResultMatch) return {};
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  // The upper bits name an instance of a variable font, of which ImGui draws only the default.
  return {reinterpret_cast<const char*>(name), index & 0xFFFF};
}

}  // namespace

std::vector<InstalledFont> ranked_fonts(std::span<const char* const> families, const char* language,
                                        bool semibold) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wish(FcPatternCreate(), FcPatternDestroy);
  for (const char* family : families) {
    FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
  }
  FcPatternAddString(wish.get(), FC_LANG, reinterpret_cast<const FcChar8*>(language));
  FcPatternAddInteger(wish.get(), FC_WEIGHT, semibold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR);
  FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
  FcDefaultSubstitute(wish.get());
  FcResult result = FcResultMatch;
  FcFontSet* sorted = FcFontSort(nullptr, wish.get(), FcFalse, nullptr, &result);
  if (sorted == nullptr) return {};

  const std::shared_ptr<FcFontSet> set(sorted, FcFontSetDestroy);
  std::vector<InstalledFont> fonts;
  for (const FcPattern* each : std::span(set->fonts, static_cast<std::size_t>(set->nfont))) {
    const std::shared_ptr<const FcPattern> font(set, each);
    fonts.push_back({[font](char32_t code) { return pattern_has(font.get(), code); },
                     [font] { return file_of_pattern(font.get()); }});
  }
  return fonts;
}

std::string language_of_user() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

}  // namespace mien::editor::ui
