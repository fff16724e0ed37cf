#include "editor/ui/context.hpp"

#include <algorithm>
#include <limits>

#include "editor/ui/fonts.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/text_editing.hpp"
#include "editor/ui/text_layout.hpp"

namespace mien::editor::ui {
namespace {

/// A popup needs a frame to open, one to be measured and one to be shown.
constexpr int frames_after_input = 3;

Keyboard frame_keyboard;
double seconds_to_next_frame = 0;

/// ImGui does this only along with its arrow-key navigation, which would take the panels' keys.
void close_menu_on_escape() {
  const auto& popups = GImGui->OpenPopupStack;
  if (!pressed(Key::escape) || popups.empty() || ImGui::IsAnyItemActive()) return;
  const ImGuiWindow* top = popups.back().Window;
  if (top == nullptr || (top->Flags & ImGuiWindowFlags_Modal) != 0) return;
  ImGui::ClosePopupToLevel(popups.Size - 1, true);
  use_up_stroke();
}

bool repeats_when_held(Key key) {
  return key == Key::up || key == Key::down || key == Key::left || key == Key::right ||
         key == Key::page_up || key == Key::page_down || key == Key::backspace;
}

}  // namespace

Context::Context() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;
  io.ConfigWindowsMoveFromTitleBarOnly = true;
  imgui::set_up_input();
}

Context::~Context() {
  ImGui::DestroyContext();
  forget_field_edits();
  forget_layouts();
  forget_fonts();
}

bool Context::prepare(const Display& display) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = display.size;
  io.DisplayFramebufferScale = {display.density, display.density};
  const bool new_fonts = update_fonts(display.scale, display.density);
  if (new_fonts) forget_layouts();
  if (display.scale != scale_) {
    scale_ = display.scale;
    apply_theme();
    frames_to_settle_ = frames_after_input;
  }
  return new_fonts;
}

void Context::begin_frame(float seconds_passed) {
  if (has_input()) frames_to_settle_ = frames_after_input;
  frame_keyboard = input_.deal();
  seconds_to_next_frame = std::numeric_limits<double>::infinity();
  ImGui::GetIO().DeltaTime = std::max(seconds_passed, 1e-4F);
  ImGui::NewFrame();
  close_menu_on_escape();
}

double Context::end_frame() {
  ImGui::Render();
  const bool fading = GImGui->DimBgRatio > 0 && GImGui->DimBgRatio < 1;
  if (frames_to_settle_ > 0 || fading || fonts_are_awaited()) keep_drawing();
  frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);
  return seconds_to_next_frame;
}

const Keyboard& keyboard() {
  return frame_keyboard;
}

bool shortcut(char letter, bool shift) {
  const auto& stroke = frame_keyboard.stroke;
  if (!stroke || !stroke->is_ctrl(letter)) return false;
  if (stroke->repeated && letter != 'Z' && letter != 'Y') return false;
  // On many keyboards a sign or a digit takes Shift.
  return stroke->held.shift == shift || letter < 'A';
}

bool pressed(Key key) {
  const auto& stroke = frame_keyboard.stroke;
  return stroke && stroke->is(key) && (!stroke->repeated || repeats_when_held(key));
}

void use_up_stroke() {
  frame_keyboard.stroke.reset();
}

void keep_drawing() {
  draw_again_in(0);
}

void draw_again_in(double seconds) {
  seconds_to_next_frame = std::min(seconds_to_next_frame, std::max(seconds, 0.0));
}

}  // namespace mien::editor::ui
