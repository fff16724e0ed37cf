#include "tests/editor/ui/harness.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

namespace mien::test {
namespace {

namespace ui = editor::ui;

std::span<const ImDrawVert> vertices_of(const ImDrawList& list) {
  return {list.VtxBuffer.Data, static_cast<std::size_t>(list.VtxBuffer.Size)};
}

/// Adds the middle of each run of vertices that is `wanted`, moved.
void find_shapes(std::span<const ImDrawVert> all, std::span<const ImDrawVert> wanted,
                 std::vector<ImVec2>& places) {
  for (std::size_t at = 0; at + wanted.size() <= all.size() && !wanted.empty(); ++at) {
    const ImVec2 by{all[at].pos.x - wanted[0].pos.x, all[at].pos.y - wanted[0].pos.y};
    const auto is_like = [&](const ImDrawVert& one, const ImDrawVert& seen) {
      return one.uv.x == seen.uv.x && one.uv.y == seen.uv.y &&
             std::hypot(one.pos.x + by.x - seen.pos.x, one.pos.y + by.y - seen.pos.y) < 1.5F;
    };
    if (!std::equal(wanted.begin(), wanted.end(), all.subspan(at).begin(), is_like)) continue;
    ImRect box(all[at].pos, all[at].pos);
    for (const ImDrawVert& seen : all.subspan(at, wanted.size())) box.Add(seen.pos);
    places.push_back(box.GetCenter());
  }
}

}  // namespace

std::vector<ImVec2> Harness::places_of(const Sight& sight) {
  std::vector<std::vector<ImDrawVert>> shapes;
  const auto trace = [&](const auto& paint) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const std::size_t before = vertices_of(list).size();
    paint(list);
    const auto added = vertices_of(list).subspan(before);
    shapes.emplace_back(added.begin(), added.end());
  };
  const std::function<void()> draw = draw_;
  draw_ = [&] {
    draw();
    if (const auto* icon = std::get_if<ui::Icon>(&sight)) {
      return trace([&](ImDrawList& list) { ui::draw_icon(list, {50, 50}, ui::em(), *icon, ~0U); });
    }
    for (const ui::Font font : {ui::Font::body, ui::Font::strong, ui::Font::small}) {
      const ui::FontScope scope(font);
      trace([&](ImDrawList& list) { ui::draw_text(list, {0, 0}, ~0U, std::get<0>(sight)); });
    }
  };
  frames();
  draw_ = draw;

  std::vector<ImVec2> places;
  for (const ImGuiWindow* window : GImGui->Windows) {
    if (!window->Active || window->Hidden) continue;
    const auto& popups = GImGui->OpenPopupStack;
    if (!popups.empty() && window->RootWindow != popups.back().Window) continue;
    for (const auto& shape : shapes) find_shapes(vertices_of(*window->DrawList), shape, places);
  }
  std::ranges::stable_sort(places, {}, &ImVec2::y);
  return places;
}

ImVec2 Harness::place_of(const Sight& sight, int nth) {
  const std::vector<ImVec2> places = places_of(sight);
  const auto place = nth < 0 ? std::ssize(places) + nth : nth;
  if (place >= 0 && place < std::ssize(places)) return places[static_cast<std::size_t>(place)];
  const auto* text = std::get_if<std::string_view>(&sight);
  throw std::out_of_range("not on the screen: " + std::string(text != nullptr ? *text : "an icon"));
}

ImVec2 Harness::place_after(std::string_view text, ui::Icon icon) {
  const float top = place_of(text).y - 8;
  for (const ImVec2 place : places_of(icon)) {
    if (place.y >= top) return place;
  }
  throw std::out_of_range("no such icon follows " + std::string(text));
}

}  // namespace mien::test
