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
  void fit_all() { fit_ = Fit::all; }

 private:
  /// It is `none` once the designer has panned or zoomed.
  enum class Fit : std::uint8_t { none, all, cast };

  void draw_editing_tools(Playground& playground, const Snapshot& snapshot,
                          std::span<const Figure> figures);
  void draw_tools(Playground& playground, const Snapshot& snapshot,
                  std::span<const Figure> figures);
  void pan_and_zoom();
  void handle_pointer(Playground& playground, std::span<DrawnFigure> figures);

  MapView view_;
  Fit fit_ = Fit::all;
  std::string selected_;
  std::string dragged_;
};

/// The stretch of time on show, laid along the screen.
struct DayPage {
  /// It lies before time 0 where the clock did not start at midnight.
  Time from{};
  Time length{};
  float left = 0;
  float right = 0;

  [[nodiscard]] float x_of(Time time) const;
  /// Round times read well in a scenario. The end belongs to the next page.
  [[nodiscard]] Time time_at(float x) const;
};

/// One axis of all the cast, over the page.
class PlotSection {
 public:
  [[nodiscard]] float wanted_height() const;
  /// Plots the axis that is selected in the outline, once that changes.
  void follow(const Address& selection);
  /// True while it is dragged.
  bool draw(Playground& playground, const DayPage& page, float height);

 private:
  /// Nothing for the character's first axis, and empty for no plot.
  std::optional<std::string> axis_;
  Address followed_;
};

class DaysSection {
 public:
  [[nodiscard]] float wanted_height(const Playground& playground) const;
  /// Fills the window. True while it is dragged.
  bool draw(Playground& playground);

  PlotSection plot;

 private:
  [[nodiscard]] DayPage page_for(const Playground& playground) const;

  std::size_t span_ = 2;
};

class BreakpointsSection {
 public:
  void draw(const Playground& playground, Workspace& workspace, Breakpoints& breakpoints);

 private:
  std::string typed_;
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
};

/// True when something has been asked of the face, which then needs time to pass.
bool draw_face_section(Playground& playground);
/// `eyelid` is 1 when shut.
void paint_face(ImDrawList& list, ImVec2 center, float radius, const FacePose& pose, double eyelid);

void draw_happenings(Playground& playground);

class WorldTab {
 public:
  void draw(Playground& playground, Workspace& workspace, ClockSection& clock);
  void fit_map() { map_.fit_all(); }

 private:
  enum class Side : std::uint8_t { why, tell, face, notices, breakpoints };

  void draw_side(Playground& playground, Workspace& workspace, ClockSection& clock);

  MapSection map_;
  DaysSection days_;
  TellSection tell_;
  BreakpointsSection breakpoints_;
  Side side_ = Side::why;
};

}  // namespace mien::editor::preview
