#include "playtest/stage/spelling.hpp"

#include <fmt/format.h>

namespace mien::playtest {
namespace {

std::string spell_items(const Value& value) {
  std::string text;
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (i > 0) text += ", ";
    if (value.kind == Value::Kind::map) text += value.keys[i] + ": ";
    text += spell(value.items[i]);
  }
  return text;
}

}  // namespace

std::string spell(const Value& value) {
  switch (value.kind) {
    case Value::Kind::null:
      return "null";
    case Value::Kind::boolean:
      return value.boolean ? "true" : "false";
    case Value::Kind::number:
      return fmt::format("{:.9g}", value.number == 0 ? 0.0 : value.number);
    case Value::Kind::text:
      return '"' + value.text + '"';
    case Value::Kind::list:
      return '[' + spell_items(value) + ']';
    case Value::Kind::map:
      return '{' + spell_items(value) + '}';
  }
  return {};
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
