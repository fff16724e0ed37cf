#pragma once

#include <span>
#include <string>
#include <string_view>

#include "compiler/shape/shape.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// How the parts of a step are spelled. What is called `write_` gives YAML on one line, in which any
// text stays one text.

namespace mien::playtest {

/// The parts of `mara.trust(player)`, as parts of that text and without quotes. Those that are not
/// written are empty.
struct Address {
  std::string_view who;
  std::string_view name;
  std::string_view target;
};

/// An id or a target may be any text, so only the last `.` before the first `(` counts.
[[nodiscard]] Address split_address(std::string_view text);

/// The reverse of split_address(). An id that has a `(` after both kinds of quote has no spelling
/// beside a target.
[[nodiscard]] std::string write_address(const Address& address);

[[nodiscard]] std::string write_value(const Value& value);
[[nodiscard]] std::string write_duration(Time length);
[[nodiscard]] std::string write_list(std::span<const std::string> texts);

/// `{mara: value}`, where `value` is YAML already.
[[nodiscard]] std::string write_entry(std::string_view id, std::string_view value);
/// `{mara.hunger: value}`.
[[nodiscard]] std::string write_entry(const Address& address, std::string_view value);

/// A line break and a further key of the step.
[[nodiscard]] std::string write_modifier(const compiler::Field& field, std::string_view value);

}  // namespace mien::playtest
