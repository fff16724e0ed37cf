#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mien/catalog.hpp"

namespace mien::editor::forms {

inline constexpr std::size_t drift_hours = 24;
inline constexpr std::size_t drift_samples_per_hour = 12;

struct DriftSample {
  double value = 0;
  /// The held band's name; empty for none.
  std::string band;
};

/// From hour 0 to the end of the day, both included. Empty if the runtime refuses the axis, the
/// trait or the start.
using DriftCurve = std::vector<DriftSample>;

/// A day in which the game does nothing, on the real runtime: a curve for each trait, where an
/// empty name is no trait. Without `start`, each begins at its own baseline.
[[nodiscard]] std::vector<DriftCurve> drift_over_a_day(const Catalog& catalog,
                                                       std::string_view axis,
                                                       std::span<const std::string> traits,
                                                       std::optional<double> start);

}  // namespace mien::editor::forms
