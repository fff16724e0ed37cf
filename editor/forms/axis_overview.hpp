#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/model.hpp"
#include "editor/forms/ruler_geometry.hpp"

namespace mien::editor::forms {

struct BaselineMark {
  double value = 0;
  /// The traits that move the baseline here; none for the axis's own.
  std::vector<std::string> traits;
};

/// What the views of an axis need from the whole catalog, worked out once for each revision.
struct AxisOverview {
  Ruler ruler;
  /// The axis's own is the first. Empty without a range.
  std::vector<BaselineMark> baselines;
  /// The traits that change its baseline or its rate.
  std::vector<std::string> drift_traits;

  /// A trait's number among those, by which the ruler and the plot color it alike.
  [[nodiscard]] std::size_t series_of(std::string_view trait) const;
};

[[nodiscard]] AxisOverview overview_of(const compiler::catalog::Axis& axis,
                                       const compiler::catalog::Model& model);

}  // namespace mien::editor::forms
