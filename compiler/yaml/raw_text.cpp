#include "compiler/yaml/raw_text.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace mien::compiler::yaml {
namespace {

constexpr auto core_tags = std::to_array<std::string_view>(
    {"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map", "!!merge"});

// No line is deep enough to continue a key.
constexpr Context within_one_line{.indent = std::numeric_limits<int>::max()};

bool is_placeholder_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '.';
}

}  // namespace

bool RawText::is_one_line(Range range) const {
  const std::string_view text = slice(range);
  return std::none_of(text.begin(), text.end(), is_line_end);
}

Offset RawText::line_begin(Offset at) const {
  while (at > 0 && !is_line_end(text_[at - 1])) --at;
  return at;
}

Offset RawText::line_end(Offset at) const {
  while (!is_line_end((*this)[at])) ++at;
  return at;
}

int RawText::indentation(Offset at) const {
  const Offset begin = line_begin(at);
  Offset end = begin;
  while ((*this)[end] == ' ') ++end;
  return static_cast<int>(end - begin);
}

Offset RawText::blanks_end(Offset at) const {
  while (is_blank((*this)[at])) ++at;
  return at;
}

Offset RawText::gap_end(Offset at) const {
  at = white_end(at);
  while (is_comment(at)) at = white_end(line_end(at));
  return at;
}

bool RawText::ends_line(Offset at) const {
  at = blanks_end(at);
  return is_line_end((*this)[at]) || is_comment(at);
}

bool RawText::is_indicator(Offset at, char mark) const {
  return (*this)[at] == mark && is_white((*this)[at + 1]);
}

bool RawText::is_colon(Offset at, bool in_brackets) const {
  const char next = (*this)[at + 1];
  return (*this)[at] == ':' && (is_white(next) || (in_brackets && is_flow_mark(next)));
}

bool RawText::is_document_marker(Offset at) const {
  if (at > 0 && !is_line_end(text_[at - 1])) return false;
  const std::string_view marker = text_.substr(at, 3);
  return (marker == "---" || marker == "...") && is_white((*this)[at + 3]);
}

bool RawText::continues_value(Offset at, Context context) const {
  if (at >= size() || is_document_marker(at)) return false;
  return indentation(at) > context.indent || (context.may_outdent && !starts_entry(at));
}

bool RawText::starts_plain(Offset at) const {
  const char c = (*this)[at];
  if (c == '-' || c == '?' || c == ':') return !is_white((*this)[at + 1]);
  return !is_white(c) && std::string_view(",[]{}#&*!|>'\"%@`").find(c) == std::string_view::npos;
}

bool RawText::starts_placeholder(Offset at) const {
  if ((*this)[at] != '{') return false;
  const Offset name = blanks_end(at + 1);
  Offset end = name;
  while (is_placeholder_letter((*this)[end])) ++end;
  const char next = (*this)[blanks_end(end)];
  return end > name && (next == '}' || next == ',');
}

Offset RawText::name_end(Offset at) const {
  while (!is_white((*this)[at]) && !is_flow_mark((*this)[at])) ++at;
  return at;
}

Offset RawText::property_end(Offset at) const {
  const char sign = (*this)[at];
  if (sign != '&' && sign != '!') return at;
  const Offset end = name_end(at);
  if (is_opener((*this)[end])) return at;
  if (sign == '&') return end > at + 1 && (*this)[at + 1] != '&' ? end : at;
  const bool core = std::count(core_tags.begin(), core_tags.end(), slice({at, end})) != 0;
  return core ? end : at;
}

Offset RawText::plain_line_end(Offset at, bool in_brackets) const {
  Offset end = at;
  for (char c = (*this)[end]; !is_line_end(c); c = (*this)[++end]) {
    if (c == ':' && is_colon(end, in_brackets)) break;
    if (c == '#' && is_comment(end)) break;
    if (in_brackets && is_flow_mark(c)) break;
  }
  return trim_back(at, end);
}

