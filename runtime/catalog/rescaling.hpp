#pragma once

#include <cstdint>
#include <span>

#include "runtime/catalog/content.hpp"

// `rescaled_from`: from the numbers in a save to those of today's catalog.

namespace mien::detail {

using blob::Rescaled;

[[nodiscard]] inline bool has_rescalings(const Catalog& catalog) {
  const blob::History* history = content(catalog).history();
  return history != nullptr && history->rescalings()->size() > 0;
}

/// The earlier scales of an axis or a fact, oldest first.
[[nodiscard]] std::span<const blob::Rescaling> rescalings_of(const Catalog& catalog, Rescaled kind,
                                                             std::uint32_t index);

/// How many times it has been rescaled. A save that names no revision is of revision 0.
[[nodiscard]] inline std::uint32_t revision_of(const Catalog& catalog, Rescaled kind,
                                               std::uint32_t index) {
  return static_cast<std::uint32_t>(rescalings_of(catalog, kind, index).size());
}

/// A finite `value` on today's scale: finite, within the range, and whole for an integer fact. One
/// of today's revision, or of a later one, comes back as it is.
[[nodiscard]] double rescaled(const Catalog& catalog, Rescaled kind, std::uint32_t index,
                              std::uint32_t saved_revision, double value);

}  // namespace mien::detail
