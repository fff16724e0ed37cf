#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "presence_generated.h"
#include "runtime/catalog/content.hpp"

namespace mien::detail {

inline constexpr std::array<std::string_view, 5> built_in_channels{"face", "look", "eyes",
                                                                   "upper_body", "full_body"};

// The compiler reports these limits, and the verifier enforces them. Within them no sum overflows.

/// For the size of either number of a curve's point, and of an emote's weight.
inline constexpr double max_curve_number = 1e15;
/// Seconds between blinks or glances.
inline constexpr double min_interval = 0.01;
/// Microseconds.
inline constexpr std::int64_t max_frame_time = std::int64_t{1} << 60;

/// Null for a blob that has none.
[[nodiscard]] inline const blob::Presence* presence_in(const blob::Catalog& catalog) {
  return catalog.presence() != nullptr ? blob::GetPresence(catalog.presence()->Data()) : nullptr;
}

[[nodiscard]] inline const blob::Presence* presence_in(const Catalog& catalog) {
  return presence_in(content(catalog));
}

}  // namespace mien::detail
