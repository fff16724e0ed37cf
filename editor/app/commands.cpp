#include "editor/app/commands.hpp"

#include <algorithm>

namespace mien::editor::app {
namespace {

std::string spell_keys(const Keys& keys) {
  if (keys.spelling != nullptr) return keys.spelling;
  const std::string shift = keys.shift ? "Shift+" : "";
  if (keys.letter != 0) return "Ctrl+" + shift + keys.letter;
  if (keys.key == ui::Key::f1) return shift + "F1";
  if (keys.key == ui::Key::f2) return shift + "F2";
  if (keys.key == ui::Key::f5) return shift + "F5";
  if (keys.key == ui::Key::f8) return shift + "F8";
  return {};
}

/// Labels hold names and paths, so ImGui gets only a blank that is as wide.
bool draw_command(const Command& command) {
  const auto blanks = static_cast<std::size_t>(std::min(ui::text_width(command.label), ui::em(36)) /
                                               ImGui::CalcTextSize(" ").x);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool chosen =
      ImGui::MenuItem(std::string(blanks + 6, ' ').c_str(), spell_keys(command.keys).c_str(),
                      command.checked, command.enabled);
  ui::draw_text(*ImGui::GetWindowDrawList(), at,
                command.enabled ? ui::palette().text : ui::faded(ui::palette().muted, 0.7F),
                command.label, ui::em(36));
  return chosen;
}

/// `menus` begins with the one to draw.
void draw_commands(std::span<const Menu> menus, const Command*& chosen) {
  const Menu& menu = menus.front();
  const Menu* inner =
      !menu.nested_at && menus.size() > 1 && menus[1].nested_at ? &menus[1] : nullptr;
  for (std::size_t position = 0; position < menu.commands.size(); ++position) {
    if (inner != nullptr && inner->nested_at == position &&
        ImGui::BeginMenu(inner->title.c_str(), !inner->commands.empty())) {
      draw_commands(menus.subspan(1), chosen);
      ImGui::EndMenu();
    }
    const Command& command = menu.commands[position];
    ImGui::PushID(static_cast<int>(position));
    if (command.label.empty()) {
      ImGui::Separator();
    } else if (draw_command(command)) {
      chosen = &command;
    }
    ImGui::PopID();
  }
}

bool are_pressed(const Keys& keys) {
  if (keys.other_letter != 0 && ui::shortcut(keys.other_letter)) return true;
  if (keys.letter != 0) return ui::shortcut(keys.letter, keys.shift);
  return keys.key && ImGui::GetIO().KeyShift == keys.shift && ui::pressed(*keys.key);
}

}  // namespace

const Command* draw_menu_bar(std::span<const Menu> menus) {
  const Command* chosen = nullptr;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  const bool shown = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!shown) return nullptr;
  for (std::size_t position = 0; position < menus.size(); ++position) {
    if (menus[position].nested_at || !ImGui::BeginMenu(menus[position].title.c_str())) continue;
    draw_commands(menus.subspan(position), chosen);
    ImGui::EndMenu();
  }
  ImGui::EndMainMenuBar();
  return chosen;
}

const Command* pressed_command(std::span<const Menu> menus) {
  for (const Menu& menu : menus) {
    for (const Command& command : menu.commands) {
      if (command.enabled && are_pressed(command.keys)) return &command;
    }
  }
  return nullptr;
}

void draw_shortcut_list(std::span<const Menu> menus) {
  std::vector<const Command*> listed;
  for (const Menu& menu : menus) {
    for (const Command& command : menu.commands) {
      if (!spell_keys(command.keys).empty()) listed.push_back(&command);
    }
  }
  const std::size_t rows = (listed.size() + 1) / 2;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 cell{ImGui::GetContentRegionAvail().x / 2, ImGui::GetTextLineHeightWithSpacing()};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t position = 0; position < listed.size(); ++position) {
    const Command& command = *listed[position];
    const ImVec2 at{corner.x + (position < rows ? 0 : cell.x),
                    corner.y + static_cast<float>(position % rows) * cell.y};
    ui::draw_text(list, at, ui::palette().muted, spell_keys(command.keys));
    // Undo and redo go without what they would do now.
    ui::draw_text(list, {at.x + ui::em(7), at.y}, ui::palette().text,
                  command.label.substr(0, command.label.find(':')));
  }
  ImGui::Dummy({1, static_cast<float>(rows) * cell.y});
}

}  // namespace mien::editor::app
