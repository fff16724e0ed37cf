#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "compiler/text/characters.hpp"
#include "compiler/yaml/builder.hpp"
#include "compiler/yaml/raw_text.hpp"

namespace mien::compiler::yaml {
namespace {

std::string_view without_outer_white(std::string_view text) {
  while (!text.empty() && is_white(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white(text.back())) text.remove_suffix(1);
  return text;
}

// One line end is a space, and each further one a new line.
std::string fold_plain_lines(std::string_view written) {
  std::string folded;
  std::size_t empty_lines = 0;
  while (!written.empty()) {
    const std::size_t end = std::min(written.find_first_of("\r\n"), written.size());
    const std::string_view line = without_outer_white(written.substr(0, end));
    written.remove_prefix(end);
    if (written.starts_with('\r')) written.remove_prefix(1);
    if (written.starts_with('\n')) written.remove_prefix(1);
    if (line.empty()) {
      ++empty_lines;
      continue;
    }
    if (!folded.empty() && empty_lines == 0) folded += ' ';
    folded.append(empty_lines, '\n').append(line);
    empty_lines = 0;
  }
  return folded;
}

// yaml-cpp gives `\_` and `\N` as single bytes of Latin-1. All else in its text is valid UTF-8.
std::string mend_latin1_escapes(std::string_view parsed) {
  std::string mended;
  while (!parsed.empty()) {
    const auto byte = static_cast<unsigned char>(parsed[0]);
    append_utf8(mended, take_character(parsed, byte));
  }
  return mended;
}

bool needs_escape(char32_t code) {
  constexpr char32_t line_separator = 0x2028;
  constexpr char32_t paragraph_separator = 0x2029;
  return is_control(code) || code == line_separator || code == paragraph_separator ||
         code == byte_order_mark || code == 0xFFFE || code == 0xFFFF;
}

bool is_safe_as_plain(std::string_view text) {
  // `?` is legal inside brackets, but some other readers of YAML refuse it there.
  if (spells_null(text) || text.find_first_of(",[]{}?") != std::string_view::npos) return false;
  for (const std::string_view start : {"---", "...", "<<", "=", ":", "\u00A0", "\u3000"}) {
    if (text.starts_with(start)) return false;
  }
  for (std::string_view rest = text; !rest.empty();) {
    if (needs_escape(take_character(rest, /*if_malformed=*/U'\0'))) return false;
  }
  const RawText raw(text);
  return raw.starts_plain(0) && raw.plain_line_end(0, true) == text.size();
}

void append_escaped(std::string& quoted, char32_t code) {
  if (code == '"' || code == '\\') {
    quoted += '\\';
    quoted += static_cast<char>(code);
  } else if (code == '\n') {
    quoted += "\\n";
  } else if (code == '\t') {
    quoted += "\\t";
  } else if (needs_escape(code)) {
    quoted += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(code));
  } else {
    append_utf8(quoted, code);
  }
}

}  // namespace

Style scalar_style(std::string_view written) {
  if (written.starts_with('"')) return Style::double_quoted;
  if (written.starts_with('\'')) return Style::single_quoted;
  if (written.starts_with('|')) return Style::literal;
  if (written.starts_with('>')) return Style::folded;
  return Style::plain;
}

std::string_view scalar_content(std::string_view written, std::string_view parsed, Arena& arena) {
  const Style style = scalar_style(written);
  std::string_view content;
  if (style == Style::plain) {
    const bool one_line = std::none_of(written.begin(), written.end(), is_line_end);
    content = one_line ? written : arena.keep(fold_plain_lines(written));
  } else if (style == Style::literal || style == Style::folded) {
    parsed = without_outer_white(parsed);
    content = written.ends_with(parsed) ? written.substr(written.size() - parsed.size())
                                        : arena.keep(parsed);
  } else {
    const std::string_view inside = written.substr(1, written.size() - 2);
    content = inside == parsed ? inside : arena.keep(mend_latin1_escapes(parsed));
  }
  return is_nfc(content) ? content : arena.keep(to_nfc(content));
}

std::string spell(std::string_view text) {
  if (is_safe_as_plain(text)) return std::string(text);
  std::string quoted = "\"";
  while (!text.empty()) append_escaped(quoted, take_character(text));
  return quoted + '"';
}

}  // namespace mien::compiler::yaml
