#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Axis;
struct Model;
struct Tables;

enum class Mention : std::uint8_t { notable, always, never };

struct Band {
  const yaml::Node* node = nullptr;
  Name id;
  Read<Range> range;
  Text text;
  Read<Mention> mention;
  Read<double> pace;
  Read<std::string_view> note;

  [[nodiscard]] double min() const { return range.value.min.value; }
  [[nodiscard]] double max() const { return range.value.max.value; }
  /// Both edges are numbers, and the right way round.
  [[nodiscard]] bool has_edges() const;
};

/// Both ends of the range are written and finite.
[[nodiscard]] bool has_both_ends(const Read<Range>& range);

/// The upper band starts where the lower one ends, so only one of them owns that value.
[[nodiscard]] bool share_edge(const Band& lower, const Band& upper, const Axis& axis);

[[nodiscard]] std::vector<Band> read_bands(const Slot& slot, const Model& model);
void check_bands(const Axis& axis, const Model& model, Report& report);
/// Leaves out a band that has no id.
void emit_bands(const Axis& axis, const Model& model, Tables& tables);

/// Checks that an axis's bands ascend, meet, and cover its range.
void check_band_edges(const Axis& axis, Report& report);
/// What messages call a band: "the band `warm`", or "a band" if it has no id.
[[nodiscard]] std::string title(const Band& band);

}  // namespace mien::compiler::catalog
