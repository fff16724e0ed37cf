#include <algorithm>

#include "runtime/json/reader.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

/// The letters of a string that need no second look.
constexpr auto ordinary_letters = [] {
  std::array<bool, 256> table{};
  for (std::size_t letter = ' '; letter < 0x80; ++letter)
    table[letter] =
        std::string_view(R"("\[]{})").find(static_cast<char>(letter)) == std::string_view::npos;
  return table;
}();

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

  /// Recurses at most `depth` deep.
  bool value(std::uint32_t depth) {
    space();
    if (take('{')) return depth > 0 && parts('}', depth - 1);
    if (take('[')) return depth > 0 && parts(']', depth - 1);
    if (take('"')) return rest_of_string();
    return next() <= '9' ? number() : word("true") || word("false") || word("null");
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
    space();
    return take(letter);
  }

  bool parts(char closer, std::uint32_t depth) {
    if (mark(closer)) return true;
    do {
      if (closer == '}' && !(mark('"') && rest_of_string() && mark(':'))) return false;
      if (!value(depth)) return false;
    } while (mark(','));
    return mark(closer);
  }

  bool rest_of_string() {
    while (true) {
      const char* at = at_;
      while (at != end_ && ordinary_letters[static_cast<std::uint8_t>(*at)]) ++at;
      at_ = at;
      if (take('"')) return true;
      const auto letter = static_cast<std::uint8_t>(next());
      const std::size_t length = letter == '\\' ? read_escape(rest()).length : 1;
      if (letter < 0x20 || length == 0) return false;
      (letter < 0x80 ? is_plain_ : is_ascii_) = false;
      at_ += length;
    }
  }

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

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  return text;
}

}  // namespace

Json take_json(std::string_view& text, std::uint32_t max_depth) {
  SyntaxCheck check(text);
  check.space();
  const std::string_view start = check.rest();
  if (!check.value(std::min(max_depth, max_json_depth))) return {};
  const std::string_view value(start.data(), start.size() - check.rest().size());
  if (value.size() >= UINT32_MAX || (!check.is_ascii() && !is_utf8(value))) return {};
  text = check.rest();
  return Json(value, check.is_plain());
}

Json parse_json(std::string_view text, std::uint32_t max_depth) {
  text = without_byte_order_mark(text);
  const Json value = take_json(text, max_depth);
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
