#include "editor/forms/layout.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace mien::editor::forms {
namespace {

float card_padding() {
  return ui::em(0.7F);
}

}  // namespace

IdScope::IdScope(std::string_view name) {
  // ImGui's own hash starts afresh at `###`, which a designer's key may hold.
  ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(name)));
}

Column::Column(Form& form, float width) : form_(&form), right_(form.right) {
  form.right = (width < 0 ? form.right : ImGui::GetCursorScreenPos().x) + width;
  ImGui::BeginGroup();
}

Column::~Column() {
  ImGui::EndGroup();
  form_->right = right_;
}

Row::Row(std::string_view label, std::string_view help, float label_width) {
  draw_label(label, label_width);
  if (!help.empty()) ui::tooltip(help);
  ImGui::SameLine(0, 0);
  ImGui::BeginGroup();
}

Card::Card(Form& form, ImU32 stripe, ImU32 border)
    : form_(&form),
      right_(form.right),
      corner_(ImGui::GetCursorScreenPos()),
      stripe_(stripe),
      border_(border != 0 ? border : ui::palette().border) {
  layers_.Split(ImGui::GetWindowDrawList(), 2);
  layers_.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
  form.right -= card_padding();
  ImGui::SetCursorScreenPos({corner_.x + card_padding() * 1.4F, corner_.y + card_padding()});
  ImGui::BeginGroup();
}

Card::~Card() {
  ImGui::EndGroup();
  form_->right = right_;
  const ImVec2 end(right_, ImGui::GetItemRectMax().y + card_padding());
  const float rounding = ui::em(0.35F);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  layers_.SetCurrentChannel(&list, 0);
  list.AddRectFilled(corner_, end, ui::faded(ui::palette().raised, 0.55F), rounding);
  list.AddRect(corner_, end, border_, rounding);
  list.AddRectFilled(corner_, {corner_.x + rounding, end.y}, stripe_, rounding,
                     ImDrawFlags_RoundCornersLeft);
  layers_.Merge(&list);
  ImGui::SetCursorScreenPos(corner_);
  ImGui::Dummy({end.x - corner_.x, end.y - corner_.y});
}

Nest::Nest(ImU32 color) : corner_(ImGui::GetCursorScreenPos()), color_(color) {
  ImGui::SetCursorScreenPos({corner_.x + std::round(ui::em(1.4F)), corner_.y});
  ImGui::BeginGroup();
}

Nest::~Nest() {
  ImGui::EndGroup();
  const float x = corner_.x + std::round(ui::em(0.6F));
  ImGui::GetWindowDrawList()->AddRectFilled(
      {x, corner_.y}, {x + ui::em(0.14F), ImGui::GetItemRectMax().y}, ui::faded(color_, 0.45F));
}

float buttons_width(int count) {
  return static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
}

void continue_line(const Form& form, float width) {
  if (ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= form.right) {
    ImGui::SameLine();
  }
}

void continue_at_buttons(const Form& form, int count) {
  const float start = form.right - buttons_width(count) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SameLine(0, std::max(start - ImGui::GetItemRectMax().x, 0.0F));
}

bool draw_caption(const Form& form, std::string_view text, ImU32 color, bool removable) {
  draw_label(text, form.width() - buttons_width(1), color);
  if (!removable) return false;
  continue_at_buttons(form, 1);
  return ui::icon_button(ui::Icon::close, "Remove these steps");
}

void draw_note(const Form& form, std::string_view text, ImU32 color) {
  const float width = form.width();
  const float height = ui::draw_wrapped(*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(),
                                        color != 0 ? color : ui::palette().muted, text, width);
  ImGui::Dummy({width, height});
}

void draw_label(std::string_view text, float width, ImU32 color) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  if (!ImGui::IsItemVisible()) return;
  ui::draw_text(*ImGui::GetWindowDrawList(), {at.x, at.y + ImGui::GetStyle().FramePadding.y},
                color != 0 ? color : ui::palette().muted, text, width - ui::em(0.3F));
}

}  // namespace mien::editor::forms
