#include "runtime/json/reader.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/json/escapes.hpp"

namespace mien::detail {
namespace {

bool separates(char letter) {
  return letter == ',' || letter == ':' || static_cast<std::uint8_t>(letter) <= ' ';
}

/// Takes the next value from the inside of a valid array or object; absent at its end.
Json take_part(std::string_view& inside) {
  while (!inside.empty() && separates(inside[0])) inside.remove_prefix(1);
  std::size_t size = 0;
  for (std::size_t depth = 0; size < inside.size() && (depth > 0 || !separates(inside[size]));) {
    const char letter = inside[size++];
    if (letter == '{' || letter == '[') ++depth;
    if (letter == '}' || letter == ']') --depth;
    if (letter != '"') continue;
    while (inside[size] != '"') size += inside[size] == '\\' ? 2U : 1U;
    ++size;
  }
  const Json part({inside.data(), size});
  inside.remove_prefix(size);
  return part;
}

std::string_view without_ends(std::string_view text) {
  return {text.data() + 1, text.size() - 2};
}

/// Calls `visit` with each run of a string's content, for as long as it returns true.
bool each_run(std::string_view written, const auto& visit) {
  while (!written.empty()) {
    const std::size_t plain = std::min(written.find('\\'), written.size());
    const Escape escape = plain == 0 ? read_escape(written) : Escape{};
    if (!visit(plain == 0 ? escape.text() : std::string_view(written.data(), plain))) return false;
    written.remove_prefix(plain + escape.length);
  }
  return true;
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
  double value = 0;
  if (std::from_chars(text_.data(), text_.data() + text_.size(), value).ec == std::errc()) {
    return value;
  }
  const bool too_small = text_.find('-', 1) != std::string_view::npos;
  return too_small ? std::optional(0.0) : std::nullopt;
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
  const std::string_view written = without_ends(text_);
  if (written.find('\\') == std::string_view::npos) return written;
  std::size_t size = 0;
  const bool fits = each_run(written, [&](std::string_view run) {
    if (run.size() > room.size() - size) return false;
    std::copy(run.begin(), run.end(), room.data() + size);
    size += run.size();
    return true;
  });
  return fits ? std::optional(std::string_view(room.data(), size)) : std::nullopt;
}

bool Json::equals(std::string_view content) const {
  const auto matches = [&](std::string_view run) {
    if (!content.starts_with(run)) return false;
    content.remove_prefix(run.size());
    return true;
  };
  return is(Type::string) && each_run(without_ends(text_), matches) && content.empty();
}

Json Json::operator[](std::string_view key) const {
  Json found;
  for (const JsonMember& member : *this) {
    if (member.key.equals(key)) found = member.value;
  }
  return found;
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
