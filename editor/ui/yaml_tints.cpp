#include "editor/ui/yaml_tints.hpp"

#include <algorithm>

#include "compiler/text/characters.hpp"

namespace mien::editor::ui {
namespace {

constexpr std::string_view flow_signs = ",[]{}";

bool is_blank_at(std::string_view line, std::size_t at) {
  return at >= line.size() || line[at] == ' ' || line[at] == '\t';
}

bool is_flow_sign(char byte) {
  return flow_signs.find(byte) != std::string_view::npos;
}

std::size_t end_of_quoted(std::string_view line, std::size_t begin) {
  const char quote = line[begin];
  for (std::size_t at = begin + 1; at < line.size(); ++at) {
    if (quote == '"' ? line[at] == '\\' : line.substr(at, 2) == "''") {
      ++at;
    } else if (line[at] == quote) {
      return at + 1;
    }
  }
  return line.size();
}

std::size_t end_of_plain(std::string_view line, std::size_t begin, bool in_flow) {
  std::size_t end = begin + 1;
  for (std::size_t at = end; at < line.size(); ++at) {
    if ((line[at] == ':' && is_blank_at(line, at + 1)) ||
        (line[at] == '#' && is_blank_at(line, at - 1)) || (in_flow && is_flow_sign(line[at]))) {
      break;
    }
    if (!is_blank_at(line, at)) end = at + 1;
  }
  return end;
}

Tint tint_of_plain(std::string_view word) {
  if (word == "true" || word == "false" || word == "null") return Tint::number;
  const std::size_t digits = std::min(word.find_first_not_of("+-."), word.size());
  const bool is_number =
      compiler::starts_with_digit(word.substr(digits)) && word.find(' ') == std::string_view::npos;
  return is_number ? Tint::number : Tint::plain;
}

}  // namespace

std::vector<Tint> yaml_tints(std::string_view line) {
  std::vector<Tint> tints;
  int flow_depth = 0;
  while (tints.size() < line.size()) {
    const std::size_t at = tints.size();
    const char first = line[at];
    if (is_blank_at(line, at)) {
      tints.push_back(Tint::plain);
    } else if (first == '#') {
      tints.resize(line.size(), Tint::comment);
    } else if (is_flow_sign(first) || first == ':' || (first == '-' && is_blank_at(line, at + 1))) {
      if (first == '[' || first == '{') ++flow_depth;
      if (first == ']' || first == '}') --flow_depth;
      tints.push_back(Tint::punctuation);
    } else if (first == '&' || first == '*' || first == '!') {
      tints.resize(std::min(line.find_first_of(" \t,]}", at), line.size()), Tint::anchor);
    } else {
      const bool quoted = first == '"' || first == '\'';
      const std::size_t end =
          quoted ? end_of_quoted(line, at) : end_of_plain(line, at, flow_depth > 0);
      const Tint value = quoted ? Tint::quoted : tint_of_plain(line.substr(at, end - at));
      tints.resize(end, line.substr(end).starts_with(':') ? Tint::key : value);
    }
  }
  return tints;
}

}  // namespace mien::editor::ui
