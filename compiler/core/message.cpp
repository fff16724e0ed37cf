#include "compiler/core/message.hpp"

#include <fmt/format.h>
#include <unicode/messagepattern.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>
#include <span>
#include <utility>

#include "compiler/core/keys.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::compiler::catalog {
namespace {

/// ICU parses nested arguments by recursion.
constexpr std::size_t max_braces_per_text = 1'000;

/// In the order of PieceKind, after `literal`. Only a sentence has the last.
constexpr auto plain_arguments = std::to_array<std::string_view>({"subject", "target", "list"});
constexpr auto select_arguments = std::to_array<std::string_view>({"gender", "target_gender"});
static_assert(gender_names.size() == gender_count);

std::uint32_t price(std::string_view text) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(
      detail::estimate_cost(text), std::numeric_limits<std::uint32_t>::max()));
}

std::optional<std::size_t> place_among(std::span<const std::string_view> words,
                                       std::string_view word) {
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) return std::nullopt;
  return static_cast<std::size_t>(found - words.begin());
}

/// Flattens ICU's parts into pieces, and stops at the first fault.
class Expansion {
 public:
  /// `doubled` has the places in the scalar of the apostrophes that the pattern has twice.
  Expansion(const yaml::Node& scalar, MessageRole role, const icu::MessagePattern& pattern,
            std::span<const std::size_t> doubled, Report& report)
      : scalar_(scalar), role_(role), pattern_(pattern), doubled_(doubled), report_(report) {}

  std::optional<Message> run() {
    if (!expand_message(0, {all_genders, all_genders})) return std::nullopt;
    for (Piece& piece : pieces_) {
      if (piece.kind == PieceKind::literal) piece.cost = price(piece.text);
    }
    return std::move(pieces_);
  }

 private:
  /// By position in select_arguments.
  using Masks = std::array<GenderMask, 2>;
  using Part = icu::MessagePattern::Part;

