#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "compiler/characters/characters.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

float pixels_between(ImVec2 a, ImVec2 b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

/// A few who are near the origin are shown around it, so that the map holds still as they walk.
void fit_figures(MapView& view, std::span<const Figure> figures, bool only_cast, ImVec2 size) {
  constexpr double least_reach = 5;
  constexpr double far = std::numeric_limits<double>::infinity();
  Point low{far, 0, far};
  Point high{-far, 0, -far};
  const auto include = [&](const Point& at) {
    low = {std::min(low.x, at.x), 0, std::min(low.z, at.z)};
    high = {std::max(high.x, at.x), 0, std::max(high.z, at.z)};
  };
  for (const Figure& figure : figures) {
    if (!only_cast || figure.kind == Figure::Kind::character) include(figure.at);
  }
  const bool is_at_origin = low.x <= least_reach && low.z <= least_reach &&
                            high.x >= -least_reach && high.z >= -least_reach;
  if (low.x > high.x || (is_at_origin && !only_cast)) {
    include({-least_reach, 0, -least_reach});
    include({least_reach, 0, least_reach});
  }
  view.middle = {low.x / 2 + high.x / 2, 0, low.z / 2 + high.z / 2};
  view.pixels_a_meter =
      std::min(std::max(size.x - ui::em(5), 1.0F) / std::max(high.x - low.x, least_reach),
               std::max(size.y - ui::em(4), 1.0F) / std::max(high.z - low.z, least_reach));
}

/// Those on one spot stand around it, in a sunflower's spiral.
std::vector<DrawnFigure> laid_out(std::span<const Figure> figures, const MapView& view) {
  constexpr float golden_angle = 2.399963F;
  std::map<std::pair<long, long>, int> taken;
  std::vector<DrawnFigure> drawn;
  for (const Figure& figure : figures) {
    ImVec2 pixel = view.pixel_of(figure.at);
    const auto turn = static_cast<float>(
        taken[{std::lround(pixel.x / ui::em(0.6F)), std::lround(pixel.y / ui::em(0.6F))}]++);
    const float radius = turn == 0 ? 0 : ui::em(0.62F) * std::sqrt(turn + 1);
    pixel.x += radius * std::sin((turn - 1) * golden_angle);
    pixel.y -= radius * std::cos((turn - 1) * golden_angle);
    drawn.push_back({figure, pixel});
  }
  return drawn;
}

DrawnFigure* figure_under(std::span<DrawnFigure> figures, ImVec2 pointer) {
  DrawnFigure* nearest = nullptr;
  float reach = ui::em(0.8F);
  for (DrawnFigure& drawn : figures) {
    const float distance = pixels_between(drawn.pixel, pointer);
    if (distance > reach) continue;
    nearest = &drawn;
    reach = distance;
  }
  return nearest;
}

/// Rounds to half meters, which are easy to read in a saved scenario.
Point snapped(const Point& point) {
  return {std::round(point.x * 2) / 2 + 0.0, 0, std::round(point.z * 2) / 2 + 0.0};
}

void choose_owner(Playground& playground, const Figure& object) {
  const std::string owner = playground.stage().stand_in.objects().at(object.id).owner;
  std::vector<std::string_view> owners{"nobody"};
  for (const CastMember& member : playground.recording().cast) owners.push_back(member.id);
  owners.emplace_back("player");
  ImGui::SetNextItemWidth(
      std::clamp(ImGui::GetContentRegionAvail().x - ui::em(2.5F), ui::em(3), ui::em(11)));
  const auto picked = ui::choose("##owner", owner.empty() ? "No owner" : "Owner: " + owner, owners);
  ui::tooltip("Whom the object's `priority` and `when` see as `owner`. Changing it ends any use.");
  if (picked) (void)set_owner(playground, object, *picked == 0 ? "" : owners[*picked]);
}

void choose_figure_to_add(Playground& playground, std::span<const Figure> figures) {
  const auto catalog = playground.catalog();
  std::vector<std::pair<Figure::Kind, std::string_view>> choices;
  std::vector<std::string> labels;
  const auto offer = [&](Figure::Kind kind, const char* noun, const auto& names) {
    for (const std::string_view name : names) {
      const auto is_it = [&](const Figure& figure) { return figure.id == name; };
      if (kind == Figure::Kind::target && std::any_of(figures.begin(), figures.end(), is_it)) {
        continue;
      }
      choices.emplace_back(kind, name);
      labels.push_back(fmt::format("{}  \u00B7  {}", name, noun));
    }
  };
  offer(Figure::Kind::character, "character", catalog->character_names());
  offer(Figure::Kind::object, "object", catalog->object_names());
  offer(Figure::Kind::target, "target", catalog->target_names());

  ImGui::SetNextItemWidth(ui::em(4.5F));
  const std::vector<std::string_view> options(labels.begin(), labels.end());
  const auto picked = ui::choose("##add", "Add", options);
  ui::tooltip("Put a character, an object or a target on the map. The catalog does not change.");
  if (picked) (void)add_figure(playground, choices[*picked].first, choices[*picked].second);
}

}  // namespace

std::vector<std::string_view> people_of(const Snapshot& snapshot) {
  std::vector<std::string_view> named;
  for (const compiler::catalog::Character& character : snapshot.model.characters) {
    if (character.resolved.subject_of) named.push_back(character.name.value);
  }
  return named.empty() ? snapshot.playable->character_names() : named;
}

ImVec2 MapView::pixel_of(const Point& point) const {
  // Pixels are clamped to fit in a float; what lies farther is off the screen anyway.
  const auto pixels = [&](double meters) {
    return static_cast<float>(std::clamp(meters * pixels_a_meter, -1e5, 1e5));
  };
  return {center.x + pixels(point.x - middle.x), center.y + pixels(point.z - middle.z)};
}

