#pragma once

#include <cstddef>

#include "runtime/json/writer.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien::detail {

/// A GBNF expression for the decimal numbers in a parameter's range, and for no others. They have
/// up to four decimals, or two more than the range's ends.
void write_number_rule(const Parameter& parameter, Writer& out);

/// llama.cpp, and so Ollama, keeps to an `enum` and to an integer's bounds, but not to a number's.
/// So a number's range is offered as its ends and at most `steps` round values between them, or as
/// its ends and its whole numbers if those are as fine. With no `steps`, it has only its bounds.
/// Gives how many values it has listed.
std::size_t write_number_schema(const Parameter& parameter, std::uint32_t steps, Writer& out);

}  // namespace mien::detail