Offset RawText::plain_end(Offset at, Context context) const {
  Offset end = plain_line_end(at, context.in_brackets);
  while (is_line_end((*this)[blanks_end(end)])) {
    const Offset next = white_end(end);
    if (!continues_value(next, context)) break;
    const Offset next_end = plain_line_end(next, context.in_brackets);
    if (next_end == next) break;
    end = next_end;
  }
  return end;
}

std::optional<Offset> RawText::quoted_end(Offset at, Context context) const {
  const char quote = text_[at++];
  while (at < size()) {
    const char c = text_[at];
    const char next = (*this)[at + 1];
    if (is_line_end(c)) {
      at = white_end(at);
      if (!continues_value(at, context)) break;
    } else if (quote == '"' ? c == '\\' && !is_line_end(next) : c == quote && next == quote) {
      at += 2;
    } else if (c == quote) {
      return at + 1;
    } else {
      ++at;
    }
  }
  return std::nullopt;
}

std::optional<Range> RawText::block_scalar_lines(Offset at, Context context) const {
  const auto is_chomping = [&](Offset i) { return (*this)[i] == '+' || (*this)[i] == '-'; };
  Offset header_end = at + 1;
  const bool chomping_first = is_chomping(header_end);
  if (chomping_first) ++header_end;
  const int digit = (*this)[header_end] - '0';
  const bool stated = digit >= 1 && digit <= 9;
  if (stated) ++header_end;
  if (!chomping_first && is_chomping(header_end)) ++header_end;
  if (!ends_line(header_end)) return std::nullopt;

  const int outer = std::max(context.indent, 0);
  const Offset first = white_end(line_end(header_end));
  const int depth = stated ? outer + digit : std::max(outer + 1, indentation(first));
  Offset end = header_end;
  for (Offset next = first; next < size() && indentation(next) >= depth; next = white_end(end)) {
    end = trim_back(next, line_end(next));
  }
  if (end > header_end) return Range{line_begin(first), end};
  // With no lines below it, `>5` is a comparison, and reading it as empty would lose it.
  if (stated) return std::nullopt;
  return Range{end, end};
}

Offset RawText::unquoted_line_end(Offset at, bool in_brackets) const {
  int depth = is_opener(text_[at]) ? 1 : 0;
  Offset end = at + 1;
  for (char c = (*this)[end]; !is_line_end(c); c = (*this)[++end]) {
    if (depth == 0 && (is_comment(end) || (in_brackets && (c == ',' || is_closer(c))))) break;
    if (is_opener(c)) ++depth;
    if (is_closer(c) && depth > 0) --depth;
  }
  return trim_back(at, end);
}

std::optional<Offset> RawText::key_colon(Offset at) const {
  while (property_end(at) > at) at = blanks_end(property_end(at));
  std::optional<Offset> end;
  if (is_quote((*this)[at])) {
    end = quoted_end(at, within_one_line);
  } else if ((*this)[at] == '*') {
    end = name_end(at);
  } else if (starts_plain(at)) {
    end = plain_line_end(at, false);
  }
  if (!end || !is_colon(blanks_end(*end), false)) return std::nullopt;
  return blanks_end(*end);
}

bool RawText::is_comment(Offset at) const {
  return (*this)[at] == '#' && (at == 0 || is_white(text_[at - 1]));
}

// A comment, a list item, or a key of one word: what follows a value whose end was forgotten.
bool RawText::starts_entry(Offset at) const {
  if (is_comment(at) || is_indicator(at, '-')) return true;
  const std::optional<Offset> colon = key_colon(at);
  return colon && slice({at, trim_back(at, *colon)}).find(' ') == std::string_view::npos;
}

Offset RawText::white_end(Offset at) const {
  while (at < size() && is_white(text_[at])) ++at;
  return at;
}

Offset RawText::trim_back(Offset begin, Offset end) const {
  while (end > begin && is_blank(text_[end - 1])) --end;
  return end;
}

}  // namespace mien::compiler::yaml
