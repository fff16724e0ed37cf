#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

enum class PieceKind : std::uint8_t { literal, subject, target, list };

/// Bit n is mien::Gender n.
using GenderMask = std::uint8_t;
inline constexpr unsigned gender_count = 5;
inline constexpr GenderMask all_genders = (1U << gender_count) - 1;

/// A part of a message, written when the speaker's and the target's genders are in its masks.
struct Piece {
  std::string text;
  /// In tenths of a token.
  std::uint32_t cost = 0;
  PieceKind kind = PieceKind::literal;
  GenderMask genders = all_genders;
  GenderMask target_genders = all_genders;

  [[nodiscard]] bool written_for(unsigned gender, unsigned target_gender) const {
    return ((genders >> gender) & (target_genders >> target_gender) & 1) != 0;
  }
};

using Message = std::vector<Piece>;

/// A phrase is a band's text. A sentence is the frame around phrases, and has one `{list}`.
enum class MessageRole : std::uint8_t { phrase, sentence };

/// Text in which no character has a special meaning.
[[nodiscard]] Message plain_message(std::string_view text);

/// Expands a scalar as ICU MessageFormat. Nothing after a fault, which is reported.
[[nodiscard]] std::optional<Message> parse_message(const yaml::Node& scalar, MessageRole role,
                                                   Report& report);

/// True for white space of any script, and for nothing at all.
[[nodiscard]] bool is_blank(std::string_view text);

/// To MessageFormat, an apostrophe before a brace opens a quotation. That is how `'{'` is a brace,
/// but it also swallows the argument of `l'{target}` and the end of `other {un po'}`. This reports
/// the second kind, and returns their places in ascending order, to be read as plain apostrophes.
[[nodiscard]] std::vector<std::size_t> check_apostrophes(const yaml::Node& scalar, Report& report);

}  // namespace mien::compiler::catalog
