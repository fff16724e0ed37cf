#pragma once

#include <cstddef>
#include <vector>

#include "compiler/yaml/outline.hpp"

namespace mien::compiler::yaml {

/// Moves through a text and writes its outline. Each `take` makes a token from here to `end`.
class TokenWriter {
 public:
  /// A point that the writer can go back to.
  struct Bookmark {
    Offset at = 0;
    std::size_t tokens = 0;
    std::size_t slips = 0;
  };

  TokenWriter(std::string_view text, Outline& outline);

  [[nodiscard]] const RawText& text() const { return text_; }
  [[nodiscard]] Offset at() const { return at_; }
  [[nodiscard]] char peek() const { return text_[at_]; }
  [[nodiscard]] Offset last_token_end() const { return outline_.tokens.back().range.end; }
  [[nodiscard]] Bookmark bookmark() const;

  /// Passes over what yaml-cpp need not see. Line ends stay.
  void skip_to(Offset end);
  /// The same without the line ends, since yaml-cpp loses a key in brackets at the end of a line.
  void join_to(Offset end);
  void skip_blanks() { skip_to(text_.blanks_end(at_)); }
  /// Notes the slip, and reads on as if its text were not there.
  void skip_slip(Slip slip);
  void forget_slips_since(const Bookmark& start);

  void take(TokenKind kind, Offset end);
  void take_mark(TokenKind kind) { take(kind, at_ + 1); }
  /// An anchor or a tag.
  void take_property(Offset end);
  void take_alias(Offset end);
  void take_plain(Offset end);
  void take_quoted(Offset end);
  void take_block_scalar(Range lines);
  /// Takes back all since `start`, and makes one faulty value of it, up to `end`.
  void take_faulty(const Bookmark& start, Offset end, Slip slip);
  /// Makes a key of all since `start`.
  void mark_key(const Bookmark& start);

 private:
  void fill(Range range, char with);

  RawText text_;
  Outline& outline_;
  Offset at_ = 0;
};

/// Outlines one value outside brackets, with all that is in it: a scalar, an alias, `[ ]` or `{ }`.
/// `levels` lie around it. Only a comment is left on its last line.
void scan_value(TokenWriter& writer, const std::vector<Level>& levels);

}  // namespace mien::compiler::yaml
