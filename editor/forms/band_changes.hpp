#pragma once

#include <cstddef>
#include <optional>

#include "compiler/state/axes.hpp"
#include "editor/document/change.hpp"
#include "editor/forms/ruler_geometry.hpp"

// Each is one step of undo. `address` is that of the axis, and positions are in Axis::bands.

namespace mien::editor::forms {

[[nodiscard]] Address band_address(const Address& address, const compiler::catalog::Axis& axis,
                                   std::size_t position);

[[nodiscard]] Change move_edge(const Address& address, const compiler::catalog::Axis& axis,
                               const BandEdge& edge, double value);

/// The upper part is a copy with an id of its own, so that the model is told what it was before.
[[nodiscard]] Change split_band(const Address& address, const compiler::catalog::Axis& axis,
                                std::size_t position, double value);

/// `kept` takes over the stretch of `absorbed`, and its text if it has none. Other words of the
/// absorbed band go to the note. Both must have edges.
[[nodiscard]] Change merge_bands(const Address& address, const compiler::catalog::Axis& axis,
                                 std::size_t kept, std::size_t absorbed);

struct AddedBand {
  Change change;
  std::size_t position = 0;
};

/// Fills a stretch that has no band, or else takes the upper half of the widest band.
[[nodiscard]] AddedBand add_band(const Address& address, const compiler::catalog::Axis& axis);

}  // namespace mien::editor::forms
