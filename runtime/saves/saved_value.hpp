#pragma once

#include <optional>

#include "mien/value.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"

// The value of a fact or a parameter, in a save.

namespace mien::detail {

void write_saved_value(const Value& value, Writer& out);
[[nodiscard]] std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room);

}  // namespace mien::detail
