#include "playtest/stage/values.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace mien::playtest {

OwnedArguments copy_arguments(const Arguments& arguments) {
  OwnedArguments copies;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument argument = arguments.at(i);
    copies.push_back({std::string(argument.name), argument.value});
  }
  return copies;
}

void append(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

Json as_json(const Value& value) {
  switch (value.kind) {
    case Value::Kind::none:
      break;
    case Value::Kind::boolean:
      return value.boolean;
    case Value::Kind::number:
      return value.number;
    case Value::Kind::text:
      return value.text;
    case Value::Kind::point:
      return {value.point.x, value.point.y, value.point.z};
  }
  return nullptr;
}

Json as_json(const OwnedArguments& arguments) {
  Json object = Json::object();
  for (const auto& [name, value] : arguments) append(object, name, as_json(value.view()));
  return object;
}

Json name_or_null(std::string_view name) {
  return name.empty() ? Json() : Json(name);
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string spell(const Json& value) {
  if (value.is_number()) return fmt::format("{:.9g}", value == 0 ? 0.0 : value.get<double>());
  if (value.is_string()) return '"' + value.get<std::string>() + '"';
  if (!value.is_structured()) return value.dump();
  std::string text;
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) text += ", ";
    if (value.is_object()) text += item.key() + ": ";
    text += spell(*item);
  }
  return value.is_object() ? '{' + text + '}' : '[' + text + ']';
}

std::string spell_clock(Time time) {
  const std::chrono::hh_mm_ss<Time> clock(time % std::chrono::hours(24));
  std::string text = fmt::format("{:02}:{:02}", clock.hours().count(), clock.minutes().count());
  const std::int64_t fraction = clock.subseconds().count();
  if (clock.seconds().count() != 0 || fraction != 0) {
    text += fmt::format(":{:02}", clock.seconds().count());
  }
  if (fraction != 0) {
    text += fmt::format(".{:06}", fraction);
    text.erase(text.find_last_not_of('0') + 1);
  }
  return text;
}

}  // namespace mien::playtest
