#include <utility>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/parts.hpp"
#include "compiler/edit/spelling.hpp"

namespace mien::compiler::edit {
namespace {

bool is_block_scalar(const yaml::Node& node) {
  return node.alias_of == nullptr &&
         (node.style == yaml::Style::literal || node.style == yaml::Style::folded);
}

bool is_absent(const yaml::Node& node) {
  return node.span.begin == node.span.end;
}

/// The comment after a `|` or `>`, with the blanks before it.
std::string header_comment(const yaml::Node& node) {
  if (!is_block_scalar(node)) return {};
  const yaml::RawText text = text_around(node);
  const Offset header_end = text.name_end(node.span.begin);
  if (header_end == node.span.end || text[text.blanks_end(header_end)] != '#') return {};
  return std::string(text.slice({header_end, text.line_end(header_end)}));
}

/// With the comments that are inside a block, though they come after its last value.
Offset end_of_text(const yaml::Node& node) {
  if (!is_block(node)) return node.span.end;
  const yaml::RawText text = text_around(node);
  return end_with_comments(text, node.span.end, column_of(text, node.span.begin));
}

/// What must come between a key and a value that was left out along with its colon.
std::string missing_colon(const yaml::Node& node) {
  if (node.key == nullptr || node.key == &node || node.lead_end != node.key->span.end) return {};
  if (is_in_brackets(node)) return ":";
  const std::size_t column = column_of(text_around(node), node.key->start);
  return formatting_near(node).new_line(column) + ':';
}

Edit rewrite_block_scalar(const yaml::Node& node, std::string_view content) {
  const yaml::RawText text = text_around(node);
  const std::string_view header = text.slice({node.span.begin, text.name_end(node.span.begin)});
  Offset first = text.line_end(node.span.begin);
  while (first < node.span.end && yaml::is_white(text[first])) ++first;
  if (first < node.span.end && header.find_first_of("123456789") == std::string_view::npos) {
    const std::string new_line =
        std::string(line_end(*node.span.source)).append(column_of(text, first), ' ');
    if (std::optional<std::string> lines = spell_text_lines(content, node.style, new_line)) {
      return edit_at(node, {first, text.line_end(node.span.end)}, std::move(*lines));
    }
  }
  return {node.span, spell_text(content, yaml::Style::plain, false) + header_comment(node)};
}

/// The file has no value yet, but perhaps comments, `---` and `...`.
void fill_file(const yaml::Node& root, const Value& value, Edits& edits) {
  const yaml::RawText text = text_around(root);
  const Formatting formatting = formatting_near(root);
  Offset at = 0;
  while (at < text.size() && !(text[at] == '.' && text.is_document_marker(at))) {
    at = begin_of_line_below(text, text.line_end(at));
  }
  std::string lines = column_of(text, at) == 0 ? "" : formatting.new_line(0);
  lines +=
      needs_lines(value) ? spell_block_parts(value, 0, formatting) : spell_in_line(value, false);
  edits.push_back(edit_at(root, {at, at}, lines + formatting.new_line(0)));
}

void replace_in_line(const yaml::Node& node, const std::string& spelt, Edits& edits) {
  const yaml::RawText text = text_around(node);
  const Offset lead = node.lead_end;
  if (is_absent(node)) {
    const bool has_blank = !missing_colon(node).empty() || !yaml::is_blank(text[lead - 1]);
    edits.push_back({node.span, missing_colon(node) + (has_blank ? " " : "") + spelt});
  } else if (is_block(node) && node.parent != nullptr && starts_line(text, node.span.begin)) {
    edits.push_back(edit_at(node, {lead, lead}, ' ' + spelt));
    edits.push_back(edit_at(node, {text.line_end(lead), end_of_text(node)}, ""));
  } else {
    edits.push_back(
        edit_at(node, {node.span.begin, end_of_text(node)}, spelt + header_comment(node)));
  }
}

/// Whether a list or map can start just where the node does.
bool can_start_block(const yaml::Node& node, const Value& value) {
  const yaml::RawText text = text_around(node);
  if (is_absent(node) || is_block_scalar(node)) return false;
  if (node.parent == nullptr) return starts_line(text, node.span.begin);
  if (node.key == nullptr) return is_block(node) || node.lead_end == node.start + 1;
  return is_block(node) && (node.kind == yaml::Kind::map || value.kind == Value::Kind::list);
}

void replace_by_lines(const yaml::Node& node, const Value& value, std::string_view anchor,
                      Edits& edits) {
  const yaml::RawText text = text_around(node);
  const Formatting formatting = formatting_near(node);
  const Offset end = end_of_text(node);
  if (anchor.empty() && can_start_block(node, value)) {
    const std::size_t column = column_of(text, node.span.begin);
    edits.push_back(
        edit_at(node, {node.span.begin, end}, spell_block_parts(value, column, formatting)));
    return;
  }

  std::size_t column = 0;
  if (node.parent != nullptr) {
    column = column_of(text, part_of(node).begin);
    column += node.key != nullptr ? formatting.indent_of(value) : 2;
  }
  if (!is_absent(node)) {
    Offset begin = blanks_begin(text, node.span.begin);
    if (begin > 0 && starts_line(text, begin)) begin = end_of_line_above(text, begin);
    const std::string comment = header_comment(node);
    edits.push_back(edit_at(node, {begin, end}, comment));
  }
  if (!anchor.empty()) {
    edits.push_back(edit_at(node, {node.lead_end, node.lead_end}, ' ' + std::string(anchor)));
  }
  const Offset at = text.line_end(end);
  edits.push_back(edit_at(node, {at, at},
                          missing_colon(node) + formatting.new_line(column) +
                              spell_block_parts(value, column, formatting)));
}

}  // namespace

Edit respell(const yaml::Node& node, std::string_view text) {
  if (is_block_scalar(node)) return rewrite_block_scalar(node, text);
  return {node.span, spell_text(text, node.style, is_in_brackets(node) || node.key == &node)};
}

void replace(const yaml::Node& node, const Value& value, Edits& edits, std::string_view anchor) {
  const bool in_brackets = is_in_brackets(node) || node.key == &node;
  const bool is_text = value.kind == Value::Kind::scalar && !value.is_null;
  if (node.parent == nullptr && is_absent(node)) {
    fill_file(node, value, edits);
  } else if (needs_lines(value) && !in_brackets) {
    replace_by_lines(node, value, anchor, edits);
  } else if (is_text && node.kind == yaml::Kind::scalar && anchor.empty() && !is_absent(node)) {
    edits.push_back(respell(node, value.text));
  } else {
    const std::string lead = anchor.empty() ? "" : std::string(anchor) + ' ';
    replace_in_line(node, lead + spell_in_line(value, in_brackets), edits);
  }
}

}  // namespace mien::compiler::edit
