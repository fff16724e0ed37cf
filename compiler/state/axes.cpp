#include "compiler/state/axes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "compiler/state/keys.hpp"
#include "compiler/state/traits.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/state/bands.hpp"

namespace mien::compiler::catalog {
namespace {

static_assert(static_cast<int>(AxisKind::trait) == static_cast<int>(blob::AxisKind::trait));

/// Per game hour.
Read<double> read_game_rate(const Slot& slot, const ClockSettings& clock) {
  const Read<Rate> rate = slot.rate();
  const double per_hour = rate.value.per_hour / (rate.value.real ? clock.scale.value : 1);
  if (detail::is_finite(per_hour)) return {per_hour, rate.node, rate.valid};
  slot.report().add(Code::not_finite, yaml::place(*rate.node),
                    fmt::format("the rate {} is infinite in game time", cite(rate.node->text)));
  return {0, rate.node, false};
}

std::vector<RateChoice> read_rates(const Slot& slot, const Model& model) {
  std::vector<RateChoice> choices;
  for (const Slot& item : slot.items()) {
    const Record record = item.record();
    choices.push_back({read_expression(record[rate_choice_keys::when], read_sample(record, model)),
                       read_game_rate(record[rate_choice_keys::rate], model.clock)});
  }
  return choices;
}

Axis read_axis(const SlotEntry& entry, const Model& model) {
  const Record axis = entry.value.record();
  const Slot bands = axis[axis_keys::bands];
  Read<Rate> budget = axis[axis_keys::model_budget].rate();
  if (has_misspelt_key(axis.node(),
                       std::array{axis_keys::model_budget.key, axis_keys::model_delta.key}))
    budget.valid = false;
  return {.name = entry.key.id(),
          .node = axis.node(),
          .kind = read_choice<AxisKind>(axis[axis_keys::kind]),
          .range = axis[axis_keys::range].range(),
          .baseline = axis[axis_keys::baseline].number(),
          .rate = read_game_rate(axis[axis_keys::rate], model.clock),
          .rates = read_rates(axis[axis_keys::rates], model),
          .hysteresis = axis[axis_keys::hysteresis].number(),
          .model_delta = axis[axis_keys::model_delta].number(),
          .model_budget = budget,
          .edge = read_choice<Edge>(axis[axis_keys::edge]),
          .bands_node = bands.node(),
          .bands = read_bands(bands, model),
          .persist = axis[axis_keys::persist].boolean(),
          .note = axis[note_field].text()};
}

void check_axis_range(const Axis& axis, Report& report) {
  if (!has_both_ends(axis.range) || axis.has_range()) return;
  const Read<double>& min = axis.range.value.min;
  const Read<double>& max = axis.range.value.max;
  Report::Details details =
      report.add(Code::bad_range, yaml::place(*axis.range.node),
                 fmt::format("the range of {} ends at {}, which is not above its start at {}",
                             cite(axis.name.value), max.node->text, min.node->text));
  if (min.value == max.value) {
    details.fix("write a max that is above the min");
  } else {
    details.fix("write the lower end first", {{min.node->span, std::string(max.node->text)},
                                              {max.node->span, std::string(min.node->text)}});
  }
}

void check_baseline(const Axis& axis, Report& report) {
  const double baseline = axis.baseline.value;
  if (!axis.baseline.given() || !axis.has_range()) return;
  if (baseline >= axis.min() && baseline <= axis.max()) return;
  const Range& range = axis.range.value;
  const std::string end(baseline < axis.min() ? range.min.node->text : range.max.node->text);
  report
      .add(Code::baseline_outside_range, yaml::place(*axis.baseline.node),
           fmt::format("the baseline of {} is outside its range, and counts as {}",
                       cite(axis.name.value), end))
      .fix(fmt::format("write {}", end), {{axis.baseline.node->span, end}});
}

void check_kind(const Axis& axis, Report& report) {
  if (axis.kind.given() && axis.kind.value == AxisKind::trait) {
    report
        .add(Code::retired_kind, yaml::place(*axis.kind.node),
             fmt::format("`kind: trait` is retired: {} never drifts and is never described",
                         cite(axis.name.value)))
        .fix("make it a mood, or move the disposition to `traits`");
  }
}

void check_budget(const Axis& axis, Report& report) {
  if (!axis.model_budget.given() || axis.model_budget.value.amount > 0) return;
  report.add(Code::bad_value, yaml::place(*axis.model_budget.node), "a budget is above 0")
      .fix("write one such as `2/d`; to close the axis, take out `model_delta`");
}

/// False if it is at fault.
bool emit_budget(const Read<Rate>& budget, std::uint32_t axis, const ClockSettings& clock,
                 Tables& tables) {
  if (budget.node == nullptr) return budget.valid;
  if (!budget.given() || budget.value.amount <= 0) return false;
  const double period = budget.value.seconds * 1e6 * (budget.value.real ? clock.scale.value : 1);
  tables.budgets.emplace_back(budget.value.amount, std::llround(std::clamp(period, 1.0, 0x1p52)),
                              axis);
  tables.features |= blob::Feature::budgets;
  return true;
}

}  // namespace

void check_rate_sign(const Axis& axis, const Read<double>& rate, Report& report) {
  const bool settles =
      axis.kind.value == AxisKind::mood || axis.kind.value == AxisKind::relationship;
  if (!axis.kind.given() || !settles || rate.value >= 0) return;
  const std::string_view written = rate.node->text;
  report
      .add(Code::bad_value, yaml::place(*rate.node),
           fmt::format("a {} drifts toward its baseline, so its rate can't be negative",
                       kind_names[static_cast<std::size_t>(axis.kind.value)]))
      .fix("leave the minus sign out",
           {{rate.node->span, std::string(written.substr(written.find('-') + 1))}});
}

double safe_rate(const Axis& axis, double rate) {
  if (!axis.kind.given() || axis.kind.value == AxisKind::trait || !axis.has_range()) return 0;
  return axis.kind.value == AxisKind::need ? rate : std::max(rate, 0.0);
}

bool Axis::drifts() const {
  return (rate.value != 0 || !rates.empty()) && kind.value != AxisKind::trait;
}

bool Axis::is_saved() const {
  if (persist.given()) return persist.value;
  // An axis with an error in its kind is saved, so that players do not lose its values.
  return !kind.given() || kind.value == AxisKind::need || kind.value == AxisKind::relationship;
}

bool Axis::has_range() const {
  return has_both_ends(range) && range.value.min.value < range.value.max.value;
}

double Axis::tolerance() const {
  return detail::edge_tolerance(min(), max());
}

void read_axes(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    model.names.add(NameKind::axis, read_axis(entry, model), model.axes, section.report());
  }
}

