#include "editor/ui/theme.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::ui {
namespace {

constexpr ImU32 opaque(ImU32 rgb) {
  return IM_COL32((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, 0xFFU);
}

constexpr Palette warm_dark{
    .window = opaque(0x171615),
    .pane = opaque(0x211F1E),
    .raised = opaque(0x2D2A28),
    .sunken = opaque(0x181716),
    .border = opaque(0x3D3936),
    .text = opaque(0xECE7E1),
    .muted = opaque(0xA39B92),
    .accent = opaque(0x62C4B0),
    .error = opaque(0xF2766B),
    .warning = opaque(0xE8B55B),
    .success = opaque(0x93C97A),
};

void paint(ImU32 color, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) {
    ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  }
}

void apply_colors() {
  const Palette& p = palette();
  // Whatever is not named below, such as the parts that later releases add, gets the accent.
  for (ImGuiCol part = 0; part < ImGuiCol_COUNT; ++part) paint(p.accent, {part});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg,
            ImGuiCol_ResizeGrip});
  paint(p.text, {ImGuiCol_Text});
  paint(p.muted, {ImGuiCol_TextDisabled});
  paint(p.pane, {ImGuiCol_WindowBg});
  paint(p.window, {ImGuiCol_MenuBarBg});
  paint(opaque(0x282624), {ImGuiCol_PopupBg});
  paint(p.raised, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed,
                   ImGuiCol_TableHeaderBg});
  paint(p.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong});
  paint(faded(p.border, 0.6F), {ImGuiCol_TableBorderLight});
  paint(p.sunken, {ImGuiCol_FrameBg});
  paint(opaque(0x1D1B1A), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(faded(p.text, 0.09F), {ImGuiCol_Button});
  paint(faded(p.text, 0.15F), {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab});
  paint(faded(p.text, 0.22F), {ImGuiCol_ButtonActive, ImGuiCol_ResizeGripHovered});
  paint(faded(p.text, 0.3F), {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(faded(p.accent, 0.18F), {ImGuiCol_Header});
  paint(faded(p.text, 0.08F), {ImGuiCol_HeaderHovered});
  paint(faded(p.accent, 0.28F), {ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(faded(p.accent, 0.6F), {ImGuiCol_SeparatorHovered});
  paint(faded(p.text, 0.025F), {ImGuiCol_TableRowBgAlt});
  paint(faded(opaque(0x0A0908), 0.6F), {ImGuiCol_ModalWindowDimBg, ImGuiCol_NavWindowingDimBg});
  imgui::set_tab_colors({}, ImGui::ColorConvertU32ToFloat4(p.border),
                        ImGui::ColorConvertU32ToFloat4(opaque(0x35322F)));
  imgui::set_checked_box_color(ImGui::ColorConvertU32ToFloat4(p.sunken));
}

void apply_sizes() {
  const auto whole = [](float count) { return std::round(em(count)); };
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {whole(0.75F), whole(0.75F)};
  style.FramePadding = {whole(0.56F), whole(0.31F)};
  style.CellPadding = {whole(0.44F), whole(0.25F)};
  style.ItemSpacing = {whole(0.5F), whole(0.44F)};
  style.ItemInnerSpacing = {whole(0.38F), whole(0.25F)};
  style.IndentSpacing = whole(1);
  style.ScrollbarSize = whole(0.75F);
  style.GrabMinSize = whole(0.75F);
  style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = whole(0.5F);
  style.ChildRounding = whole(0.38F);
  style.FrameRounding = style.TabRounding = whole(0.31F);
  style.GrabRounding = whole(0.25F);
  style.WindowBorderSize = style.ChildBorderSize = style.PopupBorderSize = 1;
  style.FrameBorderSize = 0;
  style.WindowMenuButtonPosition = ImGuiDir_None;
  style.DisabledAlpha = 0.4F;
  imgui::set_default_font_size(em());
}

}  // namespace

const Palette& palette() {
  return warm_dark;
}

ImU32 color_of(Severity severity) {
  return severity == Severity::error ? palette().error : palette().warning;
}

ImU32 band_color(std::size_t position) {
  static constexpr std::array fills{0x4B4F86U, 0x3A6088U, 0x2F6B72U, 0x3C6E52U,
                                    0x5D6B38U, 0x756232U, 0x5F4C7EU, 0x505A66U};
  return opaque(fills[position % fills.size()]);
}

ImU32 series_color(std::size_t index) {
  static constexpr std::array lines{0x62C4B0U, 0xE8B55BU, 0xA99BF0U, 0x74B2F0U,
                                    0xE594C4U, 0xB4D273U, 0xD9A585U, 0xC4CBD4U};
  return opaque(lines[index % lines.size()]);
}

ImU32 faded(ImU32 color, float opacity) {
  const auto alpha = static_cast<float>((color & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT);
  const auto kept = static_cast<ImU32>(std::lround(alpha * ImSaturate(opacity)));
  return (color & ~IM_COL32_A_MASK) | (kept << IM_COL32_A_SHIFT);
}

void apply_theme() {
  apply_colors();
  apply_sizes();
}

}  // namespace mien::editor::ui
