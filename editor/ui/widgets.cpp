#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::ui {
namespace {

struct ButtonColors {
  ImU32 fill;
  ImU32 hovered;
  ImU32 label;
};

ButtonColors colors_of(ButtonStyle style) {
  const Palette& p = palette();
  switch (style) {
    case ButtonStyle::primary:
      return {faded(p.accent, 0.88F), p.accent, p.window};
    case ButtonStyle::quiet:
      return {0, faded(p.text, 0.09F), p.muted};
    case ButtonStyle::danger:
      return {faded(p.error, 0.14F), faded(p.error, 0.26F), p.error};
    case ButtonStyle::normal:
      break;
  }
  return {faded(p.text, 0.09F), faded(p.text, 0.15F), p.text};
}

void push_text_id(std::string_view text) {
  // ImGui would start the hash anew at a `###`.
  ImGui::PushID(static_cast<int>(ImHashData(text.data(), text.size())));
}

bool blank_button(ImVec2 size, const ButtonColors& colors) {
  ImGui::PushStyleColor(ImGuiCol_Button, colors.fill);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colors.hovered);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, faded(colors.hovered, 0.75F));
  const bool clicked = ImGui::Button("##button", size);
  ImGui::PopStyleColor(3);
  return clicked;
}

std::optional<std::size_t> option_rows(std::string_view current,
                                       std::span<const std::string_view> options) {
  const float pitch = ImGui::GetFrameHeight();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::IsWindowAppearing()) {
    const auto position = std::find(options.begin(), options.end(), current) - options.begin();
    if (position < std::ssize(options)) ImGui::SetScrollY(static_cast<float>(position - 4) * pitch);
  }
  std::optional<std::size_t> picked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(options.size()), pitch);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const auto position = static_cast<std::size_t>(row);
      ImGui::PushID(row);
      if (selectable(options[position], options[position] == current)) picked = position;
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  return picked;
}

/// Under the box, and as wide as the first options need.
void place_options(const ImRect& box, std::span<const std::string_view> options) {
  constexpr std::size_t most_rows = 12;
  float width = box.GetWidth();
  for (const std::string_view option : options.first(std::min(options.size(), 8 * most_rows))) {
    width = std::max(width, std::min(text_width(option) + em(2.5F), em(30)));
  }
  const auto rows = static_cast<float>(std::clamp<std::size_t>(options.size(), 1, most_rows));
  const float height = rows * ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool fits_below = box.Max.y + 2 + height <= screen.y;
  ImGui::SetNextWindowPos({std::max(std::min(box.Min.x, screen.x - width), 0.0F),
                           fits_below ? box.Max.y + 2 : std::max(box.Min.y - 2 - height, 0.0F)});
  ImGui::SetNextWindowSize({width, height});
}

}  // namespace

bool button(std::string_view label, std::string_view help, ButtonStyle style) {
  const ButtonColors colors = colors_of(style);
  const float padding = std::round(ImGui::GetStyle().FramePadding.x * 1.3F);
  push_text_id(label);
  const bool clicked = blank_button({text_width(label) + 2 * padding, 0}, colors);
  ImGui::PopID();
  if (ImGui::IsItemVisible()) {
    const ImVec2 at = ImGui::GetItemRectMin();
    const bool lit = style == ButtonStyle::quiet && ImGui::IsItemHovered();
    draw_text(*ImGui::GetWindowDrawList(),
              {at.x + padding, at.y + ImGui::GetStyle().FramePadding.y},
              lit ? palette().text : colors.label, label);
  }
  tooltip(help);
  return clicked;
}

bool icon_button(Icon icon, std::string_view help) {
  const float side = ImGui::GetFrameHeight();
  ImGui::PushID(static_cast<int>(icon));
  push_text_id(help);
  const bool clicked = blank_button({side, side}, colors_of(ButtonStyle::quiet));
  ImGui::PopID();
  ImGui::PopID();
  if (ImGui::IsItemVisible()) {
    draw_icon(*ImGui::GetWindowDrawList(), GImGui->LastItemData.Rect.GetCenter(), em(), icon,
              ImGui::IsItemHovered() ? palette().text : palette().muted);
  }
  tooltip(help);
  return clicked;
}

