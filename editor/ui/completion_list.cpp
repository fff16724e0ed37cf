#include "editor/ui/completion_list.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::size_t most_completions_shown = 8;

float completion_height() {
  return std::round(em(1.5F));
}

}  // namespace

bool CompletionList::covers(ImVec2 point) const {
  return is_open() && ImRect(min_, max_).Contains(point);
}

std::optional<std::size_t> CompletionList::word_at(ImVec2 point) const {
  if (!covers(point)) return std::nullopt;
  const auto row = static_cast<std::size_t>((point.y - min_.y) / completion_height());
  return std::min(first_shown_ + row, offered_.words.size() - 1);
}

void CompletionList::accept(std::size_t position, TextBuffer& buffer) {
  buffer.select(buffer.cursor() - offered_.typed, buffer.cursor());
  buffer.insert(offered_.words[position].text);
  *this = {};
}

bool CompletionList::take(const Stroke& stroke, TextBuffer& buffer) {
  if (!is_open()) return false;
  const std::size_t count = offered_.words.size();
  if (stroke.is(Key::down) || stroke.is(Key::up)) {
    marked_ = (marked_ + (stroke.is(Key::down) ? 1 : count - 1)) % count;
    has_used_arrows_ = true;
    return true;
  }
  if (stroke.is(Key::tab) || (stroke.is(Key::enter) && has_used_arrows_)) {
    accept(marked_, buffer);
    return true;
  }
  *this = {};
  return stroke.is(Key::escape);
}

void CompletionList::take_click(TextBuffer& buffer) {
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  if (const auto position = word_at(ImGui::GetMousePos())) accept(*position, buffer);
}

void CompletionList::draw(float x, float field_top, float field_bottom) {
  const std::size_t rows = std::min(offered_.words.size(), most_completions_shown);
  first_shown_ = std::min(std::max(first_shown_ + rows, marked_ + 1) - rows, marked_);
  const ImVec2 size{em(17), static_cast<float>(rows) * completion_height()};
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  min_ = {std::round(std::clamp(x - em(2), 0.0F, std::max(screen.x - size.x, 0.0F))),
          field_bottom + 2 + size.y <= screen.y ? field_bottom + 2 : field_top - 2 - size.y};
  max_ = {min_.x + size.x, min_.y + size.y};

  // A window of its own keeps the pointer from what lies beneath.
  ImGui::SetNextWindowPos(min_);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin("##completions", nullptr,
               ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar(2);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t position = first_shown_; position < first_shown_ + rows; ++position) {
    const auto& [text, kind] = offered_.words[position];
    const float top = min_.y + static_cast<float>(position - first_shown_) * completion_height();
    if (position == marked_ || position == word_at(ImGui::GetMousePos())) {
      list.AddRectFilled({min_.x, top}, {max_.x, top + completion_height()},
                         faded(palette().accent, position == marked_ ? 0.25F : 0.1F));
    }
    const std::string aside = position == marked_ ? kind + "  ·  Tab" : kind;
    const float y = std::round(top + (completion_height() - ImGui::GetFontSize()) / 2);
    const float aside_x = max_.x - em(0.5F) - text_width(aside);
    draw_text(list, {min_.x + em(0.5F), y}, palette().text, text, aside_x - min_.x - em(0.8F));
    draw_text(list, {aside_x, y}, palette().muted, aside);
  }
  ImGui::End();
}

}  // namespace mien::editor::ui
