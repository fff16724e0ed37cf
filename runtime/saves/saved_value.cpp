#include "runtime/saves/saved_value.hpp"

#include <array>

namespace mien::detail {
namespace {

std::optional<Value> read_saved_point(const Json& list) {
  std::array<double, 3> numbers{};
  std::size_t count = 0;
  for (const JsonMember& item : list) {
    const auto number = item.value.number();
    if (!number || count == numbers.size()) return std::nullopt;
    numbers[count++] = *number;
  }
  if (count < numbers.size()) return std::nullopt;
  return Point{numbers[0], numbers[1], numbers[2]};
}

}  // namespace

void write_saved_value(const Value& value, Writer& out) {
  switch (value.kind) {
    case Value::Kind::none:
      out.raw("null");
      return;
    case Value::Kind::boolean:
      out.raw(value.boolean ? "true" : "false");
      return;
    case Value::Kind::number:
      out.number(value.number);
      return;
    case Value::Kind::text:
      out.string(value.text);
      return;
    case Value::Kind::point:
      out.raw("[").number(value.point.x).raw(",").number(value.point.y).raw(",");
      out.number(value.point.z).raw("]");
  }
}

std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room) {
  if (json.is(Json::Type::null)) return Value();
  if (json.is(Json::Type::boolean)) return json.text() == "true";
  if (json.is(Json::Type::array)) return read_saved_point(json);
  if (const auto number = json.number()) return *number;
  if (const auto text = json.string(room)) return *text;
  return std::nullopt;
}

}  // namespace mien::detail
