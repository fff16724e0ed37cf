#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "mien/value.hpp"
#include "mien/world.hpp"

// Values that outlive a call of the runtime, and how they are given as JSON and as text.

namespace mien::playtest {

/// A mien::Value that owns its text.
class OwnedValue {
 public:
  OwnedValue(const Value& value = {}) : value_(value), text_(value.text) { value_.text = {}; }

  /// Its text points into this object.
  [[nodiscard]] Value view() const {
    Value whole = value_;
    whole.text = text_;
    return whole;
  }

 private:
  Value value_;
  std::string text_;
};

struct OwnedArgument {
  std::string name;
  OwnedValue value;
};
using OwnedArguments = std::vector<OwnedArgument>;

[[nodiscard]] OwnedArguments copy_arguments(const Arguments& arguments);

/// Its objects keep their order, and are searched from the start for each key.
using Json = nlohmann::ordered_json;

/// Adds a member without a search, so that filling a large object takes linear time.
void append(Json& object, std::string key, Json value);

/// A point is an array.
[[nodiscard]] Json as_json(const Value& value);
[[nodiscard]] Json as_json(const OwnedArguments& arguments);
/// Null for an empty name.
[[nodiscard]] Json name_or_null(std::string_view name);
/// As a JSON string. What is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// For a person: on one line, with texts in quotes and numbers to nine significant digits.
[[nodiscard]] std::string spell(const Json& value);

/// `06:30`, with seconds and their fraction only if there are any. It wraps at 24 hours.
[[nodiscard]] std::string spell_clock(Time time);

}  // namespace mien::playtest