  /// `counted` is what `#` stands for.
  bool expand_message(std::int32_t start, Masks masks, const FactReading& counted = {}) {
    std::int32_t from = pattern_.getPart(start).getLimit();
    for (std::int32_t index = start + 1;; ++index) {
      const Part& part = pattern_.getPart(index);
      add(PieceKind::literal, text(from, part.getIndex()), masks);
      if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) return true;
      if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER)
        add(PieceKind::fact, {}, masks, counted);
      if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
        if (!expand_argument(index, masks)) return false;
        index = pattern_.getLimitPartIndex(index);
      }
      from = pattern_.getPart(index).getLimit();
    }
  }

  bool expand_argument(std::int32_t start, Masks masks) {
    const UMessagePatternArgType type = pattern_.getPart(start).getArgType();
    const Part& name_part = pattern_.getPart(start + 1);
    const std::string name = text(name_part);
    const auto selector = place_among(select_arguments, name);
    if (selector && type == UMSGPAT_ARG_TYPE_SELECT) return expand_select(start, *selector, masks);
    if (selector) {
      fault(name_part, fmt::format("`{}` can only choose between words", name))
          .fix(fmt::format("write `{{{}, select, feminine {{..}} other {{..}}}}`", name));
      return false;
    }

    const auto plain = place_among(built_in_arguments(role_, false), name);
    const bool is_simple = type == UMSGPAT_ARG_TYPE_SIMPLE;
    const std::string format = is_simple ? text(pattern_.getPart(start + 2)) : "";
    const bool has_style =
        is_simple && pattern_.getPart(start + 3).getType() == UMSGPAT_PART_TYPE_ARG_STYLE;
    if (format == "form" && name != "list") return expand_form(start, has_style, plain, masks);
    if (plain && type == UMSGPAT_ARG_TYPE_NONE) {
      add(static_cast<PieceKind>(*plain + 1), {}, masks);
    } else if (plain) {
      fault(name_part, fmt::format("`{}` is only text, and takes no such format", name))
          .fix(name == "list" ? "write `{list}`"
                              : fmt::format("write `{{{0}}}`, or `{{{0}, form, dative}}`", name));
      return false;
    } else if (type == UMSGPAT_ARG_TYPE_NONE || (format == "number" && !has_style)) {
      add(PieceKind::fact, {}, masks, {.name = view_of(name_part), .as_number = is_simple});
    } else if (is_simple || type == UMSGPAT_ARG_TYPE_CHOICE) {
      fault(name_part, fmt::format("{} has a format that texts lack", cite(name)))
          .fix("write it by itself, or with `plural`, `selectordinal`, `select` or `form`");
      return false;
    } else {
      return expand_branches(start, masks);
    }
    return true;
  }

  /// `plain` is the name's place in plain_arguments, unless it is a fact.
  bool expand_form(std::int32_t start, bool has_style, std::optional<std::size_t> plain,
                   Masks masks) {
    const Part& name_part = pattern_.getPart(start + 1);
    const std::string style = has_style ? text(pattern_.getPart(start + 3)) : "";
    const std::size_t first = style.find_first_not_of(" \t\r\n");
    const std::string form =
        first == std::string::npos
            ? ""
            : style.substr(first, style.find_last_not_of(" \t\r\n") + 1 - first);
    if (form.empty() || parse_id(form).fault) {
      fault(name_part, "`form` needs the name of one, in letters, digits and `_`")
          .fix(fmt::format("write it like `{{{}, form, dative}}`", text(name_part)));
      return false;
    }
    const PieceKind of_name = plain == 0U ? PieceKind::subject_form : PieceKind::target_form;
    add(plain ? of_name : PieceKind::fact, form, masks, {.name = view_of(name_part)});
    return true;
  }

  struct FactBranch {
    std::int32_t start;
    FactReading reading;
  };

  /// In the order in which they are tried: exact numbers first, and `other` last.
  std::optional<std::vector<FactBranch>> read_branches(std::int32_t start) {
    const UMessagePatternArgType type = pattern_.getPart(start).getArgType();
    FactReading shared{.name = view_of(pattern_.getPart(start + 1)),
                       .selector = type == UMSGPAT_ARG_TYPE_SELECT   ? Selector::select
                                   : type == UMSGPAT_ARG_TYPE_PLURAL ? Selector::plural
                                                                     : Selector::selectordinal};
    std::int32_t index = start + 2;
    const auto take_number = [&](double& number) {
      if (Part::hasNumericValue(pattern_.getPartType(index)) == 0) return true;
      const Part& part = pattern_.getPart(index++);
      number = pattern_.getNumericValue(part);
      if (std::abs(number) <= 0x1p53 && number == std::trunc(number)) return true;
      fault(part, cite(text(part)) + " is not a whole number");
      return false;
    };
    if (!take_number(shared.offset)) return std::nullopt;
    std::vector<FactBranch> branches;
    for (; index < pattern_.getLimitPartIndex(start);
         index = pattern_.getLimitPartIndex(index) + 1) {
      const Part& keyword = pattern_.getPart(index++);
      FactReading reading = shared;
      reading.keyword = view_of(keyword);
      const auto category = place_among(plural_categories, reading.keyword);
      if (shared.selector == Selector::select) {
        reading.test = reading.keyword == "other" ? BranchTest::other : BranchTest::word;
      } else if (category || reading.keyword.starts_with('=')) {
        reading.test = category ? static_cast<BranchTest>(*category) : BranchTest::number;
      } else {
        unknown_word(keyword, "a plural category, nor an exact number such as `=0`",
                     plural_categories);
        return std::nullopt;
      }
      if (!take_number(reading.equals)) return std::nullopt;
      if (std::ranges::count(branches, reading.keyword,
                             [](const FactBranch& each) { return each.reading.keyword; }) > 0) {
        fault(keyword, fmt::format("this argument has {} twice", cite(reading.keyword)));
        return std::nullopt;
      }
      branches.push_back({index, reading});
    }
    std::ranges::stable_sort(branches, {}, [](const FactBranch& each) {
      return std::pair(each.reading.test == BranchTest::other,
                       each.reading.test != BranchTest::number);
    });
    return branches;
  }

  bool expand_branches(std::int32_t start, Masks masks) {
    const auto branches = read_branches(start);
    if (!branches) return false;
    const bool is_written = masks[0] != 0 && masks[1] != 0;
    const auto reach_end = [&](std::size_t from) {
      if (is_written) pieces_[from].length = static_cast<std::uint32_t>(pieces_.size() - from - 1);
    };
    std::vector<std::size_t> skips;
    for (const auto& [message, reading] : *branches) {
      const std::size_t first = pieces_.size();
      add(PieceKind::branch, std::string(reading.keyword), masks, reading);
      if (!expand_message(message, masks,
                          {.name = reading.name, .offset = reading.offset, .as_number = true})) {
        return false;
      }
      if (reading.test != BranchTest::other) {
        skips.push_back(pieces_.size());
        add(PieceKind::skip, {}, masks);
      }
      reach_end(first);
    }
    std::ranges::for_each(skips, reach_end);
    branches_end_ = pieces_.size();
    return true;
  }

  bool expand_select(std::int32_t start, std::size_t selector, Masks masks) {
    struct Branch {
      std::int32_t start;
      GenderMask gender;
    };
    constexpr GenderMask other = 1;
    std::vector<Branch> branches;
    GenderMask named = 0;
    for (std::int32_t index = start + 2; index < pattern_.getLimitPartIndex(start);
         index = pattern_.getLimitPartIndex(index + 1) + 1) {
      const Part& keyword = pattern_.getPart(index);
      const auto gender = place_among(gender_names, text(keyword));
      if (!gender) {
        unknown_word(keyword, "a gender", gender_names);
        return false;
      }
      const auto bit = static_cast<GenderMask>(1U << *gender);
      if ((named & bit) != 0) {
        fault(keyword, fmt::format("this `select` has `{}` twice", text(keyword)));
        return false;
      }
      named |= bit;
      branches.push_back({index + 1, bit});
    }

    const auto rest = static_cast<GenderMask>((all_genders & ~named) | other);
    for (const Branch& branch : branches) {
      Masks narrowed = masks;
      narrowed[selector] &= branch.gender == other ? rest : branch.gender;
      if (!expand_message(branch.start, narrowed)) return false;
    }
    return true;
  }

  void add(PieceKind kind, std::string literal, Masks masks, const FactReading& reading = {}) {
    if (masks[0] == 0 || masks[1] == 0 || (kind == PieceKind::literal && literal.empty())) return;
    const bool continues = kind == PieceKind::literal && pieces_.size() > branches_end_ &&
                           pieces_.back().kind == kind && pieces_.back().genders == masks[0] &&
                           pieces_.back().target_genders == masks[1];
    if (continues) {
      pieces_.back().text += literal;
    } else {
      pieces_.push_back({std::move(literal), 0, kind, masks[0], masks[1], 0, reading});
    }
  }

  void unknown_word(const Part& part, std::string_view noun,
                    std::span<const std::string_view> known) {
    const std::string word = text(part);
    Report::Details details = fault(part, fmt::format("{} is not {}", cite(word), noun));
    if (const auto meant = nearest(word, known)) {
      details.fix(fmt::format("write `{}`", *meant), replacing(part, *meant));
    } else {
      details.fix(advise_one_of(known));
    }
  }

  Report::Details fault(const Part& part, std::string message) {
    return report_.add(Code::bad_text, {span_of(part), yaml::place(scalar_).path},
                       std::move(message));
  }

  /// No edit where escapes or folding hide the part's place in the file.
  [[nodiscard]] std::vector<Edit> replacing(const Part& part, std::string_view replacement) const {
    const Span span = span_of(part);
    if (span.text() != text(part)) return {};
    return {{span, std::string(replacement)}};
  }

  /// The part as it stands in the scalar's text.
  [[nodiscard]] std::string_view view_of(const Part& part) const {
    std::size_t begin = text(0, part.getIndex()).size();
    for (const std::size_t apostrophe : doubled_) begin -= apostrophe < begin ? 1U : 0U;
    return scalar_.text.substr(std::min(begin, scalar_.text.size()), text(part).size());
  }

  [[nodiscard]] Span span_of(const Part& part) const {
    const std::string_view view = view_of(part);
    const auto begin = static_cast<std::size_t>(view.data() - scalar_.text.data());
    return yaml::span_within(scalar_, begin, begin + view.size());
  }

  [[nodiscard]] std::string text(const Part& part) const {
    return text(part.getIndex(), part.getLimit());
  }

  [[nodiscard]] std::string text(std::int32_t begin, std::int32_t end) const {
    std::string utf8;
    return pattern_.getPatternString().tempSubStringBetween(begin, end).toUTF8String(utf8);
  }

  const yaml::Node& scalar_;
  MessageRole role_;
  const icu::MessagePattern& pattern_;
  std::span<const std::size_t> doubled_;
  Report& report_;
  Message pieces_;
  /// A literal after branches does not join the last one's.
  std::size_t branches_end_ = 0;
};

