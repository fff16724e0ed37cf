#include "compiler/conditions/spacing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace mien::compiler::conditions {
namespace {

bool is_among_symbols(const Token& token, std::initializer_list<std::string_view> symbols) {
  return token.kind == TokenKind::symbol && std::ranges::count(symbols, token.word.text) > 0;
}

std::string spaced_token(const Token& token, std::string_view text) {
  const std::string_view written = token.at.in(text);
  if (token.kind == TokenKind::real_duration)
    return fmt::format("{} real", written.substr(0, written.find_first_of(" \t\r\n")));
  if (token.kind != TokenKind::argument) return std::string(written);
  const std::size_t quotes = token.word.quoted ? 1 : 0;
  return fmt::format("({})",
                     Stretch{token.word.at.begin - quotes, token.word.at.end + quotes}.in(text));
}

}  // namespace

std::string with_usual_spaces(std::string_view text, const IsDeclared& is_declared,
                              std::span<Stretch> parts) {
  auto tokens = std::get<std::vector<Token>>(tokenize(text, is_declared));
  tokens.pop_back();
  std::string spaced;
  // For the two ends of each token, by where they were.
  std::vector<Stretch> moved(text.size() + 1);
  bool clings = true;
  bool follows_value = false;
  for (const Token& token : tokens) {
    if (!clings && token.kind != TokenKind::argument &&
        !is_among_symbols(token, {")", ",", ".", ".."})) {
      spaced += ' ';
    }
    moved[token.at.begin].begin = spaced.size();
    spaced += spaced_token(token, text);
    moved[token.at.end].end = spaced.size();
    clings = token.kind == TokenKind::call || is_among_symbols(token, {"(", ".", ".."}) ||
             (!follows_value && is_among_symbols(token, {"-", "+"}));
    follows_value = token.kind != TokenKind::symbol || is_among_symbols(token, {")"});
  }
  for (Stretch& part : parts) part = {moved[part.begin].begin, moved[part.end].end};
  return spaced;
}

}  // namespace mien::compiler::conditions
