#include <algorithm>
#include <bit>
#include <cstring>

#include "runtime/json/reader.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

/// How many of the eight letters at `at` come before the first that may need a second look: one
/// below `#`, above `z`, or from `[` to `]`. A carry spoils only the letters after that one.
std::size_t count_ordinary_letters(const char* at) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  const auto from = [&](std::uint64_t letter) { return word + (0x80 - letter) * each_byte; };
  const std::uint64_t others = word | ~from('#') | from('{') | (from('[') & ~from('^'));
  return static_cast<std::size_t>(std::countr_zero(others & 0x80 * each_byte)) / 8;
}

/// Each call takes what it names from the front of the text, and says whether it was there.
class SyntaxCheck {
 public:
  explicit SyntaxCheck(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  [[nodiscard]] std::string_view rest() const { return {at_, end_}; }
  /// These two tell of the strings so far.
  [[nodiscard]] bool is_plain() const { return is_plain_; }
  [[nodiscard]] bool is_ascii() const { return is_ascii_; }

  void space() {
    while (next() <= ' ' && (next() == ' ' || next() == '\n' || next() == '\r' || next() == '\t'))
      ++at_;
  }

  bool value(std::uint32_t max_depth, JsonEnds* ends = nullptr) {
    // A bit for each open bracket, the innermost lowest, which is set for an object.
    static_assert(max_json_depth <= 64);
    std::uint64_t objects = 0;
    std::uint32_t depth = 0;
    const auto close = [&] {
      if (!mark(objects % 2 != 0 ? '}' : ']')) return false;
      objects /= 2;
      --depth;
      return true;
    };
    do {
      if (objects % 2 != 0 && !(mark('"') && rest_of_string() && mark(':'))) return false;
      space();
      if (next() == '{' || next() == '[') {
        objects = objects * 2 + (*at_++ == '{' ? 1 : 0);
        if (depth++ == max_depth) return false;
        if (!close()) continue;
      } else if (!simple_value()) {
        return false;
      }
      while (depth > 0) {
        if (depth == 1 && ends != nullptr && ends->count < ends->places.size())
          ends->places[ends->count++] = at_;
        if (mark(',')) break;
        if (!close()) return false;
      }
    } while (depth > 0);
    return true;
  }

 private:
  /// At the end, a letter that JSON never has.
  [[nodiscard]] char next() const { return at_ != end_ ? *at_ : '\0'; }

  bool take(char letter) {
    if (next() != letter) return false;
    ++at_;
    return true;
  }

  bool word(std::string_view text) {
    if (next() != text[0] || !rest().starts_with(text)) return false;
    at_ += text.size();
    return true;
  }

  bool mark(char letter) {
    if (take(letter)) return true;
    space();
    return take(letter);
  }

  bool simple_value() {
    if (take('"')) return rest_of_string();
    return next() <= '9' ? number() : word("true") || word("false") || word("null");
  }

  bool rest_of_string() {
    while (true) {
      for (std::size_t count = 8; count == 8 && end_ - at_ >= 8; at_ += count)
        count = count_ordinary_letters(at_);
      if (take('"')) return true;
      if (!one_letter()) return false;
    }
  }

  bool one_letter();

  bool digits() {
    const char* const start = at_;
    const char* at = start;
    while (at != end_ && *at >= '0' && *at <= '9') ++at;
    at_ = at;
    return at != start;
  }

  bool number() {
    take('-');
    if (!take('0') && !digits()) return false;
    if (take('.') && !digits()) return false;
    if (!take('e') && !take('E')) return true;
    if (!take('+')) take('-');
    return digits();
  }

  const char* at_;
  const char* end_;
  bool is_plain_ = true;
  bool is_ascii_ = true;
};

bool SyntaxCheck::one_letter() {
  const auto letter = static_cast<std::uint8_t>(next());
  const std::size_t length = letter == '\\' ? read_escape(rest()).length : 1;
  if (letter < 0x20 || length == 0) return false;
  if (letter >= 0x80) is_ascii_ = false;
  if (letter == '\\' || (letter | 0x20U) == '{' || (letter | 0x20U) == '}') is_plain_ = false;
  at_ += length;
  return true;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  return text;
}

}  // namespace

Json take_json(std::string_view& text, std::uint32_t max_depth, JsonEnds* ends) {
  SyntaxCheck check(text);
  check.space();
  const std::string_view start = check.rest();
  if (!check.value(std::min(max_depth, max_json_depth), ends)) return {};
  const std::string_view value(start.data(), start.size() - check.rest().size());
  if (value.size() >= UINT32_MAX || (!check.is_ascii() && !is_utf8(value))) return {};
  text = check.rest();
  return Json(value, check.is_plain());
}

Json parse_json(std::string_view text, std::uint32_t max_depth, JsonEnds* ends) {
  text = without_byte_order_mark(text);
  const Json value = take_json(text, max_depth, ends);
  SyntaxCheck after(text);
  after.space();
  return after.rest().empty() ? value : Json();
}

const char* find_json_fault(std::string_view text, std::uint32_t max_depth) {
  SyntaxCheck check(without_byte_order_mark({text.data(), utf8_size(text)}));
  if (check.value(std::min(max_depth, max_json_depth))) check.space();
  return check.rest().data();
}

}  // namespace mien::detail
