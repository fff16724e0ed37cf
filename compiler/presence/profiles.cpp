
#include <fmt/format.h>

#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/presence/presence.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

std::optional<CurvePoint> read_curve_point(const Slot& slot, const Shape& results) {
  const std::vector<Slot> numbers = slot.items();
  const yaml::Node& node = *slot.node();
  if (node.kind != yaml::Kind::list) return std::nullopt;
  if (node.items.size() != 2) {
    slot.report()
        .add(Code::bad_value, yaml::place(node),
             fmt::format("a point of a curve has two numbers, not {}", node.items.size()))
        .fix("write `[axis value, result]`, with a point for decimals");
  }
  if (node.items.size() != 2 || numbers.size() != 2) return std::nullopt;
  const CurvePoint point{numbers[0].number(),
                         Slot(numbers[1].node(), results, slot.report(), "curve").number()};
  return point.x.given() && point.y.given() ? std::optional(point) : std::nullopt;
}

std::vector<CurvePoint> read_curve_points(const Slot& slot, const Shape& results) {
  const yaml::Node* list = slot.node();
  if (list != nullptr && list->kind == yaml::Kind::list && list->items.empty()) {
    slot.report()
        .add(Code::bad_value, yaml::place(*list), "a curve needs at least one point")
        .fix("write points such as `[[0, 1], [1, 2]]`");
  }
  std::vector<CurvePoint> points;
  for (const Slot& item : slot.items()) {
    const std::optional<CurvePoint> point = read_curve_point(item, results);
    if (!point) continue;
    if (points.empty() || point->x.value > points.back().x.value) {
      points.push_back(*point);
      continue;
    }
    slot.report()
        .add(Code::bad_value, yaml::place(*point->x.node),
             fmt::format("a curve's axis values must rise, and {} follows {}",
                         format_number(point->x.value), format_number(points.back().x.value)))
        .remark(points.back().x.node->span, "the point before it is here")
        .fix("list the points from the lowest axis value to the highest, each value once");
  }
  return points;
}

/// `slot` holds a curve or a constant, and `results` bounds each y.
Curve read_curve(const Slot& slot, const Shape& results) {
  const Slot form = slot.alternative();
  Curve curve{.node = form.node()};
  if (curve.node == nullptr) return curve;
  if (form.shape().type == Type::number) {
    if (const Read<double> constant = form.number(); constant.given()) {
      curve.points.push_back({.y = constant});
    }
    return curve;
  }
  const Record record = form.record();
  curve.from = record[curve_keys::from].id();
  curve.points = read_curve_points(record[curve_keys::curve], results);
  return curve;
}

void check_curve(Curve& curve, Model& model, Report& report) {
  if (curve.from.node == nullptr) return;
  curve.axis = model.names.resolve(NameKind::axis, curve.from, model.unread, report);
  if (!curve.axis || model.axes[*curve.axis].kind.value != AxisKind::relationship) return;
  curve.axis.reset();
  report
      .add(
          Code::bad_value, yaml::place(*curve.from.node),
          fmt::format("a curve can't follow the relationship {}, which has a value for each target",
                      cite(curve.from.value)))
      .fix("follow a mood or a need");
}

Turn read_turn(const Slot& slot) {
  const Record record = slot.record();
  const Turn turn{.node = record.node(),
                  .engage = record[turn_keys::engage].number(),
                  .release = record[turn_keys::release].number(),
                  .priority = record[turn_keys::priority].number()};
  if (turn.node == nullptr || !turn.engage.valid || !turn.release.valid) return turn;
  if (turn.release.value < turn.engage.value) return turn;
  const yaml::Node* culprit = turn.release.node != nullptr ? turn.release.node : turn.engage.node;
  slot.report()
      .add(Code::bad_value, yaml::place(*culprit),
           fmt::format("`release` ({}) must be below `engage` ({})",
                       format_number(turn.release.value), format_number(turn.engage.value)))
      .fix("lower `release`; the gap between the two keeps the torso from twitching");
  return turn;
}

Profile read_profile(const SlotEntry& entry) {
  const Record record = entry.value.record();
  Profile profile{.name = entry.key.id(),
                  .node = record.node(),
                  .blink = read_curve(record[profile_keys::blink], interval_shape),
                  .glance = read_curve(record[profile_keys::glance], interval_shape),
                  .view_cone = record[profile_keys::view_cone].number(),
                  .settle = record[profile_keys::settle].duration(),
                  .turn = read_turn(record[profile_keys::turn]),
                  .note = record[note_field].text()};
  for (const SlotEntry& weight : record[profile_keys::face].entries()) {
    profile.face.push_back({weight.key.id(), read_curve(weight.value, curve_number_shape)});
  }
  return profile;
}

}  // namespace

void read_profiles(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    model.names.add(NameKind::profile, read_profile(entry), model.profiles, section.report());
  }
}

void check_profiles(Model& model, Report& report) {
  for (Profile& profile : model.profiles) {
    for (MoodWeight& weight : profile.face) {
      model.weights.add(weight.name.value);
      model.ties.mention(WordKind::weight, weight.name);
      check_curve(weight.curve, model, report);
    }
    check_curve(profile.blink, model, report);
    check_curve(profile.glance, model, report);
  }
}

}  // namespace mien::compiler::catalog
