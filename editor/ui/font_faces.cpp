#include "editor/ui/font_faces.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "compiler/text/characters.hpp"
#include "editor/ui/installed_fonts.hpp"
#include "mien/mapped_file.hpp"

namespace mien::editor::ui {
namespace {

template <auto destroy>
struct Destroy {
  void operator()(auto* object) const { destroy(object); }
};

struct HanFonts {
  const char* language;
  /// The last is Windows' own.
  std::array<const char*, 4> families;
};

/// In the order of HanStyle. Each face of Noto Sans CJK claims all these languages, so it is named.
constexpr std::array<HanFonts, 6> han_fonts{{
    {"en", {"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "Yu Gothic UI"}},
    {"ja", {"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "Yu Gothic UI"}},
    {"ko", {"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans KR", "Malgun Gothic"}},
    {"zh-cn", {"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans CN", "Microsoft YaHei UI"}},
    {"zh-tw", {"Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TW", "Microsoft JhengHei UI"}},
    {"zh-hk", {"Noto Sans CJK HK", "Noto Sans HK", "Source Han Sans HK", "Microsoft JhengHei UI"}},
}};

std::vector<const char*> families_for(Font font, const HanFonts& han) {
  std::vector<const char*> families;
  if (font == Font::mono) {
    families = {"JetBrains Mono", "DejaVu Sans Mono", "Menlo",
                "Consolas",       "Liberation Mono",  "Source Code Pro"};
  } else {
    families = {"Inter", "Noto Sans", "Segoe UI", "Helvetica Neue"};
  }
  for (const char* family : {"Noto Sans Arabic", "Noto Sans Hebrew"}) {
    if (font != Font::mono) families.push_back(family);
  }
  families.insert(families.end(), han.families.begin(), han.families.end());
  families.push_back(font == Font::mono ? "monospace" : "sans-serif");
  // Where the system knows neither of those names, what is left would come in no useful order.
  for (const char* family :
       {"Segoe UI", "Segoe UI Symbol", "Microsoft YaHei UI", "Malgun Gothic"}) {
    families.push_back(family);
  }
  return families;
}

bool has_table(FT_Face face, FT_ULong tag) {
  FT_ULong length = 0;
  return FT_Load_Sfnt_Table(face, tag, 0, nullptr, &length) == 0;
}

/// ImGui aborts on a font with no plain outlines: color emoji, bitmaps, Type 1, WOFF and CFF2.
std::optional<Face> drawable_face(std::span<const std::byte> file, int index) {
  FT_Library opened_library = nullptr;
  if (file.empty() || file[0] == std::byte{'w'} || FT_Init_FreeType(&opened_library) != 0)
    return {};
  const std::unique_ptr<FT_LibraryRec_, Destroy<FT_Done_FreeType>> library(opened_library);
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(file.data()),
                         static_cast<FT_Long>(file.size()), index, &face) != 0) {
    return {};
  }
  const auto* lines = static_cast<const TT_HoriHeader*>(FT_Get_Sfnt_Table(face, FT_SFNT_HHEA));
  if (lines == nullptr || lines->Ascender <= lines->Descender || FT_HAS_COLOR(face) ||
      face->charmap == nullptr || !(has_table(face, TTAG_glyf) || has_table(face, TTAG_CFF))) {
    return {};
  }
  const auto unit = static_cast<float>(face->units_per_EM);
  return Face{face->family_name == nullptr ? "" : face->family_name, file, index,
              static_cast<float>(lines->Ascender - lines->Descender) / unit,
              static_cast<float>(lines->Ascender) / unit};
}

const Face* face_of(const FontFile& font) {
  struct Opened {
    MappedFile file;
    std::optional<Face> face;
  };
  static std::map<std::pair<std::string, int>, Opened> faces;

  const auto [entry, is_new] = faces.try_emplace({font.path, font.index});
  Opened& opened = entry->second;
  if (is_new) {
    if (auto file = MappedFile::open(font.path.c_str())) opened.file = std::move(*file);
    opened.face = drawable_face(opened.file.bytes(), font.index);
  }
  return opened.face ? &*opened.face : nullptr;
}

const Face* first_face_with(char32_t code, std::span<const InstalledFont> ranking) {
  for (const InstalledFont& font : ranking) {
    if (!font.has(code)) continue;
    if (const Face* face = face_of(font.file())) return face;
  }
  return nullptr;
}

}  // namespace

HanStyle han_of(std::string_view language) {
  std::string tag = compiler::ascii_lower(language.substr(0, language.find_first_of(".@"))) + "-";
  std::replace(tag.begin(), tag.end(), '_', '-');
  const auto has = [&](std::string_view part) { return tag.find(part) != std::string::npos; };
  if (tag.starts_with("ja-")) return HanStyle::japanese;
  if (tag.starts_with("ko-")) return HanStyle::korean;
  if (!tag.starts_with("zh-") && !tag.starts_with("yue-")) return HanStyle::users;
  if (has("-hans-")) return HanStyle::simplified;
  if (has("-hk-") || has("-mo-") || tag.starts_with("yue-")) return HanStyle::hong_kong;
  return has("-hant-") || has("-tw-") ? HanStyle::traditional : HanStyle::simplified;
}

const Face* face_for(char32_t code, Font font, HanStyle han) {
  struct Search {
    std::vector<InstalledFont> ranking;
    std::map<char32_t, const Face*> found;
  };
  static std::map<std::pair<Font, HanStyle>, Search> searches;
  static const HanStyle users = han_of(language_of_user());

  if (font == Font::small) font = Font::body;
  if (font == Font::heading) font = Font::strong;
  if (han == HanStyle::users) han = users;
  const auto [entry, is_new] = searches.try_emplace({font, han});
  Search& search = entry->second;
  if (is_new) {
    const HanFonts& chosen = han_fonts[static_cast<std::size_t>(han)];
    search.ranking =
        ranked_fonts(families_for(font, chosen), chosen.language, font == Font::strong);
  }
  const auto [found, is_unknown] = search.found.try_emplace(code);
  if (is_unknown) found->second = first_face_with(code, search.ranking);
  return found->second;
}

}  // namespace mien::editor::ui
