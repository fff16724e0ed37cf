#include "compiler/presence/curves.hpp"

#include <fmt/format.h>

#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/presence/keys.hpp"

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

}  // namespace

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

}  // namespace mien::compiler::catalog
