#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <variant>
#include <vector>

#include "compiler/conditions/fault.hpp"

namespace mien::compiler::conditions {

enum class TokenKind : std::uint8_t {
  name,
  /// What stands in the parentheses after a name. It includes them.
  argument,
  number,
  time_of_day,
  duration,
  real_duration,
  /// A name like `min`, before its parenthesis.
  call,
  /// An operator, a comma or a parenthesis, whether it is made of signs or of letters.
  symbol,
  end,
};

struct Token {
  TokenKind kind = TokenKind::end;
  Stretch at;
  /// For all but a literal.
  Word word;
  /// For a literal. Times are in microseconds.
  double number = 0;
};

/// As a name, such a word needs quotes.
[[nodiscard]] bool is_word_operator(std::string_view word);

/// Whether the catalog declares this name, which then is no function's. It may be empty.
using IsDeclared = std::function<bool(std::string_view)>;

/// All the tokens, of which the last is `end`, or else the first fault.
[[nodiscard]] std::variant<std::vector<Token>, Fault> tokenize(std::string_view text,
                                                               const IsDeclared& is_declared);

}  // namespace mien::compiler::conditions
