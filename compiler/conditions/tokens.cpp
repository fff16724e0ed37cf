#include "compiler/conditions/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/conditions/operators.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::conditions {
namespace {

using Scanned = std::variant<Token, Fault>;

constexpr std::string_view condition_spaces = " \t\r\n";
constexpr std::array<std::string_view, 4> word_operators{"and", "or", "not", "in"};

struct Spelling {
  std::string_view written;
  /// If it is a habit from elsewhere: how this language spells it.
  std::string_view meant;
};

// Each stands before any that it starts with.
constexpr auto sign_spellings = std::to_array<Spelling>({
    {"===", "=="}, {"!==", "!="}, {"...", ".."}, {"=<", "<="}, {"=>", ">="}, {"<>", "!="},
    {"~=", "!="},  {"&&", "and"}, {"||", "or"},  {"=="},       {"!="},       {"<="},
    {">="},        {".."},        {"=", "=="},   {"!", "not"}, {"&", "and"}, {"|", "or"},
    {"≤", "<="},   {"≥", ">="},   {"≠", "!="},   {"−", "-"},   {"（", "("},  {"）", ")"},
    {"＜", "<"},   {"＞", ">"},   {"<"},         {">"},        {"+"},        {"-"},
    {"*"},         {"/"},         {"("},         {")"},        {"."},        {"%"},
});

std::size_t skip_condition_spaces(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(condition_spaces, at), text.size());
}

Token word_token(TokenKind kind, std::string_view text, Stretch at) {
  return {.kind = kind, .at = at, .word = {at.in(text), at}};
}

bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'');
}

Scanned scan_quoted(std::string_view text, std::size_t begin) {
  const std::size_t close = text.find(text[begin], begin + 1);
  if (close == std::string_view::npos) {
    return Fault{Code::syntax, {begin, begin + 1}, "this quote is never closed"};
  }
  const Stretch inside{begin + 1, close};
  if (inside.begin == inside.end) {
    return Fault{Code::bad_value, {begin, close + 1}, "a name can't be empty"};
  }
  return Token{TokenKind::name, {begin, close + 1}, {inside.in(text), inside, true}};
}

// A target is any text, so it needs quotes only for what would hide a missing `)`.
Scanned scan_argument(std::string_view text, std::size_t open) {
  const std::size_t begin = skip_condition_spaces(text, open + 1);
  Word word;
  std::size_t close = 0;
  if (starts_with_quote(text.substr(begin))) {
    Scanned quoted = scan_quoted(text, begin);
    if (std::holds_alternative<Fault>(quoted)) return quoted;
    word = std::get<Token>(quoted).word;
    close = skip_condition_spaces(text, word.at.end + 1);
  } else {
    close = std::min(text.find_first_of("(),<>=", begin), text.size());
    word.at = {begin, std::max(begin, text.find_last_not_of(condition_spaces, close - 1) + 1)};
    word.text = word.at.in(text);
  }
  if (text.substr(close).starts_with(',')) {
    return Fault{Code::syntax,
                 {close, close + 1},
                 "only one target goes in the parentheses",
                 "name one; the functions that take two values are `min`, `max` and `random`"};
  }
  if (!text.substr(close).starts_with(')')) {
    return Fault{Code::syntax,
                 {open, open + 1},
                 "this `(` is not closed after its target",
                 "add the `)`, or put quotes around a target that has one of `( ) , < > =` in it"};
  }
  if (word.text.empty()) {
    return Fault{Code::bad_value,
                 {open, close + 1},
                 "these parentheses name no target",
                 "name one, as in `trust(player)`"};
  }
  return Token{TokenKind::argument, {open, close + 1}, word};
}

// Takes in more than a literal can be, so that `0,5` and `3x` are each one fault.
std::size_t literal_end(std::string_view text, std::size_t begin, bool in_call) {
  std::size_t end = begin + 1;
  while (end < text.size()) {
    const std::string_view rest = text.substr(end);
    const bool after_e = text[end - 1] == 'e' || text[end - 1] == 'E';
    const bool joins =
        (rest[0] == ',' && !in_call) || (after_e && (rest[0] == '+' || rest[0] == '-'));
    if (starts_with_digit(rest) || rest[0] == ':' || (rest[0] == '.' && !rest.starts_with("..")) ||
        (joins && starts_with_digit(rest.substr(1)))) {
      ++end;
    } else if (const std::size_t letters = id_length(rest); letters > 0) {
      end += letters;
    } else {
      break;
    }
  }
  return end;
}

Fault literal_fault(std::string_view text, Stretch at, std::string_view noun,
                    const ScalarFault& fault) {
  const std::string cause = fault.cause.empty() ? fmt::format("is not {}", noun) : fault.cause;
  return {fault.code, at, cite(at.in(text)) + " " + cause, fault.advice, fault.correction};
}

