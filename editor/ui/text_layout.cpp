#include "editor/ui/text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <tuple>

#include "compiler/text/characters.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::size_t most_cached_bytes = 200'000;
/// ImGui reserves room for a whole run before it clips, and its indices have 16 bits.
constexpr std::size_t longest_run = 512;

using LayoutKey = std::tuple<std::string_view, float, Font, HanStyle, bool, Direction>;

struct CachedLayout {
  /// What its key looks at.
  std::unique_ptr<const std::string> text;
  std::shared_ptr<const TextLayout> layout;
};

std::map<LayoutKey, CachedLayout> cached_layouts;
std::size_t cached_bytes = 0;

Glyph glyph_or_blank(char32_t code) {
  if (code == invisible) return {};
  if (code == '\t') return {.advance = 4 * glyph_of(' ').advance};
  if (code == '\n' || code == '\r') return {.advance = glyph_of(' ').advance};
  return glyph_of(code);
}

TextRow placed(const ShapedRow& shaped, std::size_t start, float wrap_width) {
  TextRow row{.begin = start + shaped.begin,
              .end = start + shaped.end,
              .right_to_left = shaped.right_to_left};
  row.letters.reserve(shaped.letters.size());
  for (Letter letter : shaped.letters) {
    letter.begin += static_cast<std::uint32_t>(start);
    letter.end += static_cast<std::uint32_t>(start);
    row.letters.push_back({letter, glyph_or_blank(letter.code), row.width});
    row.width += row.letters.back().glyph.advance;
  }
  if (row.right_to_left && wrap_width < FLT_MAX) {
    row.left = std::floor(wrap_width - row.width);
    for (PlacedLetter& letter : row.letters) letter.x += row.left;
  }
  return row;
}

TextLayout fresh_layout(std::string_view text, const LayoutOptions& options) {
  const Wrap wrap{options.wrap_width, [](char32_t code) { return glyph_or_blank(code).advance; }};
  TextLayout layout;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end =
        options.multiline ? std::min(text.find('\n', start), text.size()) : text.size();
    std::string_view paragraph = text.substr(start, end - start);
    if (end < text.size() && paragraph.ends_with('\r')) paragraph.remove_suffix(1);
    for (const ShapedRow& row :
         shape_paragraph(paragraph, options.direction, wrap.width < FLT_MAX ? &wrap : nullptr)) {
      layout.push_back(placed(row, start, options.wrap_width));
    }
    start = end + 1;
  }
  return layout;
}

float leading_edge(const PlacedLetter& placed) {
  return placed.x + (placed.letter.right_to_left ? placed.glyph.advance : 0);
}

float trailing_edge(const PlacedLetter& placed) {
  return placed.x + (placed.letter.right_to_left ? 0 : placed.glyph.advance);
}

void draw_missing_box(ImDrawList& list, ImVec2 at, float advance, ImU32 color) {
  const float line = ImGui::GetFontSize();
  list.AddRect({std::round(at.x + 1), std::round(at.y + line * 0.18F)},
               {std::round(at.x + advance - 1), std::round(at.y + line * 0.88F)},
               faded(color, 0.7F), line * 0.1F);
}

}  // namespace

float TextRow::x_of(std::size_t offset) const {
  float x = left;
  for (const PlacedLetter& each : letters) {
    if (each.letter.begin <= offset && offset < each.letter.end) return leading_edge(each);
    if (each.letter.end == end) x = trailing_edge(each);
  }
  return x;
}

std::size_t TextRow::offset_near(float x) const {
  std::size_t offset = end;
  float nearest = std::abs(x - x_of(end));
  for (const PlacedLetter& each : letters) {
    const float distance = std::abs(x - leading_edge(each));
    if (distance < nearest && each.glyph.advance > 0) {
      nearest = distance;
      offset = each.letter.begin;
    }
  }
  return offset;
}

std::shared_ptr<const TextLayout> lay_out(std::string_view text, const LayoutOptions& options) {
  LayoutKey key{text,          options.wrap_width, current_font(),
                current_han(), options.multiline,  options.direction};
  if (const auto found = cached_layouts.find(key); found != cached_layouts.end()) {
    return found->second.layout;
  }
  // A huge text counts for less, or it would push itself out in every frame.
  if (cached_bytes > most_cached_bytes) forget_layouts();
  cached_bytes += std::min(text.size() + 1, most_cached_bytes / 4);
  auto layout = std::make_shared<const TextLayout>(fresh_layout(text, options));
  auto kept = std::make_unique<const std::string>(text);
  std::get<std::string_view>(key) = *kept;
  cached_layouts.emplace(key, CachedLayout{std::move(kept), layout});
  return layout;
}

float row_pitch() {
  return std::round(ImGui::GetFontSize() * 1.18F);
}

void forget_layouts() {
  cached_layouts.clear();
  cached_bytes = 0;
}

void draw_row(ImDrawList& list, ImVec2 at, const TextRow& row, std::span<const ImU32> colors) {
  const ImVec2 clip_min = list.GetClipRectMin();
  const ImVec2 clip_max = list.GetClipRectMax();
  const float line = ImGui::GetFontSize();
  if (at.y > clip_max.y || at.y + line < clip_min.y) return;
  at = {std::round(at.x), std::round(at.y)};

  const auto color_at = [&](const PlacedLetter& each) {
    return colors[std::min<std::size_t>(each.letter.begin, colors.size() - 1)];
  };
  auto next = std::partition_point(row.letters.begin(), row.letters.end(), [&](const auto& each) {
    return at.x + each.x + 2 * line < clip_min.x;
  });
  std::string run;
  while (next != row.letters.end() && at.x + next->x <= clip_max.x) {
    const PlacedLetter& first = *next;
    const ImU32 color = faded(color_at(first), ImGui::GetStyle().Alpha);
    const ImVec2 from{std::round(at.x + first.x), at.y + first.glyph.drop};
    if (first.glyph.font == nullptr) {
      if (first.glyph.missing) draw_missing_box(list, from, first.glyph.advance, color);
      ++next;
      continue;
    }
    run.clear();
    for (; next != row.letters.end() && next->glyph.font == first.glyph.font &&
           color_at(*next) == color_at(first) && run.size() < longest_run;
         ++next) {
      compiler::append_utf8(run, next->letter.code);
    }
    list.AddText(first.glyph.font, first.glyph.size, from, color, run.c_str());
  }
}

std::vector<Stretch> stretches_of(const TextRow& row, std::size_t begin, std::size_t end) {
  std::vector<Stretch> stretches;
  bool inside = false;
  for (const PlacedLetter& each : row.letters) {
    const bool was_inside = inside;
    inside = each.letter.begin >= begin && each.letter.begin < end;
    if (inside && !was_inside) stretches.push_back({each.x, each.x});
    if (inside) stretches.back().right = each.x + each.glyph.advance;
  }
  return stretches;
}

}  // namespace mien::editor::ui
