#include "editor/forms/axis_overview.hpp"

#include <algorithm>
#include <map>

#include "compiler/state/traits.hpp"

namespace mien::editor::forms {

std::size_t AxisOverview::series_of(std::string_view trait) const {
  const auto found = std::find(drift_traits.begin(), drift_traits.end(), trait);
  return static_cast<std::size_t>(found - drift_traits.begin());
}

AxisOverview overview_of(const compiler::catalog::Axis& axis,
                         const compiler::catalog::Model& model) {
  AxisOverview overview{ruler_of(axis)};
  if (!axis.has_range()) return overview;
  const double baseline = std::clamp(axis.baseline.value, axis.min(), axis.max());
  std::map<double, std::vector<std::string>> shifted;
  for (const compiler::catalog::Trait& trait : model.traits) {
    for (const compiler::catalog::Effect& effect : trait.effects) {
      if (effect.axis.value != axis.name.value) continue;
      const double shift = effect.baseline_shift.value;
      if (shift != 0) {
        shifted[std::clamp(baseline + shift, axis.min(), axis.max())].emplace_back(
            trait.name.value);
      }
      if (shift != 0 || effect.upward_scale.value != 1 || effect.downward_scale.value != 1)
        overview.drift_traits.emplace_back(trait.name.value);
    }
  }
  overview.baselines.push_back({baseline});
  for (auto& [value, traits] : shifted) overview.baselines.push_back({value, std::move(traits)});
  return overview;
}

}  // namespace mien::editor::forms
