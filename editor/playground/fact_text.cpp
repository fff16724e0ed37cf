#include "editor/playground/fact_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"

namespace mien::editor {
namespace {

/// They are separated by commas or spaces. Empty if one is not a finite number.
std::vector<double> typed_numbers(std::string_view text) {
  constexpr std::string_view gaps = ", []";
  std::vector<double> numbers;
  for (auto start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(gaps, start), text.size());
    const auto number = compiler::parse_number(text.substr(start, end - start));
    if (!number || !std::isfinite(number.value)) return {};
    numbers.push_back(number.value);
    start = text.find_first_not_of(gaps, end);
  }
  return numbers;
}

/// With no exponent for a number of everyday size, and without the noise of its last digits.
std::string plain_number(double number) {
  const double size = std::abs(number);
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return fmt::format("{:.6g}", number);
  std::string text = fmt::format("{:.{}f}", number + 0.0, size < 1 ? 6 : 4);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace

std::string fact_text(const Value& value) {
  switch (value.kind) {
    case Value::Kind::boolean:
      return value.boolean ? "true" : "false";
    case Value::Kind::number:
      return plain_number(value.number);
    case Value::Kind::point:
      return fmt::format("{}, {}, {}", plain_number(value.point.x), plain_number(value.point.y),
                         plain_number(value.point.z));
    case Value::Kind::text:
    case Value::Kind::none:
      break;
  }
  return std::string(value.text);
}

std::optional<playtest::OwnedValue> fact_value(std::string_view text,
                                               compiler::catalog::TypeKind type) {
  using compiler::catalog::TypeKind;
  if (type == TypeKind::boolean) {
    return text == "true" || text == "false" ? std::optional<Value>(text == "true") : std::nullopt;
  }
  const std::vector<double> numbers = typed_numbers(text);
  if (type == TypeKind::number || type == TypeKind::integer) {
    return numbers.size() == 1 ? std::optional<Value>(numbers[0]) : std::nullopt;
  }
  if (text.empty()) return Value();
  if (type != TypeKind::point) return Value(compiler::to_nfc(text));
  if (numbers.size() != 3) return std::nullopt;
  return Value(Point{numbers[0], numbers[1], numbers[2]});
}

std::optional<playtest::OwnedArguments> argument_values(const std::vector<TypedArgument>& typed) {
  playtest::OwnedArguments arguments;
  for (const auto& [name, text, type] : typed) {
    if (text.empty()) continue;
    const std::optional<playtest::OwnedValue> value = fact_value(text, type);
    if (!value) return std::nullopt;
    arguments.push_back({name, *value});
  }
  return arguments;
}

}  // namespace mien::editor
