#include "editor/ui/tabs.hpp"

#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {

void tab_rule() {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float line = at.y + ImGui::GetFrameHeight() + em(0.2F) - 1;
  ImGui::GetWindowDrawList()->AddLine({at.x, line}, {at.x + ImGui::GetContentRegionAvail().x, line},
                                      palette().border);
}

bool tab(const char* label, const char* help, bool in_front) {
  const FontScope font(Font::strong);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{text_width(label) + em(1.8F), ImGui::GetFrameHeight() + em(0.2F)};
  const bool clicked = ImGui::InvisibleButton(label, size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool lit = in_front || ImGui::IsItemHovered();
  draw_text(list, {at.x + em(0.9F), at.y + ImGui::GetStyle().FramePadding.y},
            lit ? palette().text : palette().muted, label);
  if (in_front) {
    list.AddRectFilled({at.x, at.y + size.y - em(0.14F)}, {at.x + size.x, at.y + size.y},
                       palette().accent);
  }
  const FontScope body(Font::body);
  tooltip(help);
  return clicked;
}

}  // namespace mien::editor::ui
