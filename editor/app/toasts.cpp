#include "editor/app/toasts.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "editor/ui/widgets.hpp"

namespace mien::editor::app {
namespace {

using ui::em;

constexpr double toast_seconds = 4;

/// True when it is dismissed.
bool draw_toast(const Notice& notice, std::size_t position, float& bottom) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImU32 color = notice.failure ? ui::palette().error : ui::palette().success;
  const float width = std::min(ui::text_width(notice.text) + em(0.2F), em(19.4F));
  const float text_height = ui::wrapped_height(notice.text, width);
  const ImVec2 size{width + em(5.4F), text_height + em(1.6F)};
  const ImVec2 at{display.x - size.x - em(1), bottom - size.y};
  bottom = at.y - em(0.5F);

  ImGui::SetNextWindowPos(at);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ui::palette().raised);
  ImGui::PushStyleColor(ImGuiCol_Border, color);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.4F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(("toast" + std::to_string(position)).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor(2);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ui::draw_icon(list, {at.x + em(1.3F), at.y + size.y / 2}, em(),
                notice.failure ? ui::Icon::error : ui::Icon::check, color);
  ui::draw_wrapped(list, {at.x + em(2.4F), at.y + em(0.8F)}, ui::palette().text, notice.text,
                   width);
  const float button = ImGui::GetFrameHeight();
  ImGui::SetCursorPos({size.x - button - em(0.5F), (size.y - button) / 2});
  const bool dismissed = ui::icon_button(ui::Icon::close, "Dismiss (Esc)");
  ImGui::End();
  return dismissed;
}

}  // namespace

void Toasts::add(Notice notice) {
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.notice.text == notice.text; });
  toasts_.push_back({std::move(notice), ImGui::GetTime() + toast_seconds});
}

void Toasts::draw() {
  const double now = ImGui::GetTime();
  std::erase_if(toasts_,
                [&](const Toast& toast) { return !toast.notice.failure && toast.until <= now; });
  float bottom = ImGui::GetIO().DisplaySize.y - em(3);
  for (std::size_t position = toasts_.size(); position-- > 0 && bottom > em(12);) {
    const Toast& toast = toasts_[position];
    if (!toast.notice.failure) ui::draw_again_in(toast.until - now);
    if (draw_toast(toast.notice, position, bottom)) {
      toasts_.erase(toasts_.begin() + static_cast<std::ptrdiff_t>(position));
    }
  }
}

}  // namespace mien::editor::app
