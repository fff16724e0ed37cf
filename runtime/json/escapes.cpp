#include "runtime/json/reader.hpp"

#include <optional>

namespace mien::detail {
namespace {

/// The number of a `\uXXXX` that starts at `at`.
std::optional<std::uint32_t> code_unit_at(std::string_view text, std::size_t at) {
  if (text.size() < at + 6 || text[at] != '\\' || text[at + 1] != 'u') return std::nullopt;
  std::uint32_t unit = 0;
  for (std::size_t index = at + 2; index < at + 6; ++index) {
    const auto letter = static_cast<std::uint8_t>(text[index]);
    const std::uint32_t lower = letter | 0x20U;
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit && (lower < 'a' || lower > 'f')) return std::nullopt;
    unit = unit * 16 + (is_digit ? letter - std::uint32_t{'0'} : lower - 'a' + 10);
  }
  return unit;
}

Escape encoded(std::uint32_t length, std::uint32_t code) {
  if (code < 0x80) return {length, 1, {static_cast<char>(code)}};
  Escape escape{length, 2U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0)};
  for (std::uint32_t index = escape.size - 1; index > 0; --index, code >>= 6U) {
    escape.utf8[index] = static_cast<char>(0x80U | (code & 0x3FU));
  }
  escape.utf8[0] = static_cast<char>(0xF00U >> escape.size | code);
  return escape;
}

}  // namespace

Escape read_escape(std::string_view text) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  if (text.size() < 2) return {};
  if (const std::size_t found = letters.find(text[1]); found != std::string_view::npos) {
    return {2, 1, {meanings[found]}};
  }
  const auto first = code_unit_at(text, 0);
  if (!first) return {};
  if (*first < 0xD800 || *first > 0xDFFF) return encoded(6, *first);
  const auto second = code_unit_at(text, 6);
  if (*first > 0xDBFF || !second || *second < 0xDC00 || *second > 0xDFFF) return {};
  return encoded(12, 0x10000 + ((*first - 0xD800) << 10U) + (*second - 0xDC00));
}

}  // namespace mien::detail
