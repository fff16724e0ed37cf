#include "editor/playground/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mien/places.hpp"

namespace mien::editor {
namespace {

/// The first free spot of a sunflower's spiral, in whole meters, which read well in a scenario.
Point free_spot(const Playground& playground) {
  constexpr double golden_angle = 2.399963;
  constexpr double spacing = 3;
  const std::vector<Figure> figures = figures_of(playground);
  for (int turn = 1;; ++turn) {
    const double radius = spacing * std::sqrt(turn);
    // Adding 0 makes -0 a plain zero.
    const Point spot{std::round(radius * std::sin((turn - 1) * golden_angle)) + 0.0, 0,
                     std::round(radius * std::cos((turn - 1) * golden_angle)) + 0.0};
    const auto is_near = [&](const Figure& figure) {
      return std::hypot(figure.at.x - spot.x, figure.at.z - spot.z) < spacing;
    };
    if (std::none_of(figures.begin(), figures.end(), is_near)) return spot;
  }
}

std::string unused_object_id(const Playground& playground, std::string_view object) {
  const std::vector<std::string_view> targets = playground.catalog()->target_names();
  for (int number = 1;; ++number) {
    std::string id = fmt::format("{}{}", object, number);
    const bool is_taken = position_of(playground.stage().world(), id) ||
                          std::count(targets.begin(), targets.end(), id) > 0;
    if (!is_taken) return id;
  }
}

}  // namespace

std::vector<Figure> figures_of(const Playground& playground) {
  const playtest::Stage& stage = playground.stage();
  const auto& objects = stage.stand_in.objects();
  std::vector<Figure> figures;
  const auto add = [&](Figure::Kind kind, std::string_view id) {
    const std::optional<Point> at = position_of(stage.world(), id);
    if (at) figures.push_back({kind, std::string(id), *at, std::string(id)});
  };
  for (const std::string_view target : stage.catalog().target_names()) {
    if (objects.contains(target) || find_character(stage.world(), target)) continue;
    add(Figure::Kind::target, target);
  }
  for (const auto& [id, object] : objects) {
    const std::string owner = object.owner.empty() ? "" : " (" + object.owner + ")";
    const Point at = position_of(stage.world(), id).value_or(Point());
    figures.push_back({Figure::Kind::object, id, at, id + owner});
  }
  for (const CastMember& member : playground.recording().cast) {
    if (find_character(stage.world(), member.id)) add(Figure::Kind::character, member.id);
  }
  return figures;
}

Status add_figure(Playground& playground, Figure::Kind kind, std::string_view name) {
  const Point spot = free_spot(playground);
  if (kind == Figure::Kind::target) return playground.play(call::Move{std::string(name), spot});
  if (kind == Figure::Kind::object) {
    return playground.play(
        call::Place{unused_object_id(playground, name), {std::string(name)}, spot});
  }
  playground.add(name, spot);
  return Status::ok;
}

Status remove_figure(Playground& playground, const Figure& figure) {
  if (figure.kind == Figure::Kind::target) return playground.play(call::Move{figure.id});
  if (figure.kind == Figure::Kind::object) return playground.play(call::RemoveObject{figure.id});
  return playground.dismiss(figure.id) ? Status::ok : Status::bad_target;
}

Status set_owner(Playground& playground, const Figure& object, std::string_view owner) {
  call::Place place{object.id, playground.stage().stand_in.objects().at(object.id), object.at};
  if (place.object.owner == owner) return Status::ok;
  place.object.owner = owner;
  const Status status = playground.play(call::RemoveObject{object.id});
  return status == Status::ok ? playground.play(std::move(place)) : status;
}

void fill_cast(Playground& playground, std::span<const std::string_view> characters) {
  const std::string shown = playground.shown().id;
  for (const std::string_view character : characters) {
    const std::vector<CastMember>& cast = playground.recording().cast;
    const auto plays_it = [&](const CastMember& member) { return member.character == character; };
    if (std::any_of(cast.begin(), cast.end(), plays_it)) continue;
    (void)add_figure(playground, Figure::Kind::character, character);
  }
  playground.show(shown);
}

void fill_map(Playground& playground, std::span<const std::string_view> characters) {
  const auto catalog = playground.catalog();
  const auto add_target = [&](std::string_view target) {
    if (position_of(playground.stage().world(), target)) return;
    (void)add_figure(playground, Figure::Kind::target, target);
  };
  add_target("player");
  fill_cast(playground, characters);
  for (const std::string_view object : catalog->object_names()) {
    const auto& placed = playground.stage().stand_in.objects();
    const auto is_one = [&](const auto& entry) { return entry.second.kind == object; };
    if (std::any_of(placed.begin(), placed.end(), is_one)) continue;
    (void)add_figure(playground, Figure::Kind::object, object);
  }
  for (const std::string_view target : catalog->target_names()) add_target(target);
}

}  // namespace mien::editor
