#include "playtest/stage/value.hpp"

namespace mien::playtest {

Value Value::of(const mien::Value& value) {
  switch (value.kind) {
    case mien::Value::Kind::none:
      break;
    case mien::Value::Kind::boolean:
      return of_boolean(value.boolean);
    case mien::Value::Kind::number:
      return of_number(value.number);
    case mien::Value::Kind::text:
      return of_text(value.text);
    case mien::Value::Kind::point:
      return {
          .kind = Kind::list,
          .items = {of_number(value.point.x), of_number(value.point.y), of_number(value.point.z)}};
  }
  return {};
}

Value Value::of_arguments(const Arguments& arguments) {
  Value map = empty_map();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument argument = arguments.at(i);
    map.add(std::string(argument.name), of(argument.value));
  }
  return map;
}

}  // namespace mien::playtest
