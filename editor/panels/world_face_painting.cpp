#include <algorithm>
#include <cmath>
#include <numbers>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::preview {
namespace {

constexpr ImU32 face_skin = IM_COL32(0xD9, 0xB0, 0x8C, 0xFF);
constexpr ImU32 face_ink = IM_COL32(0x3A, 0x28, 0x20, 0xFF);
constexpr ImU32 face_white = IM_COL32(0xF6, 0xF1, 0xEA, 0xFF);

/// Draws in radii from the face's center, with y down.
struct FacePen {
  ImDrawList& list;
  ImVec2 center;
  float radius = 0;

  [[nodiscard]] ImVec2 at(double x, double y) const {
    return {center.x + static_cast<float>(x) * radius, center.y + static_cast<float>(y) * radius};
  }

  void oval(double x, double y, double half_width, double half_height, ImU32 color) const {
    constexpr int corners = 32;
    for (int corner = 0; corner < corners; ++corner) {
      const double angle = 2 * std::numbers::pi * corner / corners;
      list.PathLineTo(at(x + half_width * std::cos(angle), y + half_height * std::sin(angle)));
    }
    list.PathFillConvex(color);
  }

  void curve(ImVec2 from, ImVec2 bend, ImVec2 to, float thickness) const {
    list.PathLineTo(from);
    list.PathBezierQuadraticCurveTo(bend, to, 12);
    ui::imgui::stroke_path(list, face_ink, false, thickness * radius);
  }
};

/// `side` is -1 or 1.
void paint_eye(const FacePen& pen, double side, const FacePose& pose, double eyelid) {
  const double x = 0.34 * side + 0.04 * pose.gaze_x;
  const double y = -0.14;
  const double half_height = (0.125 + 0.065 * pose.eyes_wide) * (1 - eyelid);
  if (half_height < 0.02) {
    pen.curve(pen.at(x - 0.18, y), pen.at(x, y + 0.06), pen.at(x + 0.18, y), 0.035F);
  } else {
    pen.oval(x, y, 0.19, half_height, face_white);
    pen.oval(x + 0.1 * pose.gaze_x, y - 0.4 * half_height * pose.gaze_y, 0.075,
             std::min(0.075, half_height), face_ink);
  }
  const double inner = y - 0.26 - 0.15 * pose.brows;
  const double outer = y - 0.25 - 0.02 * pose.brows;
  pen.curve(pen.at(x - 0.19 * side, inner), pen.at(x, (inner + outer) / 2 - 0.05),
            pen.at(x + 0.21 * side, outer), 0.06F);
}

void paint_mouth(const FacePen& pen, const FacePose& pose) {
  const double half_width = 0.28 + 0.08 * pose.smile;
  const double corners = 0.5 - 0.09 * pose.smile;
  const double bend = 0.5 + 0.2 * pose.smile;
  const ImVec2 left = pen.at(-half_width, corners);
  const ImVec2 right = pen.at(half_width, corners);
  pen.curve(left, pen.at(0, bend), right, 0.045F);
  if (pose.mouth_open < 0.05) return;
  const double half_height = 0.16 * pose.mouth_open;
  pen.oval(0, (corners + bend) / 2 + half_height * 0.5, half_width * 0.75, half_height, face_ink);
}

}  // namespace

void paint_face(ImDrawList& list, ImVec2 center, float radius, const FacePose& pose,
                double eyelid) {
  const FacePen pen{list, center, radius};
  pen.oval(0, 0, 0.86, 0.98, face_skin);
  paint_eye(pen, -1, pose, eyelid);
  paint_eye(pen, 1, pose, eyelid);
  const double nose = 0.07 * pose.gaze_x;
  pen.curve(pen.at(nose - 0.08, 0.2), pen.at(nose, 0.28), pen.at(nose + 0.08, 0.2), 0.025F);
  paint_mouth(pen, pose);
}

}  // namespace mien::editor::preview
