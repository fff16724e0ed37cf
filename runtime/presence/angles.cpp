#include "runtime/presence/angles.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace mien::detail {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// Taylor's series, which reach a double's precision within 45 degrees.
Heading small_heading(double degrees) {
  const double x = degrees * radians_per_degree;
  double sine = 1;
  double cosine = 1;
  for (int power = 16; power > 0; power -= 2) {
    sine = 1 - sine * x * x / (power * (power + 1));
    cosine = 1 - cosine * x * x / (power * (power - 1));
  }
  return {sine * x, cosine};
}

/// For 0 <= rise <= run. Measuring from the nearest multiple of 22.5 degrees keeps the series
/// short.
double arctangent(double rise, double run) {
  constexpr std::array<double, 3> slopes{0, std::numbers::sqrt2 - 1, 1};
  const std::size_t sector = (rise > 0.1989 * run ? 1U : 0U) + (rise > 0.6682 * run ? 1U : 0U);
  const double t = (rise - slopes[sector] * run) / (run + slopes[sector] * rise);
  const double t2 = t * t;
  const double t4 = t2 * t2;
  const double added = 1 + t4 * (1.0 / 5 + t4 * (1.0 / 9 + t4 * (1.0 / 13 + t4 * (1.0 / 17))));
  const double taken =
      1.0 / 3 + t4 * (1.0 / 7 + t4 * (1.0 / 11 + t4 * (1.0 / 15 + t4 * (1.0 / 19))));
  return 22.5 * static_cast<double>(sector) + t * (added - t2 * taken) * (180 / std::numbers::pi);
}

}  // namespace

double wrapped(double degrees) {
  const double rest = degrees - static_cast<double>(static_cast<std::int64_t>(degrees / 360)) * 360;
  if (rest > 180) return rest - 360;
  return rest <= -180 ? rest + 360 : rest + 0.0;  // never -0
}

Heading heading_of(double degrees) {
  const double size = std::abs(degrees);
  const double sign = degrees < 0 ? -1 : 1;
  if (size <= 45) return small_heading(degrees);
  if (size <= 135) {
    const Heading rest = small_heading(90 - size);
    return {sign * rest.cosine, rest.sine};
  }
  const Heading rest = small_heading(180 - size);
  return {sign * rest.sine, -rest.cosine};
}

double bearing_of(double aside, double ahead) {
  const double across = std::abs(aside);
  const double along = std::abs(ahead);
  const double acute = across <= along ? arctangent(across, along) : 90 - arctangent(along, across);
  const double size = ahead < 0 ? 180 - acute : acute;
  return aside < 0 ? -size : size;
}

}  // namespace mien::detail
