#include "editor/forms/curve_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "compiler/shape/scalars.hpp"

namespace mien::editor::forms {
namespace {

CurvePoint landing_of(CurvePoint wanted, const CurveView& view, CurvePoint pixel) {
  return {std::clamp(rounded(wanted.x, 2 * pixel.x), view.x.min, view.x.max),
          std::clamp(rounded(wanted.y, 2 * pixel.y), view.y.min, view.y.max)};
}

double start_of(const Curve& envelope, std::size_t part) {
  return part == 0 ? 0 : envelope[part - 1].x;
}

}  // namespace

std::optional<Curve> curve_of(const compiler::yaml::Node* node) {
  if (node == nullptr || node->items.empty()) return std::nullopt;
  Curve curve;
  for (const compiler::yaml::Node* pair : node->items) {
    if (pair->items.size() != 2) return std::nullopt;
    const auto x = compiler::parse_number(pair->items[0]->text);
    const auto y = compiler::parse_number(pair->items[1]->text);
    if (!x || !y) return std::nullopt;
    curve.push_back({x.value, y.value});
  }
  return curve;
}

CurveView view_around(const Curve& curve, CurveView least) {
  for (const CurvePoint& point : curve) {
    least.x = {std::min(least.x.min, point.x), std::max(least.x.max, point.x)};
    least.y = {std::min(least.y.min, point.y), std::max(least.y.max, point.y)};
  }
  return least;
}

Curve with_point_at(Curve curve, std::size_t point, CurvePoint wanted, const CurveView& view,
                    CurvePoint pixel) {
  const auto is_between = [&](double x) {
    return (point == 0 || x > curve[point - 1].x) &&
           (point + 1 == curve.size() || x < curve[point + 1].x);
  };
  CurvePoint landing = landing_of(wanted, view, pixel);
  if (!is_between(landing.x)) {
    const bool is_low = point > 0 && landing.x <= curve[point - 1].x;
    const double near =
        is_low ? curve[point - 1].x + 5 * pixel.x : curve[point + 1].x - 5 * pixel.x;
    landing.x = landing_of({near, 0}, view, pixel).x;
    if (!is_between(landing.x)) landing.x = curve[point].x;
  }
  curve[point] = landing;
  return curve;
}

Change move_point(const Address& address, const compiler::yaml::Node& written, const Curve& curve,
                  std::size_t point) {
  Change change{"Move point"};
  for (const std::size_t part : {0U, 1U}) {
    const double value = part == 0 ? curve[point].x : curve[point].y;
    const std::string_view text = written.items[point]->items[part]->text;
    const bool is_same = compiler::parse_number(text).value == value;
    change.steps.emplace_back(EditFile{
        address.file, edit::Set{address.path / point / part,
                                is_same ? edit::scalar(std::string(text)) : edit::number(value)}});
  }
  return change;
}

std::optional<Change> add_point(const Address& address, const Curve& curve, CurvePoint wanted,
                                const CurveView& view, CurvePoint pixel) {
  const CurvePoint point = landing_of(wanted, view, pixel);
  const auto next = std::find_if(curve.begin(), curve.end(),
                                 [&](const CurvePoint& other) { return other.x >= point.x; });
  if (next != curve.end() && next->x == point.x) return std::nullopt;
  const edit::Insert insert{address.path / static_cast<std::size_t>(next - curve.begin()),
                            edit::list({edit::number(point.x), edit::number(point.y)})};
  return Change{"Add point", {EditFile{address.file, insert}}};
}

std::optional<Curve> envelope_of(std::span<const std::string, 3> lengths) {
  Curve envelope;
  double end = 0;
  for (const std::string& text : lengths) {
    const auto length = compiler::parse_duration(text);
    if (!length || length.value.microseconds < 0) return std::nullopt;
    end += static_cast<double>(length.value.microseconds) / 1e6;
    envelope.push_back({end, envelope.size() < 2 ? 1.0 : 0.0});
  }
  return envelope;
}

Curve with_end_at(Curve envelope, std::size_t part, double seconds, double pixel) {
  constexpr double millisecond = 0.001;
  const double start = start_of(envelope, part);
  const double length = rounded(std::max(seconds - start, 0.0), std::max(2 * pixel, millisecond));
  const double shift = start + length - envelope[part].x;
  for (std::size_t later = part; later < envelope.size(); ++later) envelope[later].x += shift;
  return envelope;
}

std::string length_of(const Curve& envelope, std::size_t part) {
  const double milliseconds = std::round((envelope[part].x - start_of(envelope, part)) * 1000);
  if (milliseconds < 1000) return fmt::format("{:.0f}ms", std::abs(milliseconds));
  return compiler::format_number(milliseconds / 1000) + "s";
}

Change resize_part(const Address& emote, const Curve& envelope, std::size_t part) {
  const std::string key = envelope_keys[part];
  return {
      "Change " + key,
      {EditFile{emote.file, edit::Set{emote.path / key, edit::scalar(length_of(envelope, part))}}}};
}

}  // namespace mien::editor::forms
