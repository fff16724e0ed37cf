#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/playground/playground.hpp"

// The playground's map: what is on it, and how things are added and taken away.

namespace mien::editor {

struct Figure {
  enum class Kind : std::uint8_t { target, object, character };

  Kind kind = Kind::target;
  std::string id;
  Point at;
  /// Its id, and an object's owner.
  std::string label;
};

/// The catalog's targets that have a position, then the objects, then the cast.
[[nodiscard]] std::vector<Figure> figures_of(const Playground& playground);

/// `name` is one of the catalog's targets, objects or characters. It goes to a free spot.
Status add_figure(Playground& playground, Figure::Kind kind, std::string_view name);
/// The last of the cast stays.
Status remove_figure(Playground& playground, const Figure& figure);
/// Places an object anew, which fails any use of it. An empty owner is none.
Status set_owner(Playground& playground, const Figure& object, std::string_view owner);

/// Adds one of each of these characters that the cast lacks.
void fill_cast(Playground& playground, std::span<const std::string_view> characters);
/// Adds those of these characters, and those of the catalog's targets and objects, that are
/// missing.
void fill_map(Playground& playground, std::span<const std::string_view> characters);

}  // namespace mien::editor