void check_axes(Model& model, Report& report) {
  for (const Axis& axis : model.axes) {
    check_axis_range(axis, report);
    check_baseline(axis, report);
    check_kind(axis, report);
    check_budget(axis, report);
    check_rate_sign(axis, axis.rate, report);
    check_bands(axis, model, report);
  }
}

void emit_axes(const Model& model, Tables& tables) {
  const std::vector<std::vector<const Effect*>> effects = effects_by_axis(model);
  for (std::size_t number = 0; number < model.axes.size(); ++number) {
    const Axis& axis = model.axes[number];
    const blob::Slice name = tables.add_text(axis.name.value);
    const std::size_t first_band = tables.bands.size();
    emit_bands(axis, model, tables);
    const std::size_t first_effect = tables.effects.size();
    emit_effects(effects[number], tables);

    // A fault in its budget closes the axis, so that it can't lift the limit.
    const bool is_open =
        emit_budget(axis.model_budget, static_cast<std::uint32_t>(number), model.clock, tables);
    const double baseline = std::clamp(axis.baseline.value, axis.min(), axis.max());
    tables.axes.emplace_back(
        canonical(axis.min()), canonical(axis.max()), canonical(baseline),
        canonical(safe_rate(axis, axis.rate.value)), canonical(axis.hysteresis.value),
        is_open ? canonical(axis.model_delta.value) : 0, name,
        slice_since(tables.bands, first_band), slice_since(tables.effects, first_effect),
        static_cast<blob::AxisKind>(axis.kind.value), !axis.has_range(), axis.is_saved());
    if (axis.is_never_saved()) tables.unsaved_axes.push_back(static_cast<std::uint32_t>(number));
  }
}

}  // namespace mien::compiler::catalog
