#include "compiler/edit/parts.hpp"

#include <algorithm>
#include <utility>

namespace mien::compiler::edit {
namespace {

/// From the start of a part's line up over its comments.
Offset begin_with_comments(const yaml::RawText& text, const Part& part) {
  const std::size_t column = column_of(text, part.begin);
  Offset begin = text.line_begin(part.begin);
  // Those above a file's first key are about the file.
  const yaml::Node& collection = *part.value->parent;
  if (collection.parent == nullptr && part.begin == collection.span.begin) return begin;
  while (begin > part.floor) {
    const Offset line = text.line_begin(end_of_line_above(text, begin));
    const Offset first = text.blanks_end(line);
    if (line < part.floor || text[first] != '#' || first - line > column) break;
    begin = line;
  }
  return begin;
}

}  // namespace

yaml::RawText text_around(const yaml::Node& node) {
  return yaml::RawText(node.span.source->text());
}

Edit edit_at(const yaml::Node& node, yaml::Range range, std::string text) {
  return {{node.span.source, range.begin, range.end}, std::move(text)};
}

bool is_block(const yaml::Node& node) {
  return node.style == yaml::Style::block && node.alias_of == nullptr;
}

bool is_in_brackets(const yaml::Node& node) {
  return node.parent != nullptr && node.parent->style == yaml::Style::flow;
}

std::size_t column_of(const yaml::RawText& text, Offset at) {
  return at - text.line_begin(at);
}

bool starts_line(const yaml::RawText& text, Offset at) {
  at = blanks_begin(text, at);
  return at == 0 || yaml::is_line_end(text[at - 1]);
}

Offset blanks_begin(const yaml::RawText& text, Offset at) {
  while (at > 0 && yaml::is_blank(text[at - 1])) --at;
  return at;
}

Offset end_of_line_above(const yaml::RawText& text, Offset line) {
  return line - (line > 1 && text[line - 2] == '\r' && text[line - 1] == '\n' ? 2 : 1);
}

Offset begin_of_line_below(const yaml::RawText& text, Offset at) {
  return std::min(at + (text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1), text.size());
}

Offset end_with_comments(const yaml::RawText& text, Offset at, std::size_t column) {
  Offset end = text.line_end(at);
  for (at = end; at < text.size(); at = text.line_end(at)) {
    const Offset line = begin_of_line_below(text, at);
    at = text.blanks_end(line);
    if (yaml::is_line_end(text[at])) continue;
    if (text[at] != '#' || at - line <= column) break;
    end = text.line_end(at);
  }
  return end;
}

Part part_of(const yaml::Node& value) {
  return {&value, (value.key != nullptr ? *value.key : value).start, value.span.end};
}

std::vector<Part> parts_of(const yaml::Node& collection) {
  std::vector<Part> parts;
  parts.reserve(collection.items.size() + collection.entries.size() + 1);
  for (const yaml::Node* item : collection.items) parts.push_back(part_of(*item));
  for (const yaml::Entry& entry : collection.entries) {
    if (!entry.merged) parts.push_back(part_of(*entry.value));
  }
  if (collection.merge != nullptr) {
    const Part merge = part_of(*collection.merge);
    const auto is_before = [&](const Part& part) { return part.begin < merge.begin; };
    parts.insert(std::partition_point(parts.begin(), parts.end(), is_before), merge);
  }
  for (std::size_t at = 1; at < parts.size(); ++at) parts[at].floor = parts[at - 1].end;
  return parts;
}

std::size_t position_among(const std::vector<Part>& parts, const yaml::Node& value) {
  const auto has_value = [&](const Part& part) { return part.value == &value; };
  return static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), has_value) -
                                  parts.begin());
}

PartText block_lines_of(const Part& part) {
  const yaml::RawText text = text_around(*part.value);
  const Offset begin = starts_line(text, part.begin) ? begin_with_comments(text, part) : part.begin;
  return {{begin, part.end},
          {part.end, end_with_comments(text, part.end, column_of(text, part.begin))}};
}

std::optional<PartText> lines_of(const Part& part) {
  if (!is_in_brackets(*part.value)) return block_lines_of(part);
  const yaml::RawText text = text_around(*part.value);
  const Offset next = text.gap_end(part.end);
  const bool has_comma = text[next] == ',';
  if (has_comma && next != text.blanks_end(part.end)) return std::nullopt;
  const Offset tail = has_comma ? next + 1 : part.end;
  if (!starts_line(text, part.begin) || !text.ends_line(tail)) return std::nullopt;
  return PartText{{begin_with_comments(text, part), part.end}, {tail, text.line_end(tail)}};
}

Span line_before(const Source& source, std::uint32_t offset) {
  const std::size_t last = source.text().substr(0, offset).find_last_of("\r\n");
  const std::size_t begin = last == std::string_view::npos ? 0 : last + 1;
  return {&source, static_cast<std::uint32_t>(begin), offset};
}

Span line_after(const Source& source, std::uint32_t offset) {
  const std::string_view text = source.text();
  const std::size_t end = std::min(text.find_first_of("\r\n", offset), text.size());
  return {&source, offset, static_cast<std::uint32_t>(end)};
}

std::string_view line_end(const Source& source) {
  const std::string_view rest = source.text().substr(line_after(source, 0).end);
  if (rest.starts_with("\r\n")) return "\r\n";
  return rest.starts_with('\r') ? "\r" : "\n";
}

}  // namespace mien::compiler::edit
