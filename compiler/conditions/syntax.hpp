#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "compiler/conditions/tokens.hpp"
#include "mien_generated.h"

namespace mien::compiler::conditions {

/// In bytes.
inline constexpr std::size_t max_length = 4096;
/// Of parentheses, `not` and `-` inside one another.
inline constexpr std::size_t max_nesting = 32;

/// `hunger`, `trust(player)` or `mara.trust(player)`.
struct Reference {
  std::optional<Word> who;
  Word name;
  std::optional<Word> argument;

  /// Only such a one can be a band, or a word like `clock`.
  [[nodiscard]] bool is_bare() const { return !who && !argument; }
};

/// An operator, which takes the values before it.
struct Operation {
  blob::Op op = blob::Op::add;
  Word symbol;
};

struct Item {
  /// All of the expression that ends with this item.
  Stretch at;
  /// A token is a literal.
  std::variant<Token, Reference, Operation> what;
};

/// The condition in postfix order, or else its first fault. Names and types are not looked at.
[[nodiscard]] std::variant<std::vector<Item>, Fault> parse(std::string_view text,
                                                           const IsDeclared& is_declared = {});

}  // namespace mien::compiler::conditions
