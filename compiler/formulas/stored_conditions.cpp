#include "compiler/formulas/stored_conditions.hpp"

#include <utility>

#include "compiler/conditions/condition.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/formulas/model_scope.hpp"

namespace mien::compiler::catalog {

void check_condition(StoredCondition& condition, Model& model, Report& report) {
  if (!condition.text.given()) return;
  ModelScope scope(model, report, nullptr, model.clock.scale.value);
  if (auto compiled = conditions::compile_condition(*condition.text.node, scope, report)) {
    condition.compiled = std::make_shared<const conditions::Condition>(std::move(*compiled));
  }
}

blob::Slice emit_condition(const StoredCondition& condition, Tables& tables) {
  if (!condition.exists()) return {};
  const std::size_t first = tables.code.size();
  if (condition.is_broken()) {
    tables.code.emplace_back(0, 0, 0, 0, blob::Op::constant);
  } else {
    const std::vector<blob::Instruction>& code = condition.compiled->code;
    tables.code.insert(tables.code.end(), code.begin(), code.end());
  }
  return slice_since(tables.code, first);
}

}  // namespace mien::compiler::catalog