bool selectable(std::string_view label, bool selected) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const ImGuiStyle& style = ImGui::GetStyle();
  const bool in_menu =
      (window.Flags & ImGuiWindowFlags_Popup) != 0 && (window.Flags & ImGuiWindowFlags_Modal) == 0;
  float width = ImGui::GetContentRegionAvail().x;
  if ((window.Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0) {
    width = std::max(width, std::min(text_width(label) + 2 * style.FramePadding.x, em(30)));
  }
  const ImU32 lit = faded(palette().accent, 0.2F);
  push_text_id(label);
  const bool clicked =
      blank_button({std::max(width, 1.0F), 0},
                   selected ? ButtonColors{lit, lit, 0} : colors_of(ButtonStyle::quiet));
  ImGui::PopID();
  if (ImGui::IsItemVisible()) {
    const ImVec2 at = ImGui::GetItemRectMin();
    draw_text(*window.DrawList, {at.x + style.FramePadding.x, at.y + style.FramePadding.y}, 0,
              label, width - 2 * style.FramePadding.x);
  }
  if (clicked && in_menu) ImGui::CloseCurrentPopup();
  return clicked;
}

std::optional<std::size_t> choose(const char* id, std::string_view current,
                                  std::span<const std::string_view> options) {
  const Palette& p = palette();
  const ImGuiStyle& style = ImGui::GetStyle();
  ImGui::PushID(id);
  if (blank_button({ImGui::CalcItemWidth(), 0}, colors_of(ButtonStyle::normal))) {
    ImGui::OpenPopup("options");
  }
  const ImRect box = GImGui->LastItemData.Rect;
  if (ImGui::IsItemVisible()) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_text(list, {box.Min.x + style.FramePadding.x, box.Min.y + style.FramePadding.y}, 0,
              current, box.GetWidth() - style.FramePadding.x - em(1.4F));
    draw_icon(list, {box.Max.x - em(0.8F), box.GetCenter().y}, em(0.8F), Icon::down, p.muted);
  }

  std::optional<std::size_t> picked;
  if (ImGui::IsPopupOpen("options")) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.25F), em(0.25F)});
    place_options(box, options);
    if (ImGui::BeginPopupEx(ImGui::GetID("options"),
                            ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize)) {
      picked = option_rows(current, options);
      if (options.empty()) text("Nothing to choose from", p.muted);
      ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
  }
  ImGui::PopID();
  return picked;
}

std::size_t tabs(std::span<const TabLabel> labels, std::size_t front) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  const float bottom = corner.y + ImGui::GetFrameHeight() + em(0.2F);
  list.AddLine({corner.x, bottom - 1}, {corner.x + room, bottom - 1}, palette().border);

  const FontScope font(Font::strong);
  float spare = room;
  for (const TabLabel& tab : labels) spare -= text_width(tab.label);
  const float padding =
      std::floor(std::clamp(spare / static_cast<float>(2 * labels.size()), em(0.15F), em(0.9F)));
  std::size_t picked = front;
  for (std::size_t position = 0; position < labels.size(); ++position) {
    const TabLabel& tab = labels[position];
    if (position > 0) ImGui::SameLine(0, 0);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float right = at.x + text_width(tab.label) + 2 * padding;
    if (ImGui::InvisibleButton(tab.label, {right - at.x, bottom - corner.y})) picked = position;
    const bool lit = position == front || ImGui::IsItemHovered();
    draw_text(list, {at.x + padding, at.y + ImGui::GetStyle().FramePadding.y},
              lit ? palette().text : palette().muted, tab.label);
    if (position == front)
      list.AddRectFilled({at.x, bottom - em(0.14F)}, {right, bottom}, palette().accent);
    list.AddCircleFilled({right - padding + em(0.2F), at.y + em(0.35F)}, em(0.2F), tab.dot);
    const FontScope body(Font::body);
    tooltip(tab.help);
  }
  return picked;
}

std::optional<float> splitter(const char* id, ImVec2 at, ImVec2 size) {
  const bool upright = size.x < size.y;
  ImGui::SetCursorPos(at);
  ImGui::InvisibleButton(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return std::nullopt;
  ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            faded(palette().accent, 0.5F), em(0.2F));
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
    return std::nullopt;
  const ImVec2 pointer = ImGui::GetMousePos();
  return upright ? pointer.x - ImGui::GetWindowPos().x : pointer.y - ImGui::GetWindowPos().y;
}

void draw_fold_mark(ImDrawList& list, ImVec2 center, bool is_folded, ImU32 color) {
  const float arm = em(0.25F);
  const auto [x, y] = center;
  if (is_folded) {
    list.AddTriangleFilled({x - arm / 2, y - arm}, {x + arm, y}, {x - arm / 2, y + arm}, color);
  } else {
    list.AddTriangleFilled({x - arm, y - arm / 2}, {x + arm, y - arm / 2}, {x, y + arm}, color);
  }
}

}  // namespace mien::editor::ui
