#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "editor/forms/drift_plot.hpp"
#include "editor/forms/ruler_view.hpp"

namespace mien::editor::forms {

class AxisForm {
 public:
  /// The ruler, which stays in view. Call it first.
  void draw_head(Form& form, const Address& address, const compiler::catalog::Axis& axis);
  /// The axis's fields, its drift and its bands, which scroll.
  void draw_body(Form& form, const Address& address, const compiler::catalog::Axis& axis);

 private:
  void draw_bands(Form& form, const Address& address, const compiler::catalog::Axis& axis);
  void draw_card(Form& form, const Address& address, const compiler::catalog::Axis& axis,
                 std::size_t position);
  void draw_band_actions(Form& form, const Address& address, const compiler::catalog::Axis& axis,
                         std::size_t position);

  std::optional<std::uint64_t> revision_;
  AxisOverview overview_;
  RulerView ruler_;
  DriftPlot plot_;
  std::optional<std::size_t> selected_;
  bool scroll_to_selected_ = false;
  /// As last drawn, so that cards far out of view need not be.
  std::vector<float> card_heights_;
};

}  // namespace mien::editor::forms
