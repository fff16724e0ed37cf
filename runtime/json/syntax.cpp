#include <algorithm>

#include "runtime/json/reader.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

/// Each call takes what it names from the front of the text, and says whether it was there.
class SyntaxCheck {
 public:
  explicit SyntaxCheck(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  [[nodiscard]] std::string_view rest() const { return {at_, end_}; }

  void space() {
    while (next() == ' ' || next() == '\n' || next() == '\r' || next() == '\t') ++at_;
  }

  /// Recurses at most `depth` deep.
  bool value(std::uint32_t depth) {
    space();
    if (take('{')) return depth > 0 && parts('}', depth - 1);
    if (take('[')) return depth > 0 && parts(']', depth - 1);
    if (take('"')) return rest_of_string();
    return word("true") || word("false") || word("null") || number();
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
    for (char letter = next(); letter != '"'; letter = next()) {
      if (static_cast<std::uint8_t>(letter) < 0x20) return false;
      const std::size_t length = letter == '\\' ? read_escape(rest()).length : 1;
      if (length == 0) return false;
      at_ += length;
    }
    ++at_;
    return true;
  }

  bool digits() {
    const char* const start = at_;
    at_ = std::find_if(at_, end_, [](char letter) { return letter < '0' || letter > '9'; });
    return at_ != start;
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
  if (!is_utf8(value)) return {};
  text = check.rest();
  return Json(value);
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
