#pragma once

#include "runtime/conditions/evaluate.hpp"
#include "runtime/json/writer.hpp"

namespace mien::detail {

/// Writes the present value of an instruction that reads the world, as a designer would. `term` is
/// the code that it stands in.
void write_present_value(Writer& out, const blob::Instruction& load, ConditionCode term,
                         const World& world, const ConditionBindings& bindings);

}  // namespace mien::detail
