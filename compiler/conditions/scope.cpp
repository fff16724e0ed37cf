#include "compiler/conditions/scope.hpp"

#include <fmt/core.h>

#include "compiler/diagnostics/suggest.hpp"
#include "runtime/state/edges.hpp"

namespace mien::compiler::conditions {

Resolution axis_operand(const Reference& reference, const AxisFacts& axis, std::uint32_t who,
                        std::uint32_t target) {
  const AxisInfo& info = axis.info;
  const bool is_relationship = info.kind == AxisKind::relationship;
  if (is_relationship && !reference.argument) {
    return Fault{Code::bad_value, reference.name.at,
                 cite(info.name) + " is a relationship, so it needs a target",
                 fmt::format("name one, as in `{}(player)`", info.name)};
  }
  if (!is_relationship && reference.argument) {
    return Fault{Code::bad_value, reference.argument->at,
                 cite(info.name) + " is not a relationship, so it takes no target",
                 "remove the target and its parentheses"};
  }
  return Operand{.load = {0, axis.id.index, who, target, blob::Op::value},
                 .drifts = axis.drifts,
                 .tolerance = detail::edge_tolerance(info.min, info.max),
                 .axis = info.name,
                 .bands = axis.bands,
                 .load_band = {0, axis.id.index, who, target, blob::Op::band}};
}

}  // namespace mien::compiler::conditions
