#include "compiler/yaml/slips.hpp"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "compiler/text/characters.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view short_escapes = "0abtnvfre \t\"'/\\N_LP\r\n";
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> false_spaces{
    {{"\xC2\xA0", "no-break"}, {"\xE3\x80\x80", "full-width"}}};

Range rest_of_line(const RawText& text, Offset at) {
  return {at, text.unquoted_line_end(at, false)};
}

Offset hex_digits_after(char escape) {
  if (escape == 'x') return 2;
  if (escape == 'u') return 4;
  return escape == 'U' ? 8 : 0;
}

std::optional<std::uint32_t> hex_escape(const RawText& text, Offset backslash) {
  const Offset digits = hex_digits_after(text[backslash + 1]);
  if (text[backslash] != '\\' || digits == 0) return std::nullopt;
  const std::string_view hex = text.slice({backslash + 2, backslash + 2 + digits});
  std::uint32_t code = 0;
  const char* end = std::from_chars(hex.data(), hex.data() + hex.size(), code, 16).ptr;
  return end - hex.data() == digits ? std::optional(code) : std::nullopt;
}

Slip escape_of_no_character(const RawText& text, Offset backslash, std::uint32_t code) {
  Range escape{backslash, backslash + 2 + hex_digits_after(text[backslash + 1])};
  const std::uint32_t next = hex_escape(text, escape.end).value_or(0);
  if (!U16_IS_LEAD(code) || !U16_IS_TRAIL(next)) {
    return {escape, fmt::format("the escape `{}` is no Unicode character", text.slice(escape)),
            "type the character itself"};
  }
  escape.end += 2 + hex_digits_after(text[escape.end + 1]);
  std::string whole;
  append_utf8(whole, static_cast<char32_t>(U16_GET_SUPPLEMENTARY(code, next)));
  return {escape, "these escapes are the two UTF-16 halves of a character, which YAML can't join",
          "type the character itself", whole};
}

std::string why_quotes(const RawText& text, Range value, bool in_brackets) {
  const char first = text[value.begin];
  if (first == '!') return "YAML reads a value that starts with `!` as a tag, so it needs quotes";
  if (is_quote(first))
    return "this text goes on after its closing quote, so all of it needs quotes";
  if (!text.starts_plain(value.begin)) {
    return fmt::format("a text that starts with `{}` needs quotes", first);
  }
  if (!in_brackets) return "a text that contains `: ` needs quotes";
  return "a text with brackets in it needs quotes inside { } or [ ]";
}

}  // namespace

std::optional<Slip> find_foreign_marker(const RawText& text) {
  for (Offset at = 0; at < text.size(); at = text.line_end(at) + 1) {
    const std::string_view start = text.slice({at, at + 7});
    if ((start == "<<<<<<<" || start == "=======" || start == ">>>>>>>" || start == "|||||||") &&
        is_white(text[at + 7])) {
      return Slip{{at, at + 7},
                  "a merge conflict marker is left in the file",
                  "keep one side of the conflict, and delete its marker lines"};
    }
    if (start.starts_with("```")) {
      return Slip{{at, text.line_end(at)},
                  "a Markdown code fence is left in the file",
                  "delete this line, and the other fence"};
    }
  }
  return std::nullopt;
}

std::optional<Slip> find_false_space(const RawText& text, Offset last) {
  for (Offset line = 0; line <= last && line < text.size(); line = text.line_end(line) + 1) {
    Offset at = text.blanks_end(line);
    if (text.is_indicator(at, '-')) at = text.blanks_end(at + 1);
    if (!text.starts_plain(at)) continue;
    while (!is_white(text[at]) && text[at] != ':') ++at;
    if (text[at++] != ':') continue;
    for (const auto& [bytes, kind] : false_spaces) {
      const Range space{at, at + static_cast<Offset>(bytes.size())};
      if (text.slice(space) != bytes) continue;
      return Slip{
          space,
          fmt::format("the `:` after a key needs a plain space, and this is a {} space", kind),
          "type the space again", " "};
    }
  }
  return std::nullopt;
}