void report_pattern_fault(const yaml::Node& scalar, UErrorCode status, Report& report) {
  const Place place = yaml::place(scalar);
  if (status == U_DEFAULT_KEYWORD_MISSING) {
    report.add(Code::bad_text, place, "a `select` or a `plural` in this text has no `other`")
        .fix("add `other {..}`, which serves all that is not named");
  } else if (status == U_UNMATCHED_BRACES) {
    report.add(Code::bad_text, place, "a `{` in this text is never closed")
        .fix("close it with `}`, or write `'{'` for the brace itself");
  } else {
    report.add(Code::bad_text, place, "what stands in this text's braces is not an argument")
        .fix(
            "write `{subject}`, `{target}`, a fact's name or `{gender, select, feminine {..} other "
            "{..}}`");
  }
}

std::optional<Message> expand(const yaml::Node& scalar, MessageRole role, Report& report) {
  const std::string_view text = scalar.text;
  const auto braces = static_cast<std::size_t>(std::count(text.begin(), text.end(), '{'));
  if (braces == 0 && text.find('\'') == std::string_view::npos) return plain_message(text);
  if (braces > max_braces_per_text) {
    report.add(Code::limit, yaml::place(scalar),
               fmt::format("a text has at most {} opening braces", max_braces_per_text));
    return std::nullopt;
  }
  const std::vector<std::size_t> doubled = check_apostrophes(scalar, report);
  std::string meant;
  std::size_t copied = 0;
  for (const std::size_t apostrophe : doubled) {
    meant.append(text.substr(copied, apostrophe - copied)).push_back('\'');
    copied = apostrophe;
  }
  meant.append(text.substr(copied));

  UErrorCode status = U_ZERO_ERROR;
  icu::MessagePattern pattern(UMSGPAT_APOS_DOUBLE_OPTIONAL, status);
  const icu::StringPiece bytes(meant.data(), static_cast<std::int32_t>(meant.size()));
  pattern.parse(icu::UnicodeString::fromUTF8(bytes), nullptr, status);
  if (U_FAILURE(status) != 0) {
    report_pattern_fault(scalar, status, report);
    return std::nullopt;
  }
  return Expansion(scalar, role, pattern, doubled, report).run();
}