Point MapView::point_at(ImVec2 pixel) const {
  return {middle.x + (pixel.x - center.x) / pixels_a_meter, 0,
          middle.z + (pixel.y - center.y) / pixels_a_meter};
}

void MapSection::draw_tools(Playground& playground, const Snapshot& snapshot,
                            std::span<const Figure> figures) {
  constexpr std::array<std::string_view, 2> fits{"Fit all", "Fit the cast"};
  ImGui::SetNextItemWidth(ui::em(fit_ == Fit::cast ? 7.5F : 5));
  const auto picked =
      ui::choose("##fit", fit_ == Fit::none ? "Fit" : fits[fit_ == Fit::cast ? 1 : 0], fits);
  ui::tooltip("Zoom to everything, or to the characters wherever they go");
  if (picked) fit_ = *picked == 0 ? Fit::all : Fit::cast;
  if (playground.watched() != nullptr) return;
  ImGui::SameLine();
  draw_editing_tools(playground, snapshot, figures);
}

void MapSection::draw_editing_tools(Playground& playground, const Snapshot& snapshot,
                                    std::span<const Figure> figures) {
  choose_figure_to_add(playground, figures);
  const auto selected = std::find_if(figures.begin(), figures.end(),
                                     [&](const Figure& figure) { return figure.id == selected_; });
  ImGui::SameLine();
  if (selected == figures.end() ||
      (selected->kind == Figure::Kind::character && playground.recording().cast.size() == 1)) {
    if (ui::button("Add all", "Add each character, object and target that is not on the map yet")) {
      fill_map(playground, people_of(snapshot));
      fit_ = Fit::all;
    }
    ImGui::SameLine();
    if (ui::button("Clear", "Start over with the preview's character alone",
                   ui::ButtonStyle::quiet))
      playground.arrange({playground.shown()}, {});
    return;
  }
  if (selected->kind == Figure::Kind::object) {
    choose_owner(playground, *selected);
    ImGui::SameLine();
    if (ui::icon_button(ui::Icon::remove, "Take " + selected_ + " off the map"))
      (void)remove_figure(playground, *selected);
  } else if (ui::button("Remove " + selected_, "Take it off the map", ui::ButtonStyle::quiet)) {
    (void)remove_figure(playground, *selected);
  }
}

void MapSection::pan_and_zoom() {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    view_.middle =
        view_.point_at({view_.center.x - io.MouseDelta.x, view_.center.y - io.MouseDelta.y});
    fit_ = Fit::none;
  }
  if (!ImGui::IsItemHovered()) return;
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) fit_ = Fit::all;
  if (io.MouseWheel == 0) return;
  const Point before = view_.point_at(io.MousePos);
  view_.pixels_a_meter =
      std::clamp(view_.pixels_a_meter * std::pow(1.2, io.MouseWheel), 0.01, 400.0);
  const Point after = view_.point_at(io.MousePos);
  view_.middle = {view_.middle.x + before.x - after.x, 0, view_.middle.z + before.z - after.z};
  fit_ = Fit::none;
}

void MapSection::handle_pointer(Playground& playground, std::span<DrawnFigure> figures) {
  const ImVec2 pointer = ImGui::GetMousePos();
  const DrawnFigure* under = ImGui::IsItemHovered() ? figure_under(figures, pointer) : nullptr;
  if (ImGui::IsItemActivated()) {
    selected_ = dragged_ = under != nullptr ? under->figure.id : "";
    if (under != nullptr && under->figure.kind == Figure::Kind::character)
      playground.show(selected_);
    if (playground.watched() != nullptr) dragged_.clear();
  }
  if (!dragging()) {
    if (under == nullptr) {
      ui::tooltip("Drag to pan, scroll to zoom, double-click to fit");
    } else {
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      ui::tooltip(fmt::format("{}, at {:.1f}, {:.1f}.{}", under->figure.label, under->figure.at.x,
                              under->figure.at.z,
                              playground.watched() != nullptr ? "" : " Drag to move it."));
    }
    return pan_and_zoom();
  }

  // The world hears only of where it is dropped, so that a drag is one step of a scenario.
  const ImVec2 way = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  const bool moved = (way.x != 0 || way.y != 0) && ImGui::IsMousePosValid();
  const Point to = moved ? snapped(view_.point_at(pointer)) : Point();
  for (DrawnFigure& drawn : figures) {
    if (moved && drawn.figure.id == dragged_) drawn.pixel = view_.pixel_of(to);
  }
  if (ImGui::IsItemActive()) return;
  if (moved && ImGui::IsItemDeactivated()) (void)playground.play(call::Move{dragged_, to});
  dragged_.clear();
}

void MapSection::draw(Playground& playground, const Snapshot& snapshot) {
  draw_tools(playground, snapshot, figures_of(playground));

  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{std::max(room.x, 1.0F), std::max(room.y, 1.0F)};
  const std::vector<Figure> figures = figures_of(playground);
  view_.center = {at.x + size.x / 2, at.y + size.y / 2};
  if (fit_ != Fit::none && !dragging()) fit_figures(view_, figures, fit_ == Fit::cast, size);

  std::vector<DrawnFigure> drawn = laid_out(figures, view_);
  ImGui::InvisibleButton("ground", size);
  handle_pointer(playground, drawn);
  for (DrawnFigure& one : drawn) one.is_lit = one.figure.id == selected_;
  paint_map(playground, view_, drawn);
}

}  // namespace mien::editor::preview
