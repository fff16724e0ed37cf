#include "editor/app/start_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <system_error>

#include "editor/ui/user_folders.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::app {
namespace {

using ui::em;

constexpr float start_width_ems = 38;
constexpr float recent_row_ems = 3;

/// An axis and the sentence that it gives, which is the whole idea.
void draw_emblem(float width) {
  struct EmblemBand {
    const char* name;
    float end;
  };
  constexpr std::array<EmblemBand, 4> bands{
      {{"rested", 0.34F}, {"tired", 0.58F}, {"drowsy", 0.84F}, {"spent", 1}}};
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  float begin = 0;
  for (std::size_t position = 0; position < bands.size(); ++position) {
    const float end = bands[position].end * (width + em(0.2F));
    list.AddRectFilled({at.x + begin, at.y}, {at.x + end - em(0.2F), at.y + em(2.2F)},
                       ui::band_color(position), em(0.3F));
    ui::draw_text(list, {at.x + begin + em(0.7F), at.y + (em(2.2F) - ImGui::GetFontSize()) / 2},
                  ui::palette().text, bands[position].name);
    begin = end;
  }
  const ImVec2 tip{at.x + width * 0.74F, at.y + em(2.45F)};
  list.AddTriangleFilled(tip, {tip.x + em(0.35F), tip.y + em(0.5F)},
                         {tip.x - em(0.35F), tip.y + em(0.5F)}, ui::palette().text);
  constexpr std::string_view sentence = "“Mara keeps yawning.”";
  ui::draw_text(list, {tip.x - ui::text_width(sentence) / 2, tip.y + em(0.8F)}, ui::palette().muted,
                sentence);
  ImGui::Dummy({width, em(5.4F)});
}

bool draw_start_card(ui::Icon icon, const char* title, const char* detail, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 end{at.x + width, at.y + em(4.6F)};
  const bool clicked = ImGui::InvisibleButton(title, {width, end.y - at.y});
  const ui::Palette& colors = ui::palette();
  const bool hovered = ImGui::IsItemHovered();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, end, hovered ? colors.raised : colors.pane, em(0.5F));
  list.AddRect(at, end, hovered ? colors.accent : colors.border, em(0.5F));
  const ImVec2 center{at.x + em(2.2F), (at.y + end.y) / 2};
  list.AddCircleFilled(center, em(1.25F), ui::faded(colors.accent, 0.18F));
  ui::draw_icon(list, center, em(1.2F), icon, colors.accent);
  ui::draw_text(list, {at.x + em(4.3F), at.y + em(2.4F)}, colors.muted, detail, width - em(4.6F));
  const ui::FontScope font(ui::Font::strong);
  ui::draw_text(list, {at.x + em(4.3F), at.y + em(1.05F)}, colors.text, title);
  return clicked;
}

std::optional<StartChoice::Kind> draw_recent(const std::filesystem::path& path, float width) {
  std::error_code unreachable;
  const bool missing = !std::filesystem::exists(path, unreachable);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{width - em(2.4F), em(recent_row_ems)};
  std::optional<StartChoice::Kind> chosen;
  if (ImGui::InvisibleButton("recent", size)) chosen = StartChoice::Kind::open;

  const ui::Palette& colors = ui::palette();
  const ImVec2 end{at.x + width, at.y + size.y};
  const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                       ImGui::IsMouseHoveringRect(at, end);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (hovered) list.AddRectFilled(at, end, colors.pane, em(0.4F));
  ui::draw_icon(list, {at.x + em(1.2F), at.y + size.y / 2}, em(1.1F),
                missing ? ui::Icon::warning : ui::Icon::folder,
                missing ? colors.warning : colors.muted);
  ui::draw_text(list, {at.x + em(2.6F), at.y + em(0.35F)}, missing ? colors.muted : colors.text,
                path.filename().string(), size.x - em(2.6F));
  {
    const ui::FontScope font(ui::Font::small);
    ui::draw_text(list, {at.x + em(2.6F), at.y + em(1.65F)}, colors.muted,
                  (missing ? "No longer in " : "") + path_for_reading(path.parent_path()),
                  size.x - em(2.6F));
  }
  if (hovered || missing) {
    ImGui::SetCursorScreenPos({at.x + size.x, at.y + (size.y - ImGui::GetFrameHeight()) / 2});
    if (ui::icon_button(ui::Icon::close, "Take it off this list"))
      chosen = StartChoice::Kind::forget;
  }
  ImGui::SetCursorScreenPos({at.x, end.y});
  ImGui::Dummy({0, 0});
  ImGui::SetCursorScreenPos({at.x, end.y});
  return chosen;
}

}  // namespace

std::string path_for_reading(const std::filesystem::path& path) {
  const std::filesystem::path inside = path.lexically_relative(ui::home_folder());
  if (inside.empty() || *inside.begin() == "..") return path.string();
  return inside == "." ? "~" : ("~" / inside).string();
}

std::optional<StartChoice> draw_start_screen(const Recents& recents) {
  ImGui::BeginChild("start");
  const ImVec2 room = ImGui::GetWindowSize();
  const float width = std::max(em(10), std::min(em(start_width_ems), room.x - em(2)));
  const float height = em(21 + recent_row_ems * static_cast<float>(recents.size()));
  ImGui::SetCursorPos(
      {std::floor((room.x - width) / 2), std::floor(std::max(em(), (room.y - height) * 0.42F))});
  ImGui::BeginGroup();
  {
    const ui::FontScope font(ui::Font::heading);
    ui::text("Mien");
  }
  ui::text("The inner life of game characters, as data.", ui::palette().muted);
  ImGui::Dummy({0, em(0.8F)});
  draw_emblem(width);

  std::optional<StartChoice> choice;
  const float card = (width - em(0.8F)) / 2;
  if (draw_start_card(ui::Icon::add, "New catalog", "From an example, or from nothing", card)) {
    choice = {StartChoice::Kind::create};
  }
  ImGui::SameLine(0, em(0.8F));
  if (draw_start_card(ui::Icon::folder, "Open a catalog", "Or drop its folder on this window",
                      card)) {
    choice = {StartChoice::Kind::browse};
  }

  ImGui::Dummy({0, em(0.8F)});
  {
    const ui::FontScope font(ui::Font::strong);
    ui::text("Recent");
  }
  for (const std::filesystem::path& path : recents) {
    ImGui::PushID(path.string().c_str());
    if (const auto kind = draw_recent(path, width)) choice = {*kind, path};
    ImGui::PopID();
  }
  ui::text(recents.empty() ? "The catalogs that you open will be listed here." : " ",
           ui::palette().muted);
  ImGui::EndGroup();
  ImGui::EndChild();
  return choice;
}

}  // namespace mien::editor::app