std::optional<Slip> find_false_indentation(const RawText& text, Offset content) {
  for (const auto& [bytes, kind] : false_spaces) {
    const Range space{content, content + static_cast<Offset>(bytes.size())};
    if (text.slice(space) != bytes) continue;
    return Slip{space, fmt::format("this line is indented with a {} space", kind),
                "replace each of those in the file with plain spaces"};
  }
  return std::nullopt;
}

std::optional<Slip> find_tab_indentation(const RawText& text, Offset content) {
  const Offset begin = text.line_begin(content);
  const Offset tab = begin + static_cast<Offset>(text.indentation(begin));
  if (text[tab] != '\t') return std::nullopt;
  return Slip{{tab, text.blanks_end(tab)},
              "this line is indented with a tab, which YAML forbids",
              "indent with spaces"};
}

std::optional<Slip> find_bad_escape(const RawText& text, Range quoted) {
  if (text[quoted.begin] != '"') return std::nullopt;
  for (Offset at = quoted.begin; at < quoted.end; ++at) {
    if (text[at] != '\\') continue;
    if (const std::optional<std::uint32_t> code = hex_escape(text, at)) {
      if (*code > 0x10FFFF || U_IS_SURROGATE(*code)) return escape_of_no_character(text, at, *code);
    } else if (short_escapes.find(text[at + 1]) == npos) {
      return Slip{{at, at + 1},
                  "in double quotes a backslash starts an escape, and this is none",
                  "write two backslashes to get one",
                  "\\\\"};
    }
    ++at;
  }
  return std::nullopt;
}

Slip misaligned(const RawText& text, Offset at, const Level& level,
                const std::vector<Level>& outer) {
  // Either this line is wrong, or the level's first is. That one is blamed only if this line has
  // the indentation that the file's step predicts.
  const int column = text.indentation(at);
  const int step = outer.size() > 1 ? outer.back().column - outer[outer.size() - 2].column : 2;
  const int predicted = outer.empty() ? 0 : outer.back().column + step;
  const bool first_is_wrong = column == predicted && (level.has_one_entry || outer.empty()) &&
                              text.indentation(level.begin) == level.column;
  const Offset wrong = first_is_wrong ? level.begin : at;
  const Offset right = first_is_wrong ? at : level.begin;
  const int wanted = first_is_wrong ? column : level.column;
  return {
      .range = rest_of_line(text, wrong),
      .message = fmt::format("this line's indentation is {}, but the entries beside it have {}",
                             text.indentation(wrong), wanted),
      .advice = "line it up with the entries that it belongs with",
      .remark_range = rest_of_line(text, right),
      .remark = "it is out of line with this entry",
  };
}

Slip mixed_entries(const RawText& text, Offset at, const Level& level) {
  return {
      .range = rest_of_line(text, at),
      .message = level.is_list ? "this line has the indentation of a list's items, but no `- `"
                               : "this list item has the indentation of the keys above it",
      .advice = level.is_list ? "start it with `- `, or indent it under the item above"
                              : "put it under the key of its list, or remove the `-`",
      .remark_range = rest_of_line(text, level.begin),
      .remark = level.is_list ? "the list starts here" : "the keys start here",
  };
}

Slip not_a_key(const RawText& text, Offset at) {
  const Range line = rest_of_line(text, at);
  const std::string_view written = text.slice(line);
  const char first = text[at];
  if (is_quote(first) && !text.quoted_end(at, {.indent = text.indentation(at)})) {
    return unclosed_quote(text, at);
  }
  if (is_closer(first) || first == ',') return stray_text(text, at);
  if (is_opener(first) && (written.find("]:") != npos || written.find("}:") != npos)) {
    return key_is_not_text(line);
  }
  if (!is_quote(first) && !text.starts_plain(at)) {
    return {line,
            fmt::format("a key belongs here, and one that starts with `{}` needs quotes", first),
            "put the key in quotes, or indent the line if it is a value"};
  }
  if (first == '-')
    return {{at, at + 1}, "a list's `-` needs a space after it", "add a space", "- "};
  if (const std::size_t colon = written.find(':'); colon != npos) {
    return colon_without_space(at + static_cast<Offset>(colon));
  }
  constexpr std::string_view wide_colon = "\xEF\xBC\x9A";
  if (const std::size_t found = written.find(wide_colon); found != npos) {
    const Offset colon = at + static_cast<Offset>(found);
    return {{colon, colon + 3},
            "a key ends with `:` and a space, not with a full-width colon",
            "write `: `",
            ": "};
  }
  return {line, "this line has no `:` after its key",
          "write `key: value`, or indent the line if it continues the text above"};
}

