#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;

struct CurvePoint {
  Read<double> x;
  Read<double> y;
};

/// How a number follows an axis. A constant has one point, and no `from`.
struct Curve {
  /// Null when it is left out.
  const yaml::Node* node = nullptr;
  Name from;
  /// By strictly rising x. Those at fault are left out.
  std::vector<CurvePoint> points;
  /// Set by check_curve().
  std::optional<std::uint32_t> axis;
};

/// `slot` holds a curve or a constant, and `results` bounds each y.
[[nodiscard]] Curve read_curve(const Slot& slot, const Shape& results);
void check_curve(Curve& curve, Model& model, Report& report);

}  // namespace mien::compiler::catalog
