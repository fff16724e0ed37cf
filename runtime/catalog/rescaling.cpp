#include "runtime/catalog/rescaling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "runtime/catalog/finite.hpp"

namespace mien::detail {
namespace {

/// As std::round, which the runtime may not import. From 2^52 on, every double is whole.
double rounded(double number) {
  if (!(std::abs(number) < 0x1p52)) return number;
  const auto whole = static_cast<std::int64_t>(number);
  const double rest = number - static_cast<double>(whole);
  return static_cast<double>(whole + static_cast<std::int64_t>(2 * rest));
}

/// On the line through (at_min, min) and (at_max, max). It may be infinite.
double along_line(const blob::Rescaling& was, double min, double max, double value) {
  if (was.at_min() == min && was.at_max() == max) return value;
  if (value == was.at_min() || min == max) return min;
  if (value == was.at_max()) return max;
  // Multiplying first keeps round numbers round.
  const double product = (value - was.at_min()) * (max - min);
  const double width = was.at_max() - was.at_min();
  const bool precise = std::abs(product) >= std::numeric_limits<double>::min();
  if (precise && is_finite(product) && is_finite(width)) return min + product / width;
  const double share = (value / 2 - was.at_min() / 2) / (was.at_max() / 2 - was.at_min() / 2);
  const double half = min / 2 + share * (max / 2 - min / 2);
  return is_nan(half) ? min : half * 2;
}

}  // namespace

std::span<const blob::Rescaling> rescalings_of(const Catalog& catalog, Rescaled kind,
                                               std::uint32_t index) {
  if (!has_rescalings(catalog)) return {};
  const auto key_of = [](const blob::Rescaling& one) { return std::pair(one.kind(), one.index()); };
  const auto scales = all(content(catalog).history()->rescalings());
  const auto first = std::ranges::lower_bound(scales, std::pair(kind, index), {}, key_of);
  return {first, std::ranges::upper_bound(first, scales.end(), std::pair(kind, index), {}, key_of)};
}

double rescaled(const Catalog& catalog, Rescaled kind, std::uint32_t index,
                std::uint32_t saved_revision, double value) {
  const auto scales = rescalings_of(catalog, kind, index);
  if (saved_revision >= scales.size()) return value;
  const auto onto = [&](double min, double max) {
    return std::clamp(along_line(scales[saved_revision], min, max, value), min, max);
  };
  if (kind == Rescaled::axis) {
    const blob::Axis& axis = all(content(catalog).state()->axes())[index];
    return onto(axis.min(), axis.max());
  }
  constexpr double largest = std::numeric_limits<double>::max();
  const blob::Typed& typed = facts_in(catalog)[index].typed();
  const double number =
      typed.bounded()
          ? onto(typed.min(), typed.max())
          : std::clamp(along_line(scales[saved_revision], 0, 1, value), -largest, largest);
  // Adding 0 turns -0 into 0.
  return (typed.type() == blob::Type::integer ? rounded(number) : number) + 0.0;
}

}  // namespace mien::detail
