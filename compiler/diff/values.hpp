#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "compiler/diff/update.hpp"
#include "runtime/catalog/rescaling.hpp"

// A catalog does not say what a number's unit is. So a change of range counts as a change of unit,
// unless the catalog states a conversion or its other numbers show that the unit has stayed.

namespace mien::compiler::diff {

/// What one release says of the numbers of an axis or a fact.
struct Scale {
  /// With no range they are 0 and 1, as in `rescaled_from`.
  double min = 0;
  double max = 1;
  bool bounded = false;
  std::span<const blob::Rescaling> earlier;
  /// The numbers on this scale that the catalog mentions: starts, bands' edges, and what conditions
  /// compare it with.
  std::set<double> marks;
  double rate = 0;
};

/// It fills `marks` from conditions only. The caller adds starts and bands' edges.
[[nodiscard]] Scale scale_of(const Release& release, blob::Rescaled kind, std::uint32_t number);

/// Whether the two scales seem to run the same way.
enum class Direction : std::uint8_t { unknown, same, seems_reversed, reversed };

/// False if saved numbers would not come out right, which it reports.
bool compare_scales(std::string_view what, const Scale& was, const Scale& is, Direction direction,
                    Update& update);

/// A number of the old scale as the new catalog loads it, but not clamped or rounded.
[[nodiscard]] double converted(double number, const Scale& was, const Scale& is);
/// Equal but for the rounding of a conversion.
[[nodiscard]] bool is_near(double a, double b, const Scale& scale);
[[nodiscard]] std::string range_text(double min, double max);

/// False, and reported, if the new type does not take the values of the old. Ranges and choices
/// are left to the caller.
bool compare_types(std::string_view what, const blob::Typed& was, const blob::Typed& is,
                   Update& update);

/// Saves hold arguments by the names of their parameters.
void compare_params(const Thing& owner, const blob::Slice& was, const blob::Slice& is,
                    Update& update);

}  // namespace mien::compiler::diff
