#include <algorithm>
#include <cmath>
#include <string>

#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/text_layout.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr double tooltip_delay_seconds = 0.45;

ImU32 or_text_color(ImU32 color) {
  if (color != 0) return color;
  return ImGui::ColorConvertFloat4ToU32(ImGui::GetStyleColorVec4(ImGuiCol_Text));
}

float height_of_rows(std::size_t count) {
  return static_cast<float>(count - 1) * row_pitch() + ImGui::GetFontSize();
}

float widest_row(const TextLayout& layout) {
  float width = 0;
  for (const TextRow& row : layout) width = std::max(width, row.left + row.width);
  return std::ceil(width);
}

/// Cuts the end in reading order, wherever that is drawn.
std::string shortened(std::string_view content, const TextRow& row, float width) {
  std::vector<PlacedLetter> letters = row.letters;
  std::sort(letters.begin(), letters.end(),
            [](const auto& a, const auto& b) { return a.letter.begin < b.letter.begin; });
  float room = width - text_width(ellipsis);
  std::size_t end = 0;
  for (const PlacedLetter& each : letters) {
    room -= each.glyph.advance;
    if (room < 0) break;
    if (each.letter.code != ' ') end = each.letter.end;
  }
  return std::string(content.substr(0, grapheme_start(content, end))).append(ellipsis);
}

void text_item(std::string_view content, ImU32 color, float wrap_width) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (window.SkipItems) return;
  const auto layout = lay_out(content, {.multiline = true, .wrap_width = wrap_width});
  const ImVec2 size{std::min(widest_row(*layout), wrap_width), height_of_rows(layout->size())};
  ImVec2 at{window.DC.CursorPos.x, window.DC.CursorPos.y + window.DC.CurrLineTextBaseOffset};
  ImGui::ItemSize(size, 0);
  if (!ImGui::ItemAdd({at, {at.x + size.x, at.y + size.y}}, 0)) return;
  color = or_text_color(color);
  for (const TextRow& row : *layout) {
    draw_row(*window.DrawList, at, row, {&color, 1});
    at.y += row_pitch();
  }
}

/// Many items have no id, so the one under the pointer is known by its place.
bool has_rested_on_last_item() {
  static ImVec2 corner;
  static int last_frame = 0;
  static double since = 0;
  const ImVec2 now = ImGui::GetItemRectMin();
  const int frames_passed = ImGui::GetFrameCount() - last_frame;
  if (frames_passed < 0 || frames_passed > 1 || now.x != corner.x || now.y != corner.y) {
    // Of two hovered items, such as a row and a button on it, the first keeps the frame.
    if (frames_passed == 0) return false;
    since = ImGui::GetTime();
  }
  corner = now;
  last_frame = ImGui::GetFrameCount();
  const double wait = since + tooltip_delay_seconds - ImGui::GetTime();
  if (wait > 0) draw_again_in(wait);
  return wait <= 0;
}

}  // namespace

void text(std::string_view content, ImU32 color) {
  text_item(content, color, FLT_MAX);
}

void wrapped(std::string_view content, ImU32 color) {
  const float wrap_at = ImGui::GetCurrentWindow()->DC.TextWrapPos;
  const float width = wrap_at > 0 ? wrap_at - ImGui::GetCursorPosX()  //
                                  : ImGui::GetContentRegionAvail().x;
  text_item(content, color, std::max(width, em(2)));
}

void heading(std::string_view content) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (window.DC.CursorPos.y > window.DC.CursorStartPos.y && window.DC.CurrLineSize.y == 0) {
    ImGui::Dummy({0, em(0.25F)});
  }
  const FontScope font(Font::heading);
  text(content);
}

void badge(std::string_view content, ImU32 color) {
  if (color == 0) color = palette().muted;
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  if (window.SkipItems) return;
  const float height = ImGui::GetFontSize();
  const FontScope font(Font::small);
  const float padding = std::round(em(0.4F));
  const ImVec2 size{text_width(content) + 2 * padding, height};
  const ImVec2 at{window.DC.CursorPos.x, window.DC.CursorPos.y + window.DC.CurrLineTextBaseOffset};
  ImGui::ItemSize(size, 0);
  if (!ImGui::ItemAdd({at, {at.x + size.x, at.y + size.y}}, 0)) return;
  window.DrawList->AddRectFilled({at.x, at.y - 1}, {at.x + size.x, at.y + size.y + 1},
                                 ImGui::GetColorU32(faded(color, 0.16F)), height);
  draw_text(*window.DrawList, {at.x + padding, at.y + (height - ImGui::GetFontSize()) / 2}, color,
            content);
}

void draw_text(ImDrawList& list, ImVec2 at, ImU32 color, std::string_view content,
               float max_width) {
  auto layout = lay_out(content);
  if (layout->front().width > max_width + 0.5F) {
    if (max_width < text_width(ellipsis)) return;
    layout = lay_out(shortened(content, layout->front(), max_width));
  }
  color = or_text_color(color);
  draw_row(list, at, layout->front(), {&color, 1});
}

float text_width(std::string_view content) {
  return widest_row(*lay_out(content));
}

float draw_wrapped(ImDrawList& list, ImVec2 at, ImU32 color, std::string_view content, float width,
                   float max_height) {
  const auto layout = lay_out(content, {.multiline = true, .wrap_width = width});
  color = or_text_color(color);
  for (std::size_t i = 0; i < layout->size(); ++i, at.y += row_pitch()) {
    const TextRow& row = (*layout)[i];
    if (i + 1 < layout->size() && height_of_rows(i + 2) > max_height) {
      const std::string_view last = content.substr(row.begin, row.end - row.begin);
      const std::string cut = shortened(last, lay_out(last)->front(), width);
      if (row.right_to_left) at.x += width - text_width(cut);
      draw_text(list, at, color, cut);
      return height_of_rows(i + 1);
    }
    draw_row(list, at, row, {&color, 1});
  }
  return height_of_rows(layout->size());
}

float wrapped_height(std::string_view content, float width) {
  return height_of_rows(lay_out(content, {.multiline = true, .wrap_width = width})->size());
}

void tooltip(std::string_view content) {
  if (content.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  // Whoever has clicked here is looking at the result, which a tooltip would cover.
  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 clicked = io.MouseClickedPos[ImGuiMouseButton_Left];
  if (std::hypot(io.MousePos.x - clicked.x, io.MousePos.y - clicked.y) < em(0.25F)) return;
  if (ImGui::IsItemActive() || ImGui::IsAnyMouseDown() || !has_rested_on_last_item()) return;
  show_tooltip(content);
}

void show_tooltip(std::string_view content) {
  const FontScope font(Font::body);
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.625F), em(0.5F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.375F));
  ImGui::BeginTooltip();
  // A new window is measured in one frame and shown in the next.
  if (ImGui::IsWindowAppearing()) keep_drawing();
  const float widest = em(24);
  const bool fits = widest_row(*lay_out(content, {.multiline = true})) <= widest;
  text_item(content, palette().text, fits ? FLT_MAX : widest);
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

}  // namespace mien::editor::ui