Scanned scan_literal(std::string_view text, std::size_t begin, bool in_call) {
  Stretch at{begin, literal_end(text, begin, in_call)};
  const std::string_view written = at.in(text);
  if (written.find(':') != std::string_view::npos) {
    const auto time = parse_time_of_day(written);
    if (time.fault) return literal_fault(text, at, "a time of day", *time.fault);
    return Token{TokenKind::time_of_day, at, {}, static_cast<double>(time.value)};
  }
  if (written.find_first_of("dhms") == std::string_view::npos) {
    const auto number = parse_number(written);
    if (number.fault) return literal_fault(text, at, "a number", *number.fault);
    return Token{TokenKind::number, at, {}, number.value};
  }
  const auto duration = parse_duration(written);
  if (duration.fault) return literal_fault(text, at, "a length of time", *duration.fault);
  const std::size_t next = skip_condition_spaces(text, at.end);
  const std::string_view next_word = text.substr(next, id_length(text.substr(next)));
  const bool real = next_word == "real";
  if (real) at.end = next + next_word.size();
  return Token{real ? TokenKind::real_duration : TokenKind::duration,
               at,
               {},
               static_cast<double>(duration.value.microseconds)};
}

Scanned scan_sign(std::string_view text, std::size_t begin) {
  std::string_view rest = text.substr(begin);
  for (const auto& [written, meant] : sign_spellings) {
    if (!rest.starts_with(written)) continue;
    const Stretch at{begin, begin + written.size()};
    if (meant.empty()) return word_token(TokenKind::symbol, text, at);
    // A word needs spaces where a sign did not.
    const bool is_word = id_length(meant) > 0;
    const bool pads_left = is_word && begin > 0 && text[begin - 1] != ' ' && text[begin - 1] != '(';
    const bool pads_right = is_word && !text.substr(at.end).starts_with(' ');
    const std::string correction =
        fmt::format("{}{}{}", pads_left ? " " : "", meant, pads_right ? " " : "");
    return Fault{Code::syntax, at, fmt::format("a condition has `{}`, not `{}`", meant, written),
                 fmt::format("write `{}`", meant), correction};
  }
  const auto character = static_cast<std::uint32_t>(take_character(rest));
  const Stretch at{begin, text.size() - rest.size()};
  const bool visible = character > ' ' && character < 0x7F;
  const std::string shown =
      visible ? cite(at.in(text)) : fmt::format("the character U+{:04X}", character);
  return Fault{Code::syntax, at, shown + " has no meaning in a condition",
               "if it is part of a name, put the name in quotes"};
}

Scanned scan_token(std::string_view text, std::size_t begin, bool after_name, bool in_call) {
  const std::string_view rest = text.substr(begin);
  if (in_call && rest[0] == ',') return word_token(TokenKind::symbol, text, {begin, begin + 1});
  if (after_name && rest[0] == '(') return scan_argument(text, begin);
  if (starts_with_quote(rest)) return scan_quoted(text, begin);
  if (const std::size_t length = id_length(rest); length > 0) {
    const bool is_operator = is_word_operator(rest.substr(0, length));
    return word_token(is_operator ? TokenKind::symbol : TokenKind::name, text,
                      {begin, begin + length});
  }
  // `.5`, and `.nan` too, so that it is reported as what it is.
  const bool is_fraction = !after_name && rest[0] == '.' &&
                           (starts_with_digit(rest.substr(1)) || id_length(rest.substr(1)) > 0);
  return starts_with_digit(rest) || is_fraction ? scan_literal(text, begin, in_call)
                                                : scan_sign(text, begin);
}

bool is_symbol(const Token& token, std::string_view symbol) {
  return token.kind == TokenKind::symbol && token.word.text == symbol;
}

/// Whether the last token, which is a name, means a function when a parenthesis follows it.
bool ends_with_function(const std::vector<Token>& tokens, const IsDeclared& is_declared) {
  const Word& name = tokens.back().word;
  return !name.quoted && find_operator(Syntax::call, name.text) != nullptr &&
         !(tokens.size() > 1 && is_symbol(tokens[tokens.size() - 2], ".")) &&
         !(is_declared && is_declared(name.text));
}

}  // namespace

bool is_word_operator(std::string_view word) {
  return std::count(word_operators.begin(), word_operators.end(), word) > 0;
}

std::variant<std::vector<Token>, Fault> tokenize(std::string_view text,
                                                 const IsDeclared& is_declared) {
  std::vector<Token> tokens;
  // For each open parenthesis, whether it is a call's.
  std::vector<bool> open;
  for (std::size_t at = skip_condition_spaces(text, 0); at < text.size();
       at = skip_condition_spaces(text, tokens.back().at.end)) {
    const auto follows = [&](TokenKind kind) {
      return !tokens.empty() && tokens.back().kind == kind;
    };
    if (text[at] == '(' && follows(TokenKind::name) && ends_with_function(tokens, is_declared)) {
      tokens.back().kind = TokenKind::call;
    }
    Scanned scanned = scan_token(text, at, follows(TokenKind::name), !open.empty() && open.back());
    if (auto* fault = std::get_if<Fault>(&scanned)) return std::move(*fault);
    const Token& token = std::get<Token>(scanned);
    if (is_symbol(token, "(")) open.push_back(follows(TokenKind::call));
    if (is_symbol(token, ")") && !open.empty()) open.pop_back();
    tokens.push_back(token);
  }
  tokens.push_back({TokenKind::end, {text.size(), text.size()}});
  return tokens;
}

}  // namespace mien::compiler::conditions
