#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mien/diagnostic.hpp"

namespace mien::compiler {

inline constexpr std::size_t max_file_size = std::size_t{64} << 20;

enum class Encoding : std::uint8_t {
  utf8,
  utf8_bom,
  utf16le_bom,
  utf16be_bom,
  utf32le_bom,
  utf32be_bom
};

/// Why a file's bytes are not usable text.
struct DecodeFault {
  bool too_large = false;
  /// Into Source::text().
  std::uint32_t offset = 0;
  std::string message;
  std::string advice;
};

/// One file's text. Spans point at it, so it must not move while they are in use.
class Source {
 public:
  /// Decodes a file's bytes. After a fault the text has U+FFFD for what could not be read.
  Source(std::string name, std::string_view bytes);

  /// The path as diagnostics show it.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Valid UTF-8 with no byte order mark, and otherwise as saved: line ends are not changed.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  [[nodiscard]] const std::optional<DecodeFault>& fault() const { return fault_; }

  [[nodiscard]] Location locate(std::uint32_t begin, std::uint32_t end) const;
  /// The inverse of locate(), clamped to the text.
  [[nodiscard]] std::uint32_t offset(std::uint32_t line, std::uint32_t column) const;
  /// A line, counted from 1, without its line end (LF, CRLF or CR).
  [[nodiscard]] std::string_view line(std::uint32_t number) const;

 private:
  void index_text();
  [[nodiscard]] std::uint32_t line_number(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t code_points_before(std::uint32_t offset) const;

  std::string name_;
  std::string text_;
  Encoding encoding_ = Encoding::utf8;
  std::optional<DecodeFault> fault_;
  std::vector<std::uint32_t> line_starts_;
  /// The code points before each block of the text, so that a column costs the same on any line.
  std::vector<std::uint32_t> block_code_points_;
};

/// The bytes of a file with this text. It exactly undoes a decoding that had no fault.
[[nodiscard]] std::string encode(std::string_view text, Encoding encoding);

/// A range of bytes in a source's text.
struct Span {
  const Source* source = nullptr;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::string_view text() const { return source->text().substr(begin, end - begin); }
  [[nodiscard]] Location location() const { return source->locate(begin, end); }
};

using Sources = std::vector<std::shared_ptr<const Source>>;

struct Decoded {
  std::string text;
  Encoding encoding = Encoding::utf8;
  /// The first, if there are several.
  std::optional<DecodeFault> fault;
};

/// A file's bytes as UTF-8, which they are taken for unless a byte order mark says otherwise. A
/// file that is too large gives no text.
[[nodiscard]] Decoded decode(std::string_view bytes);

}  // namespace mien::compiler
