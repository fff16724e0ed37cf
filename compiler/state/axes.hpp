#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/core/expression.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/shape/slot.hpp"
#include "compiler/state/bands.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler::catalog {

/// Which of two neighboring bands owns the value between them.
enum class Edge : std::uint8_t { above, below };

/// One entry of an axis's `rates`.
struct RateChoice {
  Expression when;
  /// Per game hour.
  Read<double> rate;
};

struct Axis {
  Name name;
  const yaml::Node* node = nullptr;
  Read<AxisKind> kind;
  Read<Range> range;
  Read<double> baseline;
  /// Per game hour, however it was written.
  Read<double> rate;
  std::vector<RateChoice> rates;
  Read<double> hysteresis;
  Read<double> model_delta;
  Read<Rate> model_budget;
  Read<Edge> edge;
  const yaml::Node* bands_node = nullptr;
  std::vector<Band> bands;
  Read<bool> persist;
  Read<std::string_view> note;

  /// It has a rate, or may get one from `rates`.
  [[nodiscard]] bool drifts() const;
  /// Its values go into a character's own save.
  [[nodiscard]] bool is_saved() const;
  /// Its values go into no save, not even a world's.
  [[nodiscard]] bool is_never_saved() const { return persist.given() && !persist.value; }
  /// Both ends are finite, and the max is above the min.
  [[nodiscard]] bool has_range() const;
  /// These three are 0 without a range.
  [[nodiscard]] double min() const { return has_range() ? range.value.min.value : 0; }
  [[nodiscard]] double max() const { return has_range() ? range.value.max.value : 0; }
  /// Two edges this close are the same.
  [[nodiscard]] double tolerance() const;
};

/// Reports a negative rate on an axis that drifts toward its baseline.
void check_rate_sign(const Axis& axis, const Read<double>& rate, Report& report);
/// The rate to emit. It is 0 if the kind or the range has an error, so that the axis holds still.
[[nodiscard]] double safe_rate(const Axis& axis, double rate);

void read_axes(const Slot& section, Model& model);
void check_axes(Model& model, Report& report);
void emit_axes(const Model& model, Tables& tables);
void dump_axes(Dump& dump);

}  // namespace mien::compiler::catalog

namespace mien::compiler::diff {
void compare_axis(const Match& match, Update& update);
}  // namespace mien::compiler::diff
