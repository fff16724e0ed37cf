#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/text.hpp"
#include "runtime/json/piece.hpp"

namespace mien::detail {

/// Writes text, and the parts of JSON, into a buffer. It keeps counting once that is full, so with
/// no buffer it measures.
class Writer {
 public:
  explicit Writer(std::span<char> buffer = {}) : buffer_(buffer) {}

  Writer& raw(JsonPiece text);
  /// Most pieces are one letter, for which a call is shorter and quicker.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): it is the type of a literal
  Writer& raw(const char (&literal)[2]) { return letter(literal[0]); }
  Writer& letter(char one);
  /// The inside of a JSON string. `text` is UTF-8.
  Writer& escaped(std::string_view text);
  Writer& string(std::string_view text) { return raw("\"").escaped(text).raw("\""); }
  /// The shortest text that reads back as the same bits. `value` is finite.
  Writer& number(double value);
  Writer& integer(std::int64_t value);

  /// A comma, unless an object or an array has just been opened.
  Writer& next();
  Writer& key(JsonPiece name) { return next().string(name).raw(":"); }

  /// Has a call that writes all of a text or nothing add it. `write` takes the room that is left,
  /// and returns the text's size.
  Writer& written_by(const auto& write) {
    size_ += write(buffer_.subspan(std::min(size_, buffer_.size())));
    return *this;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  Written result() const;

 private:
  std::span<char> buffer_;
  std::size_t size_ = 0;
  char last_ = '[';
};

}  // namespace mien::detail