Slip colon_without_space(Offset colon) {
  return {{colon, colon + 1}, "the `:` after a key needs a space after it", "add a space", ": "};
}

Slip key_is_not_text(Range key) {
  return {key, "a key must be text, not a list or a map",
          "put it in quotes if it is meant as text"};
}

Slip key_too_long(Range key) {
  return {.range = key,
          .message = fmt::format("this key is longer than {} bytes", max_key_size),
          .advice = "shorten it; if it is part of a text, put that text in quotes",
          .code = Code::limit};
}

Slip needs_quotes(const RawText& text, Range value, bool in_brackets) {
  Slip slip{value, why_quotes(text, value, in_brackets), "put the text in quotes"};
  const char first = text[value.begin];
  if (first == '!') slip.advice += ", or remove the tag";
  if (first == '-') slip.advice += ", or start the list on a line of its own";
  if (is_quote(first) && text[value.end - 1] == first) {
    // Whether the outer quotes belong to the text is for its author to say.
    slip.advice = first == '"' ? "write `\\\"` for a quote inside the text"
                               : "write `''` for an apostrophe inside the text";
  } else if (text.is_one_line(value)) {
    slip.replacement = spell(text.slice(value));
  }
  return slip;
}

Slip unclosed_quote(const RawText& text, Offset quote) {
  return {{quote, quote + 1},
          "this quote is never closed",
          fmt::format("end the text with {}, and indent any further lines of it", text[quote])};
}

Slip text_after_quote(Range quoted) {
  return {quoted, "more text follows the quote that closes this one",
          "add the missing closing quote or comma"};
}

Slip unclosed_bracket(const RawText& text, Offset bracket) {
  return {{bracket, bracket + 1},
          fmt::format("this `{}` is never closed", text[bracket]),
          fmt::format("add the `{}`, and indent any further lines inside the brackets",
                      text[bracket] == '[' ? ']' : '}')};
}

Slip missing_comma(Offset at) {
  return {{at, at},
          "a comma is missing between two entries, or a text with `: ` needs quotes",
          "put a comma between the entries, or put the text in quotes"};
}

Slip extra_comma(Offset comma) {
  return {{comma, comma + 1}, "nothing stands before this comma", "remove the comma", ""};
}

Slip stray_text(const RawText& text, Offset at) {
  const Range stray = rest_of_line(text, at);
  if (text.slice(stray) == ",") {
    return {stray, "a comma separates entries only inside { } or [ ]", "remove the comma", ""};
  }
  if (is_closer(text[at])) {
    return {{at, at + 1},
            fmt::format("this `{}` closes nothing", text[at]),
            "remove it, or add the bracket that opens it"};
  }
  return {stray, "this follows a value that is already complete",
          "remove it, or move it into the value"};
}

Slip second_document(Offset marker) {
  return {{marker, marker + 3},
          "a second YAML document starts here, and a file holds only one",
          "remove this line, or move what follows to a file of its own"};
}

Slip too_deep(Offset at) {
  return {.range = {at, at + 1},
          .message = fmt::format("lists and maps are nested more than {} deep", max_depth),
          .code = Code::limit};
}

Slip not_yaml(Offset at) {
  return {{at, at},
          "this can't be read as YAML",
          "check the indentation here, and put text with punctuation in quotes"};
}

}  // namespace mien::compiler::yaml