bool has_one_list(const Message& sentence) {
  std::size_t branches_end = 0;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (sentence[at].kind == PieceKind::list && at < branches_end) return false;
    branches_end = std::max(branches_end, at + 1 + sentence[at].length);
  }
  for (unsigned gender = 0; gender < gender_count; ++gender) {
    for (unsigned target_gender = 0; target_gender < gender_count; ++target_gender) {
      const auto is_list = [&](const Piece& piece) {
        return piece.kind == PieceKind::list && piece.written_for(gender, target_gender);
      };
      if (std::count_if(sentence.begin(), sentence.end(), is_list) != 1) return false;
    }
  }
  return true;
}

}  // namespace

Message plain_message(std::string_view text) {
  Message message;
  if (!text.empty()) message.push_back({std::string(text), price(text)});
  return message;
}

std::optional<Message> parse_message(const yaml::Node& scalar, MessageRole role, Report& report) {
  std::optional<Message> message = expand(scalar, role, report);
  if (message && role == MessageRole::sentence && !has_one_list(*message)) {
    report.add(Code::bad_text, yaml::place(scalar), "a sentence needs `{list}` exactly once")
        .fix("write `{list}` where the phrases go, as in `Right now: {subject} {list}.`");
    return std::nullopt;
  }
  return message;
}

std::string example_of(const Message& message, const ExampleWords& words) {
  std::string text;
  for (auto piece = message.begin(); piece < message.end(); ++piece) {
    if (!piece->written_for(0, 0)) continue;
    if (piece->kind == PieceKind::literal) text += piece->text;
    if (piece->kind == PieceKind::subject || piece->kind == PieceKind::subject_form)
      text += words.subject;
    if (piece->names_target()) text += words.target;
    if (piece->kind == PieceKind::list) text += words.list;
    if (piece->kind == PieceKind::fact) text += fmt::format("{{{}}}", piece->reading.name);
    if (piece->reading.test != BranchTest::other) piece += piece->length;
  }
  return text;
}

std::vector<std::string_view> built_in_arguments(MessageRole role, bool selects) {
  if (selects) return {select_arguments.begin(), select_arguments.end()};
  return {plain_arguments.begin(), plain_arguments.end() - (role == MessageRole::sentence ? 0 : 1)};
}

bool is_blank(std::string_view text) {
  while (!text.empty()) {
    if (u_isUWhiteSpace(static_cast<UChar32>(take_character(text))) == 0) return false;
  }
  return true;
}

}  // namespace mien::compiler::catalog
