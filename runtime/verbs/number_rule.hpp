#pragma once

#include "runtime/json/writer.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien::detail {

/// A GBNF expression for the decimal numbers in a parameter's range, and for no others. They have
/// up to four decimals, or two more than the range's ends.
void write_number_rule(const Parameter& parameter, Writer& out);

}  // namespace mien::detail
