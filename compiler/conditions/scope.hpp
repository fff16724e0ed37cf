#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "compiler/catalog/reference.hpp"
#include "compiler/conditions/syntax.hpp"
#include "mien/catalog.hpp"
#include "mien_generated.h"

namespace mien::compiler::conditions {

enum class ValueType : std::uint8_t { truth, number, time_of_day, duration };

/// What a name stands for.
struct Operand {
  ValueType type = ValueType::number;
  blob::Instruction load;
  /// It changes continuously, so it equals a number for an instant at most.
  bool drifts = false;
  /// A number this close to it is equal to it.
  double tolerance = 0;

  /// For an axis: its name, its bands' names, and what loads the held band's position.
  std::string_view axis;
  std::vector<std::string_view> bands;
  blob::Instruction load_band;
};

using Resolution = std::variant<Operand, Fault>;

/// Gives meaning to the names of a condition. The texts that it returns must outlive the result.
class Scope {
 public:
  virtual ~Scope() = default;

  /// It is not asked about `true`, `false`, `clock` and `day`. It may be asked about a band's name,
  /// and the fault that it gives for one is dropped.
  virtual Resolution resolve(const Reference& reference) = 0;

  /// It is told of each axis, band and target, once the name's meaning is settled.
  virtual void refer(const catalog::Reference& /*reference*/) {}

  /// Game seconds per real second.
  [[nodiscard]] virtual double clock_scale() const = 0;
};

struct AxisFacts {
  AxisId id;
  AxisInfo info;
  bool drifts = false;
  std::vector<std::string_view> bands;
};

/// For a scope that has found the axis. `who` and `target` are places in the bindings that the code
/// will be evaluated with. A target that is missing or out of place is a fault.
[[nodiscard]] Resolution axis_operand(const Reference& reference, const AxisFacts& axis,
                                      std::uint32_t who, std::uint32_t target);

}  // namespace mien::compiler::conditions
