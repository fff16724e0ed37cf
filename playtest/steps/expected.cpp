#include "playtest/steps/expected.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "playtest/stage/show.hpp"
#include "playtest/stage/spelling.hpp"
#include "playtest/steps/address.hpp"
#include "playtest/steps/step.hpp"

namespace mien::playtest {

namespace yaml = compiler::yaml;

namespace {

// A target may be quoted as in other steps, though `show` never quotes one.
std::string shown_key(std::string_view written) {
  const Address address = split_address(written);
  const bool is_pair = address.who.empty() && !address.target.empty();
  return is_pair ? axis_key(address.name, address.target) : std::string(written);
}

// For messages. `like` is what it is compared with.
Value as_value(const Expected& expected, Value::Kind like) {
  if (expected.kind == yaml::Kind::scalar) {
    if (like == Value::Kind::text) return Value::of_text(expected.text);
    if (expected.number) return Value::of_number(*expected.number);
    return expected.boolean ? Value::of_boolean(*expected.boolean) : Value::of_text(expected.text);
  }
  Value value;
  if (expected.kind == yaml::Kind::list) value.kind = Value::Kind::list;
  if (expected.kind == yaml::Kind::map) value.kind = Value::Kind::map;
  for (const Expected& part : expected.parts) {
    value.items.push_back(as_value(part, Value::Kind::null));
    if (value.kind == Value::Kind::map) value.keys.push_back(part.key);
  }
  return value;
}

bool value_matches(const Expected& expected, const Value& actual) {
  switch (actual.kind) {
    case Value::Kind::null:
      return expected.kind == yaml::Kind::null;
    case Value::Kind::boolean:
      return expected.boolean == actual.boolean;
    case Value::Kind::number:
      return expected.number && numbers_match(*expected.number, actual.number);
    case Value::Kind::text:
      return expected.kind == yaml::Kind::scalar && expected.text == actual.text;
    case Value::Kind::list:
      return expected.kind == yaml::Kind::list &&
             std::equal(expected.parts.begin(), expected.parts.end(), actual.items.begin(),
                        actual.items.end(), value_matches);
    case Value::Kind::map:
      return expected.kind == yaml::Kind::map && differences(expected, actual, {}).empty();
  }
  return false;
}

std::string hint_for_key(std::string_view key, const Value& map) {
  std::vector<std::string_view> known(map.keys.begin(), map.keys.end());
  for (const std::string_view shown : known) {
    if (split_address(shown).name == split_address(key).name) {
      return fmt::format("did you mean `{}`?", shown);
    }
  }
  std::string hint = did_you_mean(key, known);
  return hint.empty() && !known.empty() ? compiler::advise_one_of(known) : hint;
}

}  // namespace

Expected read_expected(const yaml::Node& node) {
  Expected expected{
      .kind = node.kind, .location = node.span.location(), .text = std::string(node.text)};
  if (node.kind == yaml::Kind::scalar) {
    if (const auto number = compiler::parse_number(node.text)) expected.number = number.value;
    if (const auto boolean = compiler::parse_boolean(node.text)) expected.boolean = boolean.value;
  }
  for (const yaml::Node* item : node.items) expected.parts.push_back(read_expected(*item));
  for (const yaml::Entry& entry : node.entries) {
    Expected& part = expected.parts.emplace_back(read_expected(*entry.value));
    part.key = shown_key(entry.key->text);
    part.location = entry.key->span.location();
  }
  return expected;
}

bool checks_nothing(const Expected& expected) {
  return expected.kind == yaml::Kind::map &&
         std::all_of(expected.parts.begin(), expected.parts.end(), checks_nothing);
}

bool numbers_match(double expected, double actual) {
  const double gap = std::abs(expected - actual);
  if (gap <= 1e-6) return true;
  // Rounding alone would part two numbers that lie just either side of a half.
  const double smaller = std::min(std::abs(expected), std::abs(actual));
  const double half_a_digit = 5e-6 * std::pow(10.0, std::floor(std::log10(smaller)));
  return gap <= half_a_digit || fmt::format("{:.5e}", expected) == fmt::format("{:.5e}", actual);
}

std::vector<FailedRecord> differences(const Expected& expected, const Value& actual,
                                      const std::string& path) {
  if (expected.kind != yaml::Kind::map || actual.kind != Value::Kind::map) {
    if (value_matches(expected, actual)) return {};
    return {{expected.location, path, spell(as_value(expected, actual.kind)), spell(actual)}};
  }
  std::vector<FailedRecord> all;
  for (const Expected& part : expected.parts) {
    const std::string part_path = path + "." + part.key;
    if (const Value* found = actual.find(part.key)) {
      for (FailedRecord& one : differences(part, *found, part_path)) all.push_back(std::move(one));
    } else {
      all.push_back({part.location, part_path, spell(as_value(part, Value::Kind::null)),
                     "no such key", hint_for_key(part.key, actual)});
    }
  }
  return all;
}

}  // namespace mien::playtest
