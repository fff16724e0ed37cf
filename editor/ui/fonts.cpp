#include "editor/ui/fonts.hpp"

#include <array>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "compiler/text/characters.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::array every_font{Font::body, Font::strong, Font::heading, Font::small, Font::mono};
constexpr std::array line_heights{16.0F, 16.0F, 21.0F, 14.0F, 17.0F};

/// What ImGui's own labels may use besides ASCII.
constexpr std::u32string_view label_signs = U"°±·×–—‘’“”•…‹›←↑→↓−≈≤≥\uFFFD";

/// A rebuild takes about 40 µs a glyph, so above this many those out of use are dropped.
constexpr std::size_t most_idle_glyphs = 600;

struct GlyphUse {
  bool loaded = false;
  bool asked_since_build = true;
};

/// One face at one size.
struct Cut {
  ImFont* font = nullptr;
  float size = 0;
  std::map<char32_t, GlyphUse> glyphs;
  std::vector<ImWchar> ranges;
};

struct Atlas {
  float scale = 1;
  float density = 0;
  bool awaited = true;
  std::map<std::pair<Font, const Face*>, Cut> cuts;
  Font font = Font::body;
  HanStyle han = HanStyle::users;
};

Atlas fonts_in_use;

float line_height_of(Font font) {
  return std::round(line_heights[static_cast<std::size_t>(font)] * fonts_in_use.scale);
}

/// Null on a machine with no fonts, where ImGui's built-in one serves.
const Face* main_face(Font font) {
  static const auto faces = [] {
    std::array<const Face*, every_font.size()> found{};
    for (const Font each : every_font) {
      found[static_cast<std::size_t>(each)] = face_for('a', each, HanStyle::users);
    }
    return found;
  }();
  return faces[static_cast<std::size_t>(font)];
}

Cut& main_cut(Font font) {
  return fonts_in_use.cuts[{font, main_face(font)}];
}

float baseline_of(const Face* face, float size) {
  return face == nullptr ? size : std::ceil(size * face->ascent / face->height);
}

void load_cut(Cut& cut, Font font, const Face* face) {
  ImFontConfig config;
  cut.size = config.SizePixels = line_height_of(font);
  if (face == nullptr) {
    cut.font = ImGui::GetIO().Fonts->AddFontDefault(&config);
    return;
  }
  if (const Face* main = main_face(font)) {
    cut.size = config.SizePixels = std::round(cut.size * face->height / main->height);
  }
  // Before 1.92, ImGui needs one of a few fallback characters, or else any glyph at all.
  cut.ranges = {' ', ' '};
  for (const auto& [code, use] : cut.glyphs) {
    cut.ranges.insert(cut.ranges.end(), 2, static_cast<ImWchar>(code));
  }
  cut.ranges.push_back(0);
  config.GlyphRanges = cut.ranges.data();
  config.FontData = const_cast<std::byte*>(face->file.data());
  config.FontDataSize = static_cast<int>(face->file.size());
  config.FontNo = static_cast<decltype(config.FontNo)>(face->index);
  // Light text on a dark ground looks thinner than it is.
  config.RasterizerMultiply = 1.15F;
  cut.font = imgui::add_font(config, fonts_in_use.density);
}

void drop_idle_glyphs() {
  const auto is_idle = [](const auto& glyph) { return !glyph.second.asked_since_build; };
  std::size_t idle = 0;
  for (const auto& [key, cut] : fonts_in_use.cuts) {
    for (const auto& glyph : cut.glyphs) idle += is_idle(glyph) ? 1U : 0U;
  }
  if (idle <= most_idle_glyphs) return;
  for (auto& [key, cut] : fonts_in_use.cuts) std::erase_if(cut.glyphs, is_idle);
  std::erase_if(fonts_in_use.cuts, [](const auto& cut) { return cut.second.glyphs.empty(); });
}

void ask_for_label_glyphs() {
  for (const Font font : every_font) {
    auto& glyphs = main_cut(font).glyphs;
    for (char32_t code = ' '; code <= '~'; ++code) glyphs[code].asked_since_build = true;
    for (const char32_t code : label_signs) {
      if (face_for(code, font, HanStyle::users) == main_face(font)) {
        glyphs[code].asked_since_build = true;
      }
    }
  }
}

}  // namespace

Glyph glyph_of(char32_t code) {
  const Font font = fonts_in_use.font;
  const float line = line_height_of(font);
  const bool ascii = code < 0x80;
  const Face* face = main_face(font);
  if (!ascii)
    face = code > IM_UNICODE_CODEPOINT_MAX ? nullptr : face_for(code, font, current_han());
  if (compiler::is_control(code) || (face == nullptr && !ascii)) {
    return {.advance = std::round(line * 0.7F), .missing = true};
  }

  Cut& cut = fonts_in_use.cuts[{font, face}];
  GlyphUse& use = cut.glyphs[code];
  use.asked_since_build = true;
  if (cut.font == nullptr || !(use.loaded || imgui::loads_glyphs_itself)) {
    fonts_in_use.awaited = true;
    return {.advance = line * 0.7F};
  }
  std::string bytes;
  compiler::append_utf8(bytes, code);
  return {.font = cut.font,
          .size = cut.size,
          .drop = baseline_of(main_face(font), line) - baseline_of(face, cut.size),
          .advance = cut.font->CalcTextSizeA(cut.size, FLT_MAX, 0, bytes.c_str()).x};
}

Font current_font() {
  return fonts_in_use.font;
}

HanStyle current_han() {
  return fonts_in_use.han;
}

bool fonts_are_awaited() {
  return fonts_in_use.awaited;
}

bool update_fonts(float scale, float density) {
  Atlas& atlas = fonts_in_use;
  const bool resized = scale != atlas.scale || density != atlas.density;
  if (!resized && !atlas.awaited) return false;
  atlas.scale = scale;
  atlas.density = density;
  atlas.awaited = false;

  ImGuiIO& io = ImGui::GetIO();
  ask_for_label_glyphs();
  const bool from_nothing = resized || !imgui::loads_glyphs_itself;
  if (from_nothing) {
    io.Fonts->Clear();
    drop_idle_glyphs();
  }
  for (auto& [key, cut] : atlas.cuts) {
    if (from_nothing || cut.font == nullptr) load_cut(cut, key.first, key.second);
    for (auto& [code, use] : cut.glyphs) use = {.loaded = true, .asked_since_build = false};
  }
  io.FontDefault = main_cut(Font::body).font;
  imgui::build_atlas();
  return true;
}

void forget_fonts() {
  fonts_in_use = {};
}

float em(float count) {
  return count * line_height_of(Font::body);
}

FontScope::FontScope(Font font) : outer_(std::exchange(fonts_in_use.font, font)) {
  imgui::push_font(main_cut(font).font, line_height_of(font));
}

FontScope::~FontScope() {
  ImGui::PopFont();
  fonts_in_use.font = outer_;
}

LanguageScope::LanguageScope(std::string_view language)
    : outer_(static_cast<std::uint8_t>(std::exchange(fonts_in_use.han, han_of(language)))) {}

LanguageScope::~LanguageScope() {
  fonts_in_use.han = static_cast<HanStyle>(outer_);
}

}  // namespace mien::editor::ui
