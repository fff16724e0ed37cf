#include "compiler/edit/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/edit/parts.hpp"

namespace mien::compiler::edit {
namespace {

/// Looks at a bounded number of values, so that a plan costs the same in a file of any size.
struct IndentSearch {
  std::optional<std::size_t> map_indent;
  std::optional<std::size_t> list_indent;
  int budget = 0;

  void look_in(const yaml::Node& node) {
    if (!is_block(node)) return;
    std::optional<std::size_t>& indent = node.kind == yaml::Kind::list ? list_indent : map_indent;
    if (node.key != nullptr && !indent) {
      const yaml::RawText text = text_around(node);
      indent = column_of(text, node.span.begin) - column_of(text, node.key->start);
    }
    for (std::size_t at = 0; at < node.items.size() + node.entries.size(); ++at) {
      if (--budget < 0 || (map_indent && list_indent)) return;
      look_in(node.items.empty() ? *node.entries[at].value : *node.items[at]);
    }
  }
};

/// It has no character that only double quotes can hold.
bool is_printable(std::string_view text) {
  std::string tame(text);
  std::replace_if(
      tame.begin(), tame.end(), [](char c) { return c == '"' || c == '\\'; }, 'x');
  return yaml::spell(tame).find('\\') == std::string::npos;
}

bool is_plain_outside_brackets(std::string_view text) {
  std::string tame(text);
  const auto matters_in_brackets = [](char c) { return yaml::is_flow_mark(c) || c == '?'; };
  if (tame.empty() || matters_in_brackets(tame.front())) return false;
  std::replace_if(tame.begin(), tame.end(), matters_in_brackets, 'x');
  return yaml::spell(tame) == tame;
}

std::string in_quotes(std::string_view text, char quote) {
  std::string quoted(1, quote);
  for (const char c : text) {
    if (c == quote || (quote == '"' && c == '\\')) quoted += quote == '"' ? '\\' : quote;
    quoted += c;
  }
  return quoted + quote;
}

}  // namespace

std::string Formatting::new_line(std::size_t column) const {
  return std::string(line_end).append(column, ' ');
}

std::size_t Formatting::indent_of(const Value& value) const {
  return value.kind == Value::Kind::list ? list_indent : map_indent;
}

Formatting formatting_near(const yaml::Node& node) {
  IndentSearch search;
  for (const yaml::Node* at = &node; at != nullptr; at = at->parent) {
    search.budget = 64;
    search.look_in(*at);
  }
  const std::size_t map_indent = std::max<std::size_t>(search.map_indent.value_or(2), 1);
  return {line_end(*node.span.source), map_indent, search.list_indent.value_or(map_indent)};
}

bool needs_lines(const Value& value) {
  return !value.flow && !value.items.empty();
}

std::string spell_key(std::string_view key) {
  std::string spelt = yaml::spell(key);
  if (spelt.size() > yaml::max_key_size) {
    throw Refusal(fmt::format("a name can have at most {} bytes; shorten it", yaml::max_key_size));
  }
  return spelt;
}

std::string spell_text(std::string_view text, yaml::Style style, bool in_brackets) {
  if (style == yaml::Style::single_quoted && is_printable(text)) return in_quotes(text, '\'');
  if (style == yaml::Style::double_quoted && is_printable(text)) return in_quotes(text, '"');
  return !in_brackets && is_plain_outside_brackets(text) ? std::string(text) : yaml::spell(text);
}

std::string spell_in_line(const Value& value, bool in_brackets) {
  if (value.kind == Value::Kind::list) return '[' + spell_flow_parts(value) + ']';
  if (value.kind == Value::Kind::map) return '{' + spell_flow_parts(value) + '}';
  return value.is_null ? "null" : spell_text(value.text, yaml::Style::plain, in_brackets);
}

std::string spell_flow_parts(const Value& value) {
  std::string text;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    if (at > 0) text += ", ";
    if (value.kind == Value::Kind::map) text += spell_key(value.keys.at(at)) + ": ";
    text += spell_in_line(value.items[at], true);
  }
  return text;
}

std::string spell_block_parts(const Value& value, std::size_t column,
                              const Formatting& formatting) {
  const bool is_map = value.kind == Value::Kind::map;
  std::string text;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    const Value& item = value.items[at];
    if (at > 0) text += formatting.new_line(column);
    text += is_map ? spell_key(value.keys.at(at)) + ':' : "-";
    if (needs_lines(item)) {
      const std::size_t inner = column + (is_map ? formatting.indent_of(item) : 2);
      text += is_map ? formatting.new_line(inner) : " ";
      text += spell_block_parts(item, inner, formatting);
    } else {
      text += ' ' + spell_in_line(item, false);
    }
  }
  return text;
}

std::optional<std::string> spell_text_lines(std::string_view text, yaml::Style style,
                                            std::string_view new_line) {
  if (text.empty() || yaml::is_white(text.front()) || yaml::is_white(text.back())) {
    return std::nullopt;
  }
  const bool folds = style == yaml::Style::folded;
  const std::string_view empty_line = new_line.substr(0, new_line.find(' '));
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!is_printable(line) || line.ends_with(' ') || (folds && line.starts_with(' '))) {
      return std::nullopt;
    }
    if (!lines.empty() && (folds || line.empty())) lines += empty_line;
    if (line.empty()) continue;
    if (!lines.empty()) lines += new_line;
    lines += line;
  }
  return lines;
}

}  // namespace mien::compiler::edit
