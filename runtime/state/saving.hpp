#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/save_format/held_names.hpp"
#include "runtime/save_format/kept.hpp"
#include "runtime/state/state_view.hpp"

namespace mien::detail {

/// Whether a text for this purpose holds the axis's values.
[[nodiscard]] bool holds_axis(const Catalog& catalog, Purpose purpose, std::uint32_t axis);

/// The values, bands, rates and drift of a character's save that has been checked, read against one
/// of a catalog's characters.
class AxesLoad {
 public:
  AxesLoad(const Catalog& catalog, Link model, const Save& save, Purpose purpose)
      : catalog_(catalog), model_(model), save_(save), purpose_(purpose) {}

  /// Returns how many pairs the others take.
  std::uint64_t keep_the_rest(KeptWriter& kept) const;
  [[nodiscard]] std::uint64_t rate_count() const;
  void list_names(HeldNames& names) const;
  /// Whether a key is the name of an axis whose values it takes.
  [[nodiscard]] bool takes_axis(const Json& key) const;

  /// What the save lacks returns to its baseline. Needs room, and its names to be the world's.
  void apply(World& world, std::uint32_t character) const;
  /// Comes after behavior has chosen rates.
  void apply_drift(const StateView& view) const;

 private:
  /// The value that a key names.
  struct Place {
    std::uint32_t axis;
    /// As it was saved.
    std::string_view axis_name;
    std::string_view target;
    bool by_former_name;
  };

  /// Absent for a part that the purpose leaves out.
  [[nodiscard]] Json members(SaveKey key) const;
  /// `nothing` if the character lacks it.
  [[nodiscard]] std::uint32_t find_axis(std::string_view name) const;
  [[nodiscard]] std::optional<Place> place_of(SaveKey part, const Json& key,
                                              JsonStringRoom& room) const;
  void apply_values(World& world, const StateView& view, SaveKey part, bool by_former_name) const;
  void apply_bands(const StateView& view, SaveKey part) const;
  void apply_rates(World& world, std::uint32_t character) const;

  const Catalog& catalog_;
  Link model_;
  const Save& save_;
  Purpose purpose_;
};

}  // namespace mien::detail
