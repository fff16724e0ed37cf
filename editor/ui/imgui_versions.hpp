#pragma once

#include <imgui.h>
#include <imgui_internal.h>

// All that differs between the releases of Dear ImGui from 1.86 to 1.92.

namespace mien::editor::ui::imgui {

/// Else the atlas must be rebuilt for each new glyph.
inline constexpr bool loads_glyphs_itself = IMGUI_VERSION_NUM >= 19200;

#if IMGUI_VERSION_NUM >= 19200
inline void push_font(ImFont* font, float size) {
  ImGui::PushFont(font, size);
}
inline void set_default_font_size(float size) {
  ImGui::GetStyle().FontSizeBase = size;
}
inline void build_atlas() {}
/// `config.FontData` stays the caller's. `density` is pixels of the screen for each of ImGui's.
inline ImFont* add_font(ImFontConfig config, float /*density*/) {
  config.FontDataOwnedByAtlas = false;
  config.GlyphRanges = nullptr;
  return ImGui::GetIO().Fonts->AddFont(&config);
}
inline void do_without_renderer() {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}
#define MIEN_IMGUI_UPLOAD_ATLAS() static_cast<void>(0)
#else
inline void push_font(ImFont* font, float /*size*/) {
  ImGui::PushFont(font);
}
inline void set_default_font_size(float /*size*/) {}
inline void build_atlas() {
  ImGui::GetIO().Fonts->Build();
}
inline ImFont* add_font(ImFontConfig config, float density) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  config.SizePixels *= density;
  config.OversampleH = 2;
  ImFont* font = atlas.AddFont(&config);
  font->Scale = 1 / density;
  // Said beforehand, this would make the atlas copy the file, which is 20 MB for Han.
#if IMGUI_VERSION_NUM >= 19190
  atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
  return font;
}
inline void do_without_renderer() {}
#define MIEN_IMGUI_UPLOAD_ATLAS() \
  (ImGui_ImplOpenGL3_DestroyFontsTexture(), ImGui_ImplOpenGL3_CreateFontsTexture())
#endif

#if IMGUI_VERSION_NUM >= 18700
using KeyCode = ImGuiKey;
inline void set_up_input() {
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
inline void set_key(KeyCode key, bool down) {
  ImGui::GetIO().AddKeyEvent(key, down);
}
inline void set_pointer(ImVec2 at) {
  ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
inline void set_button(int button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}
inline void turn_wheel(ImVec2 by) {
  ImGui::GetIO().AddMouseWheelEvent(by.x, by.y);
}
#else
using KeyCode = ImGuiKey_;
inline void set_up_input() {
  for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
}
inline void set_key(KeyCode key, bool down) {
  ImGui::GetIO().KeysDown[key] = down;
}
inline void set_pointer(ImVec2 at) {
  ImGui::GetIO().MousePos = at;
}
inline void set_button(int button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
}
inline void turn_wheel(ImVec2 by) {
  ImGui::GetIO().MouseWheelH += by.x;
  ImGui::GetIO().MouseWheel += by.y;
}
#endif

#if IMGUI_VERSION_NUM >= 18900
inline void set_modifiers(bool ctrl, bool shift, bool alt) {
  set_key(ImGuiMod_Ctrl, ctrl);
  set_key(ImGuiMod_Shift, shift);
  set_key(ImGuiMod_Alt, alt);
}
/// Keeps ImGui from moving the focus with a key that the active item reads.
inline void claim_key(KeyCode key) {
  ImGui::SetKeyOwner(key, ImGui::GetActiveID());
}
/// A claim lapses by itself.
inline void release_key(KeyCode /*key*/) {}
#else
inline void set_modifiers(bool ctrl, bool shift, bool alt) {
  ImGui::GetIO().KeyCtrl = ctrl;
  ImGui::GetIO().KeyShift = shift;
  ImGui::GetIO().KeyAlt = alt;
}
inline void claim_key(KeyCode key) {
#if IMGUI_VERSION_NUM >= 18700
  ImGui::SetActiveIdUsingKey(key);
#else
  GImGui->ActiveIdUsingKeyInputMask |= ImU64{1} << key;
#endif
}
inline void release_key(KeyCode key) {
#if IMGUI_VERSION_NUM >= 18700
  GImGui->ActiveIdUsingKeyInputMask.ClearBit(key);
#else
  GImGui->ActiveIdUsingKeyInputMask &= ~(ImU64{1} << key);
#endif
}
#endif

/// Whether Tab or SetKeyboardFocusHere() has just come to the last item.
inline bool last_item_got_keyboard() {
#if IMGUI_VERSION_NUM >= 18950
  return GImGui->NavActivateId == GImGui->LastItemData.ID;
#else
  return GImGui->NavActivateInputId == GImGui->LastItemData.ID;
#endif
}

inline bool last_item_takes_pointer() {
  const ImGuiLastItemData& item = GImGui->LastItemData;
#if IMGUI_VERSION_NUM >= 18970
  return ImGui::ItemHoverable(item.Rect, item.ID, GImGui->CurrentItemFlags);
#else
  return ImGui::ItemHoverable(item.Rect, item.ID);
#endif
}

template <const char* (*get)(), void (*set)(const char*)>
void use_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
  ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return get(); };
  io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { set(text); };
#else
  ImGui::GetIO().GetClipboardTextFn = [](void*) { return get(); };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { set(text); };
#endif
}

inline void set_tab_colors(ImVec4 usual, ImVec4 hovered, ImVec4 selected) {
  ImVec4* colors = ImGui::GetStyle().Colors;
  colors[ImGuiCol_Tab] = usual;
  colors[ImGuiCol_TabHovered] = hovered;
#if IMGUI_VERSION_NUM >= 19090
  colors[ImGuiCol_TabDimmed] = usual;
  colors[ImGuiCol_TabSelected] = colors[ImGuiCol_TabDimmedSelected] = selected;
#else
  colors[ImGuiCol_TabUnfocused] = usual;
  colors[ImGuiCol_TabActive] = colors[ImGuiCol_TabUnfocusedActive] = selected;
#endif
}

inline void set_checked_box_color([[maybe_unused]] ImVec4 color) {
#if IMGUI_VERSION_NUM >= 19280
  ImGui::GetStyle().Colors[ImGuiCol_CheckboxSelectedBg] = color;
#endif
}

/// An outline whose arguments stand in the same order in every release.
inline void outline(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float rounding,
                    float thickness) {
#if IMGUI_VERSION_NUM >= 19280
  list.AddRect(min, max, color, rounding, thickness);
#else
  list.AddRect(min, max, color, rounding, 0, thickness);
#endif
}

inline void stroke_path(ImDrawList& list, ImU32 color, bool closed, float thickness) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(color, thickness, flags);
#else
  list.PathStroke(color, flags, thickness);
#endif
}

}  // namespace mien::editor::ui::imgui
