#include "runtime/json/reader.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/catalog/finite.hpp"
#include "runtime/json/decimal.hpp"

namespace mien::detail {
namespace {

/// `at` is just inside a valid string.
const char* past_string(const char* at) {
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
      at = past_string(at);
    } else if (letter == '{' || letter == '[') {
      ++depth;
    } else if (letter == '}' || letter == ']') {
      --depth;
    }
  }
  return at;
}

/// Takes the next value from the inside of a valid array or object; absent at its end.
Json take_part(std::string_view& inside) {
  const char* start = inside.data();
  const char* const end = start + inside.size();
  while (start != end && (*start == ',' || *start == ':' || *start <= ' ')) ++start;
  if (start == end) return {};
  const char* at = start + 1;
  if (*start == '"') {
    at = past_string(at);
  } else if (*start == '{' || *start == '[') {
    at = past_brackets(at);
  } else {
    while (at != end && *at != ',' && *at > ' ') ++at;
  }
  inside = {at, end};
  return Json({start, at});
}

std::string_view without_ends(std::string_view text) {
  return {text.data() + 1, text.size() - 2};
}

}  // namespace

Json::Type Json::type() const {
  if (text_.empty()) return Type::absent;
  switch (text_[0]) {
    case '{':
      return Type::object;
    case '[':
      return Type::array;
    case '"':
      return Type::string;
    case 'n':
      return Type::null;
    case 't':
    case 'f':
      return Type::boolean;
    default:
      return Type::number;
  }
}

std::optional<double> Json::number() const {
  if (!is(Type::number)) return std::nullopt;
  const double value = read_decimal(text_);
  return is_finite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> Json::integer() const {
  const char* const end = text_.data() + text_.size();
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(text_.data(), end, value);
  if (error == std::errc() && stop == end) return value;
  // A game's own JSON library may have written 5 back as 5.0.
  const double whole = number().value_or(0.5);
  if (!(whole > -0x1p63 && whole < 0x1p63)) return std::nullopt;
  value = static_cast<std::int64_t>(whole);
  return static_cast<double>(value) == whole ? std::optional(value) : std::nullopt;
}

std::optional<std::string_view> Json::string(std::span<char> room) const {
  if (!is(Type::string)) return std::nullopt;
  std::string_view written = without_ends(text_);
  if (written.find('\\') == std::string_view::npos) return written;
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
  return string(room).value_or("");
}

bool Json::equals(std::string_view wanted) const {
  JsonStringRoom room;
  return string(room) == wanted;
}

Json Json::operator[](std::string_view key) const {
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
  if (first.has_keys_ || is(Type::array)) first.rest_ = without_ends(text_);
  return ++first;
}

Json::Iterator& Json::Iterator::operator++() {
  if (has_keys_) member_.key = take_part(rest_);
  member_.value = take_part(rest_);
  return *this;
}

}  // namespace mien::detail
