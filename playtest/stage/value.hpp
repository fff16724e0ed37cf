#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mien/value.hpp"

namespace mien::playtest {

/// A part of what `show` prints and `expect` compares: JSON's kinds, with maps kept in order.
struct Value {
  enum class Kind : std::uint8_t { null, boolean, number, text, list, map };

  Kind kind = Kind::null;
  bool boolean = false;
  double number = 0;
  std::string text;
  /// A list's items, or a map's values.
  std::vector<Value> items;
  /// A map's keys, one for each item.
  std::vector<std::string> keys;

  static Value of_boolean(bool boolean) { return {.kind = Kind::boolean, .boolean = boolean}; }
  static Value of_number(double number) { return {.kind = Kind::number, .number = number}; }
  static Value of_text(std::string_view text) {
    return {.kind = Kind::text, .text = std::string(text)};
  }
  /// Null for an empty name.
  static Value of_name(std::string_view name) { return name.empty() ? Value{} : of_text(name); }
  static Value empty_map() { return {.kind = Kind::map}; }
  /// A point is a list.
  static Value of(const mien::Value& value);
  static Value of_arguments(const Arguments& arguments);

  void add(std::string key, Value item) {
    keys.push_back(std::move(key));
    items.push_back(std::move(item));
  }

  [[nodiscard]] const Value* find(std::string_view key) const {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (keys[i] == key) return &items[i];
    }
    return nullptr;
  }
};

}  // namespace mien::playtest
