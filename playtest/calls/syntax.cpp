#include "playtest/calls/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "compiler/yaml/tree.hpp"

namespace mien::playtest {

namespace yaml = compiler::yaml;

namespace {

std::string_view address_part(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const bool quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

Address split_address(std::string_view text) {
  constexpr std::size_t none = std::string_view::npos;
  Address address;
  // A quoted id may hold a `(` of its own.
  const bool quoted = text.starts_with('"') || text.starts_with('\'');
  const std::size_t open = text.find('(', quoted ? text.find(text[0], 1) : 0);
  if (open != none && text.ends_with(')')) {
    address.target = address_part(text.substr(open + 1, text.size() - open - 2));
    text = text.substr(0, open);
  }
  if (const std::size_t dot = text.rfind('.'); dot != none) {
    address.who = address_part(text.substr(0, dot));
    text.remove_prefix(dot + 1);
  }
  address.name = address_part(text);
  return address;
}

std::string write_address(const Address& address) {
  constexpr std::size_t none = std::string_view::npos;
  std::string text(address.who);
  if (text.find_first_of(" \"'(") != none) {
    const char quote = text.find('"') >= text.find('\'') ? '"' : '\'';
    text = quote + text + quote;
  }
  if (!text.empty()) text += '.';
  text += address.name;
  if (!address.target.empty()) {
    const bool bare = address.target.find_first_of(" \"'") == none;
    text += fmt::format("({1}{0}{1})", address.target, bare ? "" : "\"");
  }
  return yaml::spell(text);
}

std::string write_value(const Value& value) {
  switch (value.kind) {
    case Value::Kind::none:
      break;
    case Value::Kind::boolean:
      return value.boolean ? "true" : "false";
    case Value::Kind::number:
      return fmt::format("{}", value.number);
    case Value::Kind::text:
      // Without quotes, `none` is read as no value.
      return value.text == "none" ? "'none'" : yaml::spell(value.text);
    case Value::Kind::point:
      return fmt::format("[{}, {}, {}]", value.point.x, value.point.y, value.point.z);
  }
  return "null";
}

std::string write_duration(Time length) {
  using namespace std::chrono_literals;
  constexpr std::array<std::pair<Time, char>, 3> units{{{24h, 'd'}, {1h, 'h'}, {1min, 'm'}}};
  if (length < Time::zero()) return '-' + write_duration(-std::max(length, -Time::max()));
  std::string text;
  for (const auto& [unit, letter] : units) {
    if (length >= unit) text += fmt::format("{}{}", length / unit, letter);
    length %= unit;
  }
  if (length == Time::zero() && !text.empty()) return text;
  text += fmt::format("{}.{:06}", length / 1s, (length % 1s).count());
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + 's';
}

std::string write_list(std::span<const std::string> texts) {
  std::string items;
  for (const std::string& text : texts) items += (items.empty() ? "" : ", ") + yaml::spell(text);
  return '[' + items + ']';
}

std::string write_entry(std::string_view id, std::string_view value) {
  return fmt::format("{{{}: {}}}", yaml::spell(id), value);
}

std::string write_entry(const Address& address, std::string_view value) {
  return fmt::format("{{{}: {}}}", write_address(address), value);
}

std::string write_modifier(const compiler::Field& field, std::string_view value) {
  return fmt::format("\n    {}: {}", field.key, value);
}

}  // namespace mien::playtest
