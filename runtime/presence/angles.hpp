#pragma once

// Trigonometry in degrees, from arithmetic alone, so that every platform gets the same bits.

namespace mien::detail {

struct Heading {
  double sine;
  double cosine;
};

/// The same direction, above -180 and at most 180. Needs a size of at most 1e15.
[[nodiscard]] double wrapped(double degrees);

/// Needs -180..180. It is exact at right angles.
[[nodiscard]] Heading heading_of(double degrees);

/// The angle of a step that goes so far to the side and so far ahead, not both 0.
[[nodiscard]] double bearing_of(double aside, double ahead);

}  // namespace mien::detail
