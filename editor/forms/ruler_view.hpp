#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "editor/forms/axis_overview.hpp"
#include "editor/forms/form.hpp"

namespace mien::editor::forms {

/// An axis as a ruler whose edges can be dragged, and whose bands can be picked and split.
class RulerView {
 public:
  /// Returns the band that was clicked in this frame.
  std::optional<std::size_t> draw(Form& form, const Address& address,
                                  const compiler::catalog::Axis& axis, const AxisOverview& overview,
                                  std::optional<std::size_t> selected);

 private:
  /// It lasts until the document has caught up.
  struct Drag {
    /// As it was at the start, so that the scale holds still.
    Ruler ruler;
    BandEdge edge;
    double value = 0;
    /// From the pointer to the edge.
    double offset = 0;
    std::uint64_t gesture = 0;
    bool held = true;
  };

  void follow_pointer(Form& form, const Address& address, const compiler::catalog::Axis& axis,
                      double pointer, double pixel);

  std::optional<Drag> drag_;
};

}  // namespace mien::editor::forms
