#pragma once

#include <array>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include "runtime/json/piece.hpp"

// Reads JSON in place. parse_json() checks a whole text once; a Json is then a view of one value in
// it, and finds its parts by skipping.

namespace mien::detail {

/// What a backslash and the text after it stand for in a JSON string.
struct Escape {
  /// How many bytes it is written in; 0 if it is invalid, as half of a surrogate pair is.
  std::uint32_t length = 0;
  std::uint32_t size = 0;
  std::array<char, 4> utf8{};

  [[nodiscard]] std::string_view text() const { return {utf8.data(), size}; }
};

/// `text` starts with the backslash.
[[nodiscard]] Escape read_escape(std::string_view text);

inline constexpr std::uint32_t max_json_depth = 64;

/// Room for a key or a name that has escapes in it.
using JsonStringRoom = std::array<char, 2048>;

/// As `==`, for texts so short that a call of memcmp would take longer than comparing them.
[[nodiscard]] inline bool is_same_key(std::string_view a, std::string_view b) {
  const std::size_t size = a.size();
  if (size != b.size()) return false;
  if (size < 4) return a == b;
  const auto differ_at = [&](std::size_t at) { return std::memcmp(&a[at], &b[at], 4) != 0; };
  for (std::size_t at = 0; at + 4 < size; at += 4) {
    if (differ_at(at)) return false;
  }
  return !differ_at(size - 4);
}

struct JsonMember;

class Json {
 public:
  enum class Type : std::uint8_t { absent, null, boolean, number, string, array, object };

  Json() = default;
  /// `text` is exactly one valid value of under 4 GiB, or empty. It `is_plain` if none of its
  /// strings has an escape or a bracket in it, and is then read several times as fast.
  explicit Json(std::string_view text, bool is_plain = false)
      : letters_(text.data()),
        size_(static_cast<std::uint32_t>(text.size())),
        is_plain_(is_plain) {}

