#include "runtime/json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "runtime/json/decimal.hpp"

namespace mien::detail {

Writer& Writer::raw(JsonPiece text) {
  if (text.empty()) return *this;
  if (size_ + text.size() <= buffer_.size()) std::copy(text.begin(), text.end(), &buffer_[size_]);
  size_ += text.size();
  last_ = text.back();
  return *this;
}

Writer& Writer::letter(char one) {
  if (size_ < buffer_.size()) buffer_[size_] = one;
  ++size_;
  last_ = one;
  return *this;
}

Writer& Writer::escaped(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  while (true) {
    const auto special = std::find_if(text.begin(), text.end(), [](char letter) {
      return letter == '"' || letter == '\\' || static_cast<std::uint8_t>(letter) < 0x20;
    });
    raw(std::string_view(text.begin(), special));
    if (special == text.end()) return *this;
    const auto byte = static_cast<std::uint8_t>(*special);
    if (byte < 0x20) {
      raw("\\u00").letter(hex[byte / 16U]).letter(hex[byte % 16U]);
    } else {
      raw("\\").letter(*special);
    }
    text = {special + 1, text.end()};
  }
}

Writer& Writer::number(double value) {
  DecimalRoom room;
  return raw(shortest_decimal(value, room));
}

Writer& Writer::integer(std::int64_t value) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  return raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

Writer& Writer::next() {
  return last_ == '{' || last_ == '[' ? *this : raw(",");
}

Written Writer::result() const {
  if (size_ > buffer_.size()) return {.status = Status::buffer_too_small, .size = size_};
  return {.text = {buffer_.data(), size_}, .size = size_};
}

}  // namespace mien::detail
