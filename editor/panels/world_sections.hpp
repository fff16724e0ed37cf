#pragma once

#include <imgui.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "editor/panels/preview_sections.hpp"
#include "editor/playground/face.hpp"
#include "editor/playground/map.hpp"

// The World tab's sections. Each is in a file of its own, and draws at the cursor.

namespace mien::editor::preview {

/// Between meters on the ground and pixels. Seen from above, +X is to the right and +Z is down.
struct MapView {
  ImVec2 center;
  Point middle;
  double pixels_a_meter = 1;

  [[nodiscard]] ImVec2 pixel_of(const Point& point) const;
  [[nodiscard]] Point point_at(ImVec2 pixel) const;
};

struct DrawnFigure {
  Figure figure;
  /// Those who stand on one spot are drawn side by side.
  ImVec2 pixel;
  bool is_lit = false;
};

void paint_map(const Playground& playground, const MapView& view,
               std::span<const DrawnFigure> figures);

/// A character with a subject is likely a person; the others are likely bases to inherit from.
[[nodiscard]] std::vector<std::string_view> people_of(const Snapshot& snapshot);

class MapSection {
 public:
  /// Fills the window.
  void draw(Playground& playground, const Snapshot& snapshot);
  [[nodiscard]] bool dragging() const { return !dragged_.empty(); }

 private:
  void draw_tools(Playground& playground, const Snapshot& snapshot,
                  std::span<const Figure> figures);
  void pan_and_zoom();
  void handle_pointer(Playground& playground, std::span<DrawnFigure> figures);

  MapView view_;
  /// Until the designer pans or zooms.
  bool fits_all_ = true;
  std::string selected_;
  std::string dragged_;
};

class DaysSection {
 public:
  [[nodiscard]] static float wanted_height(const Playground& playground);
  /// True while it is dragged.
  bool draw(Playground& playground);

 private:
  std::size_t span_ = 0;
};

void draw_why(const Playground& playground, Workspace& workspace);

class TellSection {
 public:
  void draw(Playground& playground);

 private:
  struct Form {
    std::string name;
    /// By parameter, so that a text is kept for the next event or script that has it.
    std::map<std::string, std::string, std::less<>> texts;
    /// Of the last button that was clicked.
    Status status = Status::ok;
  };

  static std::vector<TypedArgument> draw_form(const Playground& playground, Form& form,
                                              std::span<const playtest::Signature> signatures);

  Form event_;
  Form script_;
  FactsSection facts_;
};

/// True when something has been asked of the face, which then needs time to pass.
bool draw_face_section(Playground& playground);
/// `eyelid` is 1 when shut.
void paint_face(ImDrawList& list, ImVec2 center, float radius, const FacePose& pose, double eyelid);

void draw_happenings(Playground& playground);

class WorldTab {
 public:
  void draw(Playground& playground, Workspace& workspace, ClockSection& clock);

 private:
  enum class Side : std::uint8_t { why, tell, face, notices };

  void draw_side(Playground& playground, Workspace& workspace, ClockSection& clock);

  MapSection map_;
  DaysSection days_;
  TellSection tell_;
  Side side_ = Side::why;
};

}  // namespace mien::editor::preview
