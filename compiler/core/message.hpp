#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/report.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::catalog {

/// These three are as in schemas/mien.fbs and words.fbs.
enum class PieceKind : std::uint8_t {
  literal,
  subject,
  target,
  list,
  subject_form,
  target_form,
  fact,
  branch,
  skip
};
enum class Selector : std::uint8_t { select, plural, selectordinal };
enum class BranchTest : std::uint8_t { zero, one, two, few, many, other, number, word };

inline constexpr auto plural_categories =
    std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other"});

/// How a piece of the kind `fact` or `branch` reads its fact.
struct FactReading {
  /// These two are views into the scalar's text.
  std::string_view name;
  std::string_view keyword;
  Selector selector = Selector::select;
  BranchTest test = BranchTest::other;
  double offset = 0;
  double equals = 0;
  /// It is written as `#` or `{coins, number}`.
  bool as_number = false;
  /// These three are set by resolve_facts(). The language is one that the text is written for.
  std::uint32_t fact = 0;
  std::uint8_t language = 0;
  bool is_toward_target = false;
};

/// Bit n is mien::Gender n.
using GenderMask = std::uint8_t;
inline constexpr unsigned gender_count = 5;
inline constexpr GenderMask all_genders = (1U << gender_count) - 1;

/// A part of a message, written when the speaker's and the target's genders are in its masks.
struct Piece {
  /// A literal, the name of a form, or a branch's keyword.
  std::string text;
  /// In tenths of a token.
  std::uint32_t cost = 0;
  PieceKind kind = PieceKind::literal;
  GenderMask genders = all_genders;
  GenderMask target_genders = all_genders;
  /// How many of the next pieces belong to a branch, or are passed over by a skip.
  std::uint32_t length = 0;
  FactReading reading;

  [[nodiscard]] bool reads_fact() const {
    return kind == PieceKind::fact || kind == PieceKind::branch;
  }
  [[nodiscard]] bool names_target() const {
    return kind == PieceKind::target || kind == PieceKind::target_form;
  }

  [[nodiscard]] bool written_for(unsigned gender, unsigned target_gender) const {
    return ((genders >> gender) & (target_genders >> target_gender) & 1) != 0;
  }
};

using Message = std::vector<Piece>;

/// A phrase is a band's text. A sentence is the frame around phrases, and has one `{list}`.
enum class MessageRole : std::uint8_t { phrase, sentence };

/// Text in which no character has a special meaning.
[[nodiscard]] Message plain_message(std::string_view text);

/// Expands a scalar as ICU MessageFormat. Nothing after a fault, which is reported. Any argument
/// that is not built in is taken for a fact, and is left to resolve_facts().
[[nodiscard]] std::optional<Message> parse_message(const yaml::Node& scalar, MessageRole role,
                                                   Report& report);

/// What stands for each argument in an example.
struct ExampleWords {
  std::string subject = "{subject}";
  std::string target = "{target}";
  std::string list = "{list}";
};

/// As it reads for the gender `other` and the branch `other`, with facts in braces.
[[nodiscard]] std::string example_of(const Message& message, const ExampleWords& words = {});

/// The arguments that are built in, for an argument with this selector or with none.
[[nodiscard]] std::vector<std::string_view> built_in_arguments(MessageRole role, bool selects);

/// True for white space of any script, and for nothing at all.
[[nodiscard]] bool is_blank(std::string_view text);

/// To MessageFormat, an apostrophe before a brace opens a quotation. That is how `'{'` is a brace,
/// but it also swallows the argument of `l'{target}` and the end of `other {un po'}`. This reports
/// the second kind, and returns their places in ascending order, to be read as plain apostrophes.
[[nodiscard]] std::vector<std::size_t> check_apostrophes(const yaml::Node& scalar, Report& report);

}  // namespace mien::compiler::catalog
