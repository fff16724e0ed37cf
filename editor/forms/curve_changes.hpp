#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/document/snapshot.hpp"
#include "editor/forms/ruler_geometry.hpp"

// A profile's curves and an emote's envelope as lines through points, and what dragging a point
// writes. Nothing here draws.

namespace mien::editor::forms {

struct CurvePoint {
  double x = 0;
  double y = 0;
  friend bool operator==(const CurvePoint&, const CurvePoint&) = default;
};

using Curve = std::vector<CurvePoint>;

/// What a plot shows. Neither stretch is a point.
struct CurveView {
  Stretch x;
  Stretch y;
};

/// Nothing unless the node is a list of pairs of numbers, with at least one.
[[nodiscard]] std::optional<Curve> curve_of(const compiler::yaml::Node* node);

/// Widens a view until it holds every point.
[[nodiscard]] CurveView view_around(const Curve& curve, CurveView least);

/// The curve once a point is dragged to `wanted`. It lands on round numbers, within the view and
/// strictly between its neighbors. `pixel` is the size of one in the curve's units.
[[nodiscard]] Curve with_point_at(Curve curve, std::size_t point, CurvePoint wanted,
                                  const CurveView& view, CurvePoint pixel);

/// Writes one point of `curve`. A number that is as in `written` keeps its spelling.
[[nodiscard]] Change move_point(const Address& address, const compiler::yaml::Node& written,
                                const Curve& curve, std::size_t point);

/// Nothing if a point has that input already.
[[nodiscard]] std::optional<Change> add_point(const Address& address, const Curve& curve,
                                              CurvePoint wanted, const CurveView& view,
                                              CurvePoint pixel);

inline constexpr auto envelope_keys = std::to_array<const char*>({"attack", "sustain", "decay"});

/// An emote's strength by the second: the ends of its attack, its sustain and its decay. Nothing
/// if one of these texts is no length of time.
[[nodiscard]] std::optional<Curve> envelope_of(std::span<const std::string, 3> lengths);

/// The envelope once the end of one part is dragged to `seconds`. The others keep their lengths.
[[nodiscard]] Curve with_end_at(Curve envelope, std::size_t part, double seconds, double pixel);

/// "250ms" or "1.5s".
[[nodiscard]] std::string length_of(const Curve& envelope, std::size_t part);

[[nodiscard]] Change resize_part(const Address& emote, const Curve& envelope, std::size_t part);

}  // namespace mien::editor::forms
