#pragma once

#include <vector>

#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {

struct BehaviorTables;

/// One entry of an axis's `rates`.
struct RateChoice {
  Expression when;
  /// Per game hour.
  Read<double> rate;
};

[[nodiscard]] std::vector<RateChoice> read_rates(const Slot& slot, const Model& model);
void check_rates(Model& model, Report& report);
void emit_rates(const Model& model, BehaviorTables& tables);

}  // namespace mien::compiler::catalog
