#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/yaml/raw_text.hpp"
#include "compiler/yaml/slips.hpp"

namespace mien::compiler::yaml {

enum class TokenKind : std::uint8_t {
  scalar,
  alias,
  /// A value with a slip in it.
  faulty,
  anchor,
  tag,
  /// Before each key: a `?`, or else empty.
  key,
  colon,
  dash,
  comma,
  opener,
  closer,
  /// Always the last token.
  end,
};

struct Token {
  TokenKind kind = TokenKind::end;
  Range range;
  /// For a faulty token, its index in Outline::slips.
  std::uint32_t slip = 0;
};

/// What yaml-cpp can't tell of a text. Its events have no ends, its errors name no cause, the
/// first error ends its work, and it drops or misreads some input without a word. So the text is
/// outlined first, and yaml-cpp is given only what it reads well.
struct Outline {
  std::vector<Token> tokens;
  std::vector<Slip> slips;
  /// The text for yaml-cpp, of the same length. Comments, anchors, tags and document markers are
  /// spaces in it, an alias or a faulty value is a plain word, and a lone CR is LF.
  std::string masked;
};

/// Throws the slip after which the text makes no sense. Those before it are in `outline` then.
void scan_outline(std::string_view text, Outline& outline);

}  // namespace mien::compiler::yaml
