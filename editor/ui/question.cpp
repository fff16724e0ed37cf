#include "editor/ui/question.hpp"

#include <algorithm>
#include <string>

namespace mien::editor::ui {

bool popup_is_open() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool begin_question(const char* id, std::string_view title, float width_in_ems) {
  if (!ImGui::IsPopupOpen(id)) {
    keep_drawing();
    if (!popup_is_open()) ImGui::OpenPopup(id);
  }
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x / 2, display.y * 0.42F}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(em(width_in_ems), display.x), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.4F), em(1.2F)});
  const bool open =
      ImGui::BeginPopupModal(id, nullptr,
                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar();
  if (!open) return false;
  const FontScope font(Font::heading);
  wrapped(title);
  ImGui::Spacing();
  return true;
}

bool option(std::string_view label, std::string_view help, bool chosen) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, em(3.3F)};
  ImGui::PushID(label.data(), label.data() + label.size());
  const bool clicked = ImGui::InvisibleButton("option", size);
  ImGui::PopID();

  const Palette& colors = palette();
  const ImU32 outline = chosen                   ? colors.accent
                        : ImGui::IsItemHovered() ? colors.muted
                                                 : colors.border;
  const ImVec2 end{at.x + size.x, at.y + size.y};
  const ImVec2 dot{at.x + em(1.2F), at.y + size.y / 2};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (chosen) list.AddRectFilled(at, end, faded(colors.accent, 0.12F), em(0.35F));
  list.AddRect(at, end, outline, em(0.35F));
  list.AddCircle(dot, em(0.45F), chosen ? colors.accent : colors.muted);
  if (chosen) list.AddCircleFilled(dot, em(0.25F), colors.accent);
  draw_text(list, {at.x + em(2.4F), at.y + em(1.75F)}, colors.muted, help, size.x - em(3));
  const FontScope font(Font::strong);
  draw_text(list, {at.x + em(2.4F), at.y + em(0.5F)}, colors.text, label);
  return clicked;
}

std::optional<std::size_t> end_question(std::initializer_list<Answer> answers) {
  ImGui::Dummy({0, em(0.5F)});
  // The key that has opened the dialog must not answer it too.
  const bool listening = !ImGui::IsWindowAppearing();
  std::optional<std::size_t> given;
  std::size_t position = 0;
  for (const Answer& answer : answers) {
    if (position > 0) ImGui::SameLine();
    ImGui::BeginDisabled(!answer.enabled);
    const std::string help = answer.letter != 0 ? std::string("Ctrl+") + answer.letter : "";
    if (button(answer.label, help, answer.style)) given = position;
    ImGui::EndDisabled();
    const bool keyed =
        (answer.key && pressed(*answer.key)) || (answer.letter != 0 && shortcut(answer.letter));
    if (listening && answer.enabled && keyed && !given) given = position;
    ++position;
  }
  if (given) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return given;
}

bool end_note() {
  const Key key = pressed(Key::escape) ? Key::escape : Key::enter;
  return end_question({{"OK", ButtonStyle::primary, key}}).has_value();
}

}  // namespace mien::editor::ui
