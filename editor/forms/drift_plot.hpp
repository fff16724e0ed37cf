#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/forms/axis_overview.hpp"
#include "editor/forms/drift.hpp"
#include "editor/forms/form.hpp"

namespace mien::editor::forms {

/// An axis's drift over a day, with no trait and with those that the designer has chosen.
class DriftPlot {
 public:
  void draw(Form& form, const compiler::catalog::Axis& axis, const AxisOverview& overview);

 private:
  struct Question {
    std::uint64_t revision = 0;
    std::vector<std::string> traits;
    std::optional<double> start;
    friend bool operator==(const Question&, const Question&) = default;
  };

  void draw_legend(Form& form, const std::vector<std::string>& traits,
                   std::span<const ImU32> colors);
  std::optional<double> draw_start(Form& form, const compiler::catalog::Axis& axis,
                                   double baseline);

  /// Until the designer chooses, the first few that bend the drift. An empty name is no trait.
  std::optional<std::vector<std::string>> chosen_;
  std::string start_;
  Question answered_;
  std::vector<DriftCurve> curves_;
};

}  // namespace mien::editor::forms
