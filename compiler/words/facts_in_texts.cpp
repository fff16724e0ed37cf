#include <fmt/format.h>

#include <algorithm>

#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::catalog {
namespace {

Place place_of_word(const yaml::Node& scalar, std::string_view word) {
  const auto begin = static_cast<std::size_t>(word.data() - scalar.text.data());
  return {yaml::span_within(scalar, begin, begin + word.size()), yaml::place(scalar).path};
}

/// In a text with escapes a word has no place of its own, and a fix would replace the whole text.
void report_unknown_word(Report& report, const yaml::Node& scalar, std::string message,
                         std::string_view word, std::span<const std::string_view> known) {
  const Place place = place_of_word(scalar, word);
  if (place.span.text() == word)
    return report_unknown(report, Code::bad_text, place, std::move(message), word, known);
  auto details = report.add(Code::bad_text, place, std::move(message));
  if (const auto meant = nearest(word, known)) details.fix("change it to " + cite(*meant));
}

void report_no_fact(const Piece& piece, const yaml::Node& scalar, MessageRole role,
                    const Model& model, Report& report) {
  const std::string_view name = piece.reading.name;
  const Place place = place_of_word(scalar, name);
  if (model.names.find(NameKind::axis, name)) {
    report
        .add(Code::bad_text, place,
             cite(name) + " is an axis, and a text never holds an axis's number")
        .fix("give its bands texts, or choose between lines with `when`");
    return;
  }
  if (report.has_errors() && model.unread.may_declare(name)) return;
  const bool selects = piece.kind == PieceKind::branch;
  std::vector<std::string_view> known;
  if (!selects || piece.reading.selector == Selector::select)
    known = built_in_arguments(role, selects);
  const auto facts = model.names.all(NameKind::fact);
  known.insert(known.end(), facts.begin(), facts.end());
  report_unknown_word(report, scalar,
                      cite(name) + " is not an argument that this text can use, nor a fact", name,
                      known);
}

struct Misuse {
  std::string_view cause;
  std::string advice;
};

std::optional<Misuse> misuse_of(const Piece& piece, TypeKind type) {
  const FactReading& read = piece.reading;
  const bool is_number = type == TypeKind::number || type == TypeKind::integer;
  if (type == TypeKind::point) return Misuse{"is a point, which has no words", "take it out"};
  if (piece.kind == PieceKind::branch && read.selector != Selector::select) {
    if (type == TypeKind::integer) return std::nullopt;
    return Misuse{"is not an integer, and only whole numbers are counted",
                  is_number ? "declare it as `integer`" : "use `select`"};
  }
  if (piece.kind == PieceKind::branch) {
    if (!is_number) return std::nullopt;
    return Misuse{"is a number, so `select` does not fit it",
                  fmt::format("write `{{{}, plural, =0 {{..}} other {{..}}}}`", read.name)};
  }
  if (type == TypeKind::boolean) {
    return Misuse{"is true or false, so it can only choose between words",
                  fmt::format("write `{{{}, select, true {{..}} other {{..}}}}`", read.name)};
  }
  const std::string plain = fmt::format("write `{{{}}}`", read.name);
  if (!piece.text.empty() && type != TypeKind::target)
    return Misuse{"holds no target, so it has no forms", plain};
  if (read.as_number && !is_number) return Misuse{"is not a number", plain};
  return std::nullopt;
}

bool check_keyword(const FactReading& read, const Typed& typed, const yaml::Node& scalar,
                   Report& report) {
  std::vector<std::string_view> known{"true", "false"};
  if (typed.kind == TypeKind::choice) {
    known = spelled(typed.choices);
    known.emplace_back("none");
  } else if (typed.kind != TypeKind::boolean) {
    return true;
  }
  if (read.test != BranchTest::word || std::ranges::count(known, read.keyword) > 0) return true;
  report_unknown_word(report, scalar,
                      fmt::format("{} is never {}", cite(read.name), cite(read.keyword)),
                      read.keyword, known);
  return false;
}

/// `'{coins}'` has always been a way to write those very braces, so this can only warn.
void warn_of_quoted_facts(const Message& message, const yaml::Node& scalar, const Model& model,
                          Report& report) {
  const std::string_view text = scalar.text;
  for (std::size_t at = text.find("'{"); at != std::string_view::npos;
       at = text.find("'{", at + 1)) {
    const std::string_view name = text.substr(0, text.find_first_of("{}, ", at + 2)).substr(at + 2);
    const auto reads_it = [&](const Piece& piece) {
      return piece.reading.name.data() == name.data();
    };
    if (!model.names.find(NameKind::fact, name) || std::ranges::any_of(message, reads_it)) continue;
    report
        .add(Code::apostrophe, place_of_word(scalar, text.substr(at, 1)),
             "this apostrophe opens a quotation, so the fact after it is not filled in")
        .fix("write the apostrophe as ’");
    return;
  }
}

}  // namespace

bool resolve_facts(Message& message, const yaml::Node& scalar, MessageRole role, const Model& model,
                   Report& report) {
  for (Piece& piece : message) {
    if (!piece.reads_fact()) continue;
    FactReading& read = piece.reading;
    const auto number = model.names.find(NameKind::fact, read.name);
    if (!number) report_no_fact(piece, scalar, role, model, report);
    if (!number || !model.facts[*number].typed.valid) return false;
    const Fact& fact = model.facts[*number];
    if (const auto misuse = misuse_of(piece, fact.typed.kind)) {
      report
          .add(Code::bad_text, place_of_word(scalar, read.name),
               fmt::format("{} {}", cite(read.name), misuse->cause))
          .fix(misuse->advice);
      return false;
    }
    if (!check_keyword(read, fact.typed, scalar, report)) return false;
    read.fact = *number;
    read.is_toward_target = fact.scope.value == FactScope::relationship;
  }
  warn_of_quoted_facts(message, scalar, model, report);
  return true;
}

}  // namespace mien::compiler::catalog
