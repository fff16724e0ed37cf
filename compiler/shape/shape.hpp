#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

// Each construct declares its keys, types, defaults and help once, as constants of these types.
// The reader, the "did you mean", the JSON Schema and the editor's tooltips all come from them.

namespace mien::compiler {

enum class Type : std::uint8_t {
  boolean,
  number,
  integer,
  /// `[min, max]`
  range,
  /// `4`, `4/h`, `0.5/m`, `0.02/s`, `30/d`, `0.1/s real`
  rate,
  /// `1h30m`, `20ms`, `20s real`
  duration,
  /// `06:30`
  time_of_day,
  /// Letters of any script, digits and `_`, not starting with a digit.
  id,
  /// A language tag.
  language,
  /// One of Shape::choices, in any letter case.
  choice,
  /// Any scalar, as written.
  text,
  /// A list of Shape::item.
  list,
  /// A map from Shape::key to Shape::item. Any Shape::fields are no entries of it.
  map,
  /// A map with Shape::fields.
  record,
  /// The first of Shape::alternatives that fits the node's kind: scalar, list or map.
  one_of,
  /// Whatever is written; its reader takes the node.
  any,
};

struct Shape;

struct Field {
  std::string_view key;
  const Shape* shape = nullptr;
  /// One line for a designer.
  std::string_view help;
  /// The default, as a scalar would spell it; empty for none.
  std::string_view fallback;
  bool required = false;
};

struct Shape {
  Type type = Type::any;
  /// What messages call it, with its article: "an axis", "a list of bands".
  std::string_view noun;
  /// The bounds of a number or an integer, or of a duration in microseconds.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool excludes_min = false;
  /// The number reaches its reader even if it is NaN or infinite, as a scenario's writes do.
  /// So does a duration that is too long to count.
  bool allows_non_finite = false;
  /// A text that is a formula, so that `0,5` in it has a decimal comma.
  bool is_formula = false;
  std::span<const std::string_view> choices;
  /// How many choices, at the end, still load but are no longer offered.
  std::size_t retired_choices = 0;
  const Shape* key = nullptr;
  const Shape* item = nullptr;
  std::span<const Field* const> fields;
  std::span<const Shape* const> alternatives;
};

constexpr Shape list_of(std::string_view noun, const Shape& item) {
  return {.type = Type::list, .noun = noun, .item = &item};
}

constexpr Shape record_of(std::string_view noun, std::span<const Field* const> fields) {
  return {.type = Type::record, .noun = noun, .fields = fields};
}

constexpr Shape one_of(std::string_view noun, std::span<const Shape* const> alternatives) {
  return {.type = Type::one_of, .noun = noun, .alternatives = alternatives};
}

inline constexpr Shape boolean_shape{.type = Type::boolean, .noun = "true or false"};
inline constexpr Shape number_shape{.type = Type::number, .noun = "a number"};
inline constexpr Shape non_negative_shape{.type = Type::number, .noun = "a number", .min = 0};
inline constexpr Shape range_shape{.type = Type::range, .noun = "a range"};
inline constexpr Shape rate_shape{.type = Type::rate, .noun = "a rate"};
inline constexpr Shape duration_shape{.type = Type::duration, .noun = "a length of time", .min = 0};
inline constexpr Shape time_of_day_shape{.type = Type::time_of_day, .noun = "a time of day"};
inline constexpr Shape id_shape{.type = Type::id, .noun = "an id"};
inline constexpr Shape language_shape{.type = Type::language, .noun = "a language tag"};
inline constexpr Shape text_shape{.type = Type::text, .noun = "a text"};
inline constexpr Shape any_shape{.type = Type::any, .noun = "a value"};

/// A map whose keys are ids.
constexpr Shape map_of(std::string_view noun, const Shape& item) {
  return {.type = Type::map, .noun = noun, .key = &id_shape, .item = &item};
}

}  // namespace mien::compiler
