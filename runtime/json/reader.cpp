#include "runtime/json/reader.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "runtime/catalog/finite.hpp"
#include "runtime/json/decimal.hpp"

namespace mien::detail {
namespace {

/// `at` is just inside a valid string.
const char* past_any_string(const char* at) {
  for (; *at != '"'; ++at) {
    if (*at == '\\') ++at;
  }
  return at + 1;
}

/// `at` is just inside a valid array or object.
const char* past_brackets(const char* at) {
  for (int depth = 1; depth > 0;) {
    // Commas, colons and numbers, which are most of a save.
    while (static_cast<std::uint8_t>(*at - '#') < '[' - '#') ++at;
    const char letter = *at++;
    if (letter == '"') {
      at = past_any_string(at);
    } else if (letter == '{' || letter == '[') {
      ++depth;
    } else if (letter == '}' || letter == ']') {
      --depth;
    }
  }
  return at;
}

// These two are for a plain text, and take eight letters at a time.

constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;

/// The letters from `at` on, the first in the lowest byte. Those past `end` are zero.
std::uint64_t eight_letters(const char* at, const char* end) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  if (end - at >= 8) [[likely]] {
    std::memcpy(&word, at, 8);
    return word;
  }
  for (; end != at; --end) word = word << 8U | static_cast<std::uint8_t>(end[-1]);
  return word;
}

/// The top bit of each byte that is this letter.
std::uint64_t places_of(std::uint8_t letter, std::uint64_t word) {
  const std::uint64_t differences = word ^ letter * each_byte;
  return ~(((differences & 0x7F * each_byte) + 0x7F * each_byte) | differences) & 0x80 * each_byte;
}

const char* past_plain_string(const char* at, const char* end) {
  for (;; at += 8) {
    if (const std::uint64_t quotes = places_of('"', eight_letters(at, end)))
      return at + std::countr_zero(quotes) / 8 + 1;
  }
}

const char* past_plain_brackets(const char* at, const char* end) {
  for (int depth = 1;; at += 8) {
    // The four brackets have these bits in common, and few other letters do.
    std::uint64_t found = places_of('Y', eight_letters(at, end) & 0xD9 * each_byte);
    for (; found != 0; found &= found - 1) {
      const char* const place = at + std::countr_zero(found) / 8;
      const int letter = *place | 0x20;
      depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
      if (depth == 0) return place + 1;
    }
  }
}

/// Passes over commas, colons and white space. The inside of an array or object is followed by its
/// bracket, so this need not look for the end.
const char* past_separators(const char* at) {
  while (*at == ',' || *at == ':' || *at <= ' ') ++at;
  return at;
}

inline const char* past_string(const char* at, const char* end, bool is_plain) {
  return is_plain ? past_plain_string(at, end) : past_any_string(at);
}

inline const char* past_value(const char* at, const char* end, bool is_plain) {
  if (*at == '"') return past_string(at + 1, end, is_plain);
  if (*at == '{' || *at == '[')
    return is_plain ? past_plain_brackets(at + 1, end) : past_brackets(at + 1);
  while ((*at > ',' || *at == '+') && at != end) ++at;
  return at;
}

}  // namespace

std::optional<double> Json::number() const {
  if (!is(Type::number)) return std::nullopt;
  const double value = read_decimal(text());
  return is_finite(value) ? std::optional(value) : std::nullopt;
}

bool Json::is_finite_number() const {
  const auto is_exponent = [](char letter) { return letter > '9'; };
  return is(Type::number) &&
         ((text().size() < 300 && std::ranges::none_of(text(), is_exponent)) || number());
}

std::optional<std::int64_t> Json::integer() const {
  if (text().empty()) return std::nullopt;
  const char* const end = text().data() + text().size();
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(text().data(), end, value);
  if (error == std::errc() && stop == end) return value;
  // A game's own JSON library may have written 5 back as 5.0.
  const double whole = number().value_or(0.5);
  if (!(whole > -0x1p63 && whole < 0x1p63)) return std::nullopt;
  value = static_cast<std::int64_t>(whole);
  return static_cast<double>(value) == whole ? std::optional(value) : std::nullopt;
}

std::optional<std::string_view> Json::string(std::span<char> room) const {
  if (!is(Type::string)) return std::nullopt;
  std::string_view written = inside();
  if (is_plain_ || written.find('\\') == std::string_view::npos) return written;
  std::size_t size = 0;
  while (!written.empty()) {
    const Escape escape = written[0] == '\\' ? read_escape(written) : Escape{1, 1, {written[0]}};
    if (escape.size > room.size() - size) return std::nullopt;
    std::copy_n(escape.utf8.data(), escape.size, room.data() + size);
    size += escape.size;
    written.remove_prefix(escape.length);
  }
  return std::string_view(room.data(), size);
}

std::string_view Json::content(JsonStringRoom& room) const {
  return is_plain_string() ? inside() : string(room).value_or("");
}

double Json::number_or(double otherwise) const {
  return number().value_or(otherwise);
}

std::int64_t Json::integer_or(std::int64_t otherwise) const {
  return integer().value_or(otherwise);
}

bool Json::equals(std::string_view wanted) const {
  if (is_plain_string()) return inside() == wanted;
  JsonStringRoom room;
  return string(room) == wanted;
}

Json Json::operator[](JsonPiece key) const {
  Json found;
  for (const JsonMember& member : *this) {
    if (member.key.equals(key)) found = member.value;
  }
  return found;
}

std::size_t Json::size() const {
  std::size_t count = 0;
  for (Iterator part = begin(); part != end(); ++part) ++count;
  return count;
}

Json Json::item(std::size_t place) const {
  for (const JsonMember& member : *this) {
    if (place-- == 0) return member.value;
  }
  return {};
}

Json::Iterator Json::begin() const {
  Iterator first;
  first.has_keys_ = is(Type::object);
  if (!first.has_keys_ && !is(Type::array)) return first;
  first.is_plain_ = is_plain_;
  first.rest_ = inside();
  ++first;
  return first;
}

Json::Iterator& Json::Iterator::operator++() {
  const char* const end = rest_.data() + rest_.size();
  const char* start = past_separators(rest_.data());
  if (start == end) {
    member_.value = {};
    return *this;
  }
  if (has_keys_) {
    const char* const colon = past_string(start + 1, end, is_plain_);
    member_.key = Json({start, colon}, is_plain_);
    start = past_separators(colon);
  }
  rest_ = {past_value(start, end, is_plain_), end};
  member_.value = Json({start, rest_.data()}, is_plain_);
  return *this;
}

JsonObject::JsonObject(const Json& json) : Json(json) {
  if (!is(Type::object)) return;
  for (const JsonMember& member : json) {
    const std::string_view key = member.key.inside();
    const std::string_view value = member.value.text();
    is_whole_ = count_ < found_.size() && (is_plain_ || key.find('\\') == std::string_view::npos);
    if (!is_whole_) return;
    found_[count_++] = {key.data(), value.data(), static_cast<std::uint32_t>(key.size()),
                        static_cast<std::uint32_t>(value.size())};
  }
}

Json JsonObject::operator[](JsonPiece key) const {
  if (!is_whole_) return Json::operator[](key);
  for (std::size_t left = count_; left > 0; --left) {
    const Found& member = found_[left - 1];
    if (member.key_size == key.size() && std::string_view(member.key, key.size()) == key)
      return Json({member.value, member.value_size}, is_plain_);
  }
  return {};
}

}  // namespace mien::detail
