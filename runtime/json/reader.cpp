#include "runtime/json/reader.hpp"

#include <algorithm>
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

/// Null if there is none.
inline const char* find_letter(char letter, const char* at, const char* end) {
  return static_cast<const char*>(std::memchr(at, letter, static_cast<std::size_t>(end - at)));
}

/// `opener` is a bracket in a plain text. Each of its kind that comes before a closing one calls
/// for one more of those.
const char* past_plain_brackets(const char* opener, const char* end) {
  const char letter = *opener;
  const char* past = opener + 1;
  do {
    past = find_letter(static_cast<char>(letter + ('}' - '{')), past, end) + 1;
    opener = find_letter(letter, opener + 1, past);
  } while (opener != nullptr);
  return past;
}

/// Passes over a comma or a colon, and white space. The inside of an array or object is followed by
/// its bracket, so this need not look for the end.
inline const char* past_separator(char mark, const char* at) {
  if (*at == mark) ++at;
  while (*at <= ' ' || *at == mark) ++at;
  return at;
}

inline const char* past_string(const char* at, bool is_plain) {
  if (!is_plain) return past_any_string(at);
  while (*at != '"') ++at;
  return at + 1;
}

/// A number or a word.
inline const char* past_simple_value(const char* at) {
  while (*at >= '-' && *at <= '9') ++at;
  while ((*at > ',' && *at != ']' && *at != '}') || *at == '+') ++at;
  return at;
}

}  // namespace

double Json::number_or(double otherwise) const {
  if (!is(Type::number)) return otherwise;
  if (size_ == 1) return *letters_ - '0';
  const double value = read_decimal(text());
  return is_finite(value) ? value : otherwise;
}

std::optional<double> Json::number() const {
  const double value = number_or(0);
  return value != 0 || number_or(1) == 0 ? std::optional(value) : std::nullopt;
}

bool Json::is_finite_number() const {
  const auto is_exponent = [](char letter) { return letter > '9'; };
  // The shortest that is too large is 2e308.
  return is(Type::number) &&
         (size_ < 5 || (size_ < 300 && std::ranges::none_of(text(), is_exponent)) || number());
}

std::int64_t Json::integer_or(std::int64_t otherwise) const {
  if (size_ == 0) return otherwise;
  const bool is_negative = *letters_ == '-';
  const char* const first = letters_ + (is_negative ? 1 : 0);
  const char* const end = letters_ + size_;
  const char* at = first;
  std::uint64_t digits = 0;
  for (; at != end && *at >= '0' && *at <= '9'; ++at)
    digits = digits * 10 + static_cast<unsigned>(*at - '0');
  // Nineteen digits cannot have wrapped.
  if (at == end && end - first <= 19 && digits <= std::uint64_t{INT64_MAX} + (is_negative ? 1 : 0))
    return static_cast<std::int64_t>(is_negative ? 0 - digits : digits);
  // A game's own JSON library may have written 5 back as 5.0.
  const double whole = number_or(0.5);
  if (!(whole > -0x1p63 && whole < 0x1p63)) return otherwise;
  const auto value = static_cast<std::int64_t>(whole);
  return static_cast<double>(value) == whole ? value : otherwise;
}

std::optional<std::int64_t> Json::integer() const {
  const std::int64_t value = integer_or(0);
  return value != 0 || integer_or(1) == 0 ? std::optional(value) : std::nullopt;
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

std::string_view Json::any_content(JsonStringRoom& room) const {
  return string(room).value_or("");
}

bool Json::equals(std::string_view wanted) const {
  if (is_plain_string()) return is_same_key(inside(), wanted);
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

inline bool Json::Iterator::step() {
  auto& [key, value] = member_;
  const char* at = past_separator(',', value.letters_ + value.size_);
  const bool has_more = *at != '}' && *at != ']';
  if (has_more && has_keys_) {
    key.letters_ = at;
    at = past_string(at + 1, value.is_plain_);
    key.size_ = static_cast<std::uint32_t>(at - key.letters_);
    at = past_separator(':', at);
  }
  value.letters_ = at;
  value.size_ = 0;
  return has_more;
}

bool Json::Iterator::start_next() {
  if (!step()) return false;
  end_at(end_);
  return true;
}

Json::Iterator& Json::Iterator::find_end() {
  const char* const at = member_.value.letters_;
  const bool is_plain = member_.value.is_plain_;
  if (*at == '{' || *at == '[') {
    end_at(is_plain ? past_plain_brackets(at, end_) : past_brackets(at + 1));
  } else {
    end_at(*at == '"' ? past_string(at + 1, is_plain) : past_simple_value(at));
  }
  return *this;
}

Json::Iterator& Json::Iterator::operator++() {
  if (!step()) return *this;
  // Most values are numbers.
  if (*member_.value.letters_ < '0' || *member_.value.letters_ > '9') return find_end();
  end_at(past_simple_value(member_.value.letters_));
  return *this;
}

Json::Iterator Json::first_part() const {
  Iterator first = before_begin();
  ++first;
  return first;
}

JsonObject::JsonObject(const Json& json) : Json(json) {
  if (!is(Type::object)) return;
  for (const JsonMember& member : json) {
    const std::string_view key = member.key.inside();
    const std::string_view value = member.value.text();
    is_whole_ = count_ < found_.size() && (is_plain_ || key.find('\\') == std::string_view::npos);
    key_bits_ |= is_whole_ ? bit_of_key(key) : UINT64_MAX;
    if (!is_whole_) return;
    found_[count_++] = {key.data(), value.data(), static_cast<std::uint32_t>(key.size()),
                        static_cast<std::uint32_t>(value.size())};
  }
}

Json JsonObject::search(std::string_view key) const {
  if (!is_whole_) return Json::operator[](key);
  for (std::size_t left = count_; left > 0; --left) {
    const Found& member = found_[left - 1];
    if (is_same_key({member.key, member.key_size}, key))
      return Json({member.value, member.value_size}, is_plain_);
  }
  return {};
}

}  // namespace mien::detail
