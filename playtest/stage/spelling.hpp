#pragma once

#include <string>

#include "mien/world.hpp"
#include "playtest/stage/value.hpp"

// How values and times are spelled for a person.

namespace mien::playtest {

/// On one line, with texts in quotes and numbers to nine significant digits.
[[nodiscard]] std::string spell(const Value& value);

/// `06:30`, with seconds and their fraction only if there are any. It wraps at 24 hours.
[[nodiscard]] std::string spell_clock(Time time);

}  // namespace mien::playtest