  [[nodiscard]] std::string_view text() const { return {letters_, size_}; }
  /// `text` is one value within it.
  [[nodiscard]] Json part(std::string_view text) const { return Json(text, is_plain_); }
  [[nodiscard]] Type type() const {
    if (size_ == 0) return Type::absent;
    switch (*letters_) {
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
  [[nodiscard]] bool is(Type wanted) const { return type() == wanted; }

  /// Nothing if it is not a number, or is too large for a double.
  [[nodiscard]] std::optional<double> number() const;
  /// Whether number() would give one, which it seldom needs to work out.
  [[nodiscard]] bool is_finite_number() const;
  /// Nothing unless it is a whole number that fits.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
  [[nodiscard]] double number_or(double otherwise) const;
  [[nodiscard]] std::int64_t integer_or(std::int64_t otherwise) const;

  /// A string's content. It is in place if it has no escape, and otherwise in `room`. Nothing if
  /// it is not a string or does not fit.
  [[nodiscard]] std::optional<std::string_view> string(std::span<char> room) const;
  /// The same, but empty in place of nothing.
  [[nodiscard]] std::string_view content(JsonStringRoom& room) const {
    return is_plain_string() ? inside() : any_content(room);
  }
  [[nodiscard]] bool equals(std::string_view wanted) const;

  /// The last member with this key, or an absent value.
  [[nodiscard]] Json operator[](JsonPiece key) const;

  /// False if no key in it, at any depth, has these letters in it. It is quicker than looking.
  [[nodiscard]] bool may_have_key(std::string_view letters) const {
    return !is_plain_ || text().find(letters) != std::string_view::npos;
  }
  /// How many items or members it has.
  [[nodiscard]] std::size_t size() const;
  /// An array's item, or an absent value past the last.
  [[nodiscard]] Json item(std::size_t place) const;

  /// Its first items, as item() gives them.
  template <std::size_t count>
  [[nodiscard]] std::array<Json, count> items() const;

  class Iterator;
  /// An object's members, or an array's items with absent keys. Other values have none.
  [[nodiscard]] Iterator begin() const;
  /// For Iterator::start_next().
  [[nodiscard]] Iterator before_begin() const;
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  friend class JsonObject;

  [[nodiscard]] Iterator first_part() const;
  [[nodiscard]] bool is_plain_string() const { return is_plain_ && is(Type::string); }
  [[nodiscard]] std::string_view any_content(JsonStringRoom& room) const;
  /// Without its quotes or brackets.
  [[nodiscard]] std::string_view inside() const { return {letters_ + 1, size_ - 2}; }

  /// Two words, so that it is passed in registers.
  const char* letters_ = nullptr;
  std::uint32_t size_ = 0;
  bool is_plain_ = false;
};

struct JsonMember {
  Json key;
  Json value;
};

class Json::Iterator {
 public:
  const JsonMember& operator*() const { return member_; }
  Iterator& operator++();
  bool operator==(std::default_sentinel_t) const { return member_.value.text().empty(); }

  // `++` in two halves, for a caller that can spare it the skipping of a large value.

  /// False if there is no more. Until one of the next two is called, the value runs on to the end
  /// of its owner, and is good only for type() and for going through its parts.
  bool start_next();
  Iterator& find_end();
  void end_at(const char* end) {
    member_.value.size_ = static_cast<std::uint32_t>(end - member_.value.letters_);
  }
  /// Once there is no more: past the closing bracket.
  [[nodiscard]] const char* owner_end() const { return member_.value.letters_ + 1; }

 private:
  friend class Json;

  bool step();

  const char* end_ = nullptr;
  bool has_keys_ = false;
  JsonMember member_;
};

inline Json::Iterator Json::before_begin() const {
  Iterator first;
  const bool has_parts = size_ > 0 && (*letters_ == '{' || *letters_ == '[');
  first.member_.value.letters_ = has_parts ? letters_ + 1 : "]";
  first.member_.key.is_plain_ = first.member_.value.is_plain_ = is_plain_;
  first.has_keys_ = has_parts && *letters_ == '{';
  first.end_ = letters_ + size_;
  return first;
}

inline Json::Iterator Json::begin() const {
  return size_ > 0 ? first_part() : Iterator();
}

template <std::size_t count>
std::array<Json, count> Json::items() const {
  std::array<Json, count> first;
  Iterator next = begin();
  for (std::size_t place = 0; place < count && next != end(); ++place, ++next)
    first[place] = part((*next).value.text());
  return first;
}

/// A value whose members have been found once, for a reader that asks for many of them.
class JsonObject : public Json {
 public:
  JsonObject(const Json& json);  // NOLINT(google-explicit-constructor): it stands in for one

  [[nodiscard]] Json operator[](JsonPiece key) const {
    return (key_bits_ & bit_of_key(key)) != 0 ? search(key) : Json();
  }

 private:
  /// One of 64, by a key's size and first letter.
  static std::uint64_t bit_of_key(std::string_view key) {
    const std::size_t first = key.empty() ? 0 : static_cast<std::uint8_t>(key[0]);
    return std::uint64_t{1} << (first + key.size() * 11) % 64;
  }

  struct Found {
    const char* key;
    const char* value;
    std::uint32_t key_size;
    std::uint32_t value_size;
  };

  [[nodiscard]] Json search(std::string_view key) const;

  /// Only the first `count_` are set. With more members, or keys that may have escapes, the text
  /// is searched instead.
  std::array<Found, 24> found_;
  std::size_t count_ = 0;
  /// Most keys that are asked for are not there, and most of those have no bit here.
  std::uint64_t key_bits_ = 0;
  bool is_whole_ = true;
};

/// Where the first few items or members of a value end.
struct JsonEnds {
  std::array<const char*, 24> places;
  std::size_t count = 0;
};

/// Takes one value, and the white space before it, from the front of `text`. It is absent, and
/// `text` is unchanged, unless it is RFC 8259 JSON in valid Unicode, nested at most `max_depth`
/// deep.
[[nodiscard]] Json take_json(std::string_view& text, std::uint32_t max_depth,
                             JsonEnds* ends = nullptr);

/// The same for a whole text, which may have a byte order mark.
[[nodiscard]] Json parse_json(std::string_view text, std::uint32_t max_depth,
                              JsonEnds* ends = nullptr);

/// Where in a text that parse_json() refuses the fault lies.
[[nodiscard]] const char* find_json_fault(std::string_view text, std::uint32_t max_depth);

}  // namespace mien::detail
