#include "playtest/scenario/expected.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "playtest/calls/reading.hpp"

namespace mien::playtest {

namespace yaml = compiler::yaml;

namespace {

// A target may be quoted as in other steps, though `show` never quotes one.
std::string shown_key(std::string_view written) {
  const Address address = split_address(written);
  const bool is_pair = address.who.empty() && !address.target.empty();
  return is_pair ? axis_key(address.name, address.target) : std::string(written);
}

bool expects_no_thought(const Expected& expected) {
  return expected.key == shown_thoughts && expected.kind == yaml::Kind::map &&
         expected.parts.empty();
}

// For messages. A scalar is given as a text if it is compared with one.
Json expected_json(const Expected& expected, bool as_text = false) {
  if (expected.kind == yaml::Kind::scalar) {
    if (expected.number && !as_text) return *expected.number;
    return expected.boolean && !as_text ? Json(*expected.boolean) : Json(expected.text);
  }
  Json json;
  if (expected.kind == yaml::Kind::list) json = Json::array();
  if (expected.kind == yaml::Kind::map) json = Json::object();
  for (const Expected& part : expected.parts) {
    if (json.is_array()) json.push_back(expected_json(part));
    if (json.is_object()) append(json, part.key, expected_json(part));
  }
  return json;
}

bool value_matches(const Expected& expected, const Json& actual) {
  if (actual.is_null()) return expected.kind == yaml::Kind::null;
  if (actual.is_boolean()) return expected.boolean == actual.get<bool>();
  if (actual.is_number()) {
    const auto number = actual.get<double>();
    if (!expected.number) return false;
    // Six digits would let a million coins pass for a million and four.
    const bool counts = number == std::floor(number) &&
                        *expected.number == std::floor(*expected.number) &&
                        expected.text.find_first_of(".eE") == std::string::npos;
    return counts ? *expected.number == number : numbers_match(*expected.number, number);
  }
  if (actual.is_string())
    return expected.kind == yaml::Kind::scalar && expected.text == actual.get<std::string>();
  if (actual.is_object())
    return expected.kind == yaml::Kind::map && differences(expected, actual, {}).empty();
  return expected.kind == yaml::Kind::list &&
         std::equal(expected.parts.begin(), expected.parts.end(), actual.begin(), actual.end(),
                    value_matches);
}

std::string hint_for_key(std::string_view key, const Json& map) {
  std::vector<std::string_view> known;
  for (auto item = map.begin(); item != map.end(); ++item) known.emplace_back(item.key());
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
  return expected.kind == yaml::Kind::map && !expects_no_thought(expected) &&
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

std::vector<FailedRecord> differences(const Expected& expected, const Json& actual,
                                      const std::string& path) {
  if (expects_no_thought(expected) && !actual.empty())
    return {{expected.location, path, "{}", spell(actual)}};
  if (expected.kind != yaml::Kind::map || !actual.is_object()) {
    if (value_matches(expected, actual)) return {};
    return {{expected.location, path, spell(expected_json(expected, actual.is_string())),
             spell(actual)}};
  }
  std::vector<FailedRecord> all;
  for (const Expected& part : expected.parts) {
    const std::string part_path = path + "." + part.key;
    if (const auto found = actual.find(part.key); found != actual.end()) {
      for (FailedRecord& one : differences(part, *found, part_path)) all.push_back(std::move(one));
    } else {
      all.push_back({part.location, part_path, spell(expected_json(part)), "no such key",
                     hint_for_key(part.key, actual)});
    }
  }
  return all;
}

}  // namespace mien::playtest
