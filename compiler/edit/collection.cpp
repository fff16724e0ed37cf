#include <algorithm>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/parts.hpp"
#include "compiler/edit/spelling.hpp"

namespace mien::compiler::edit {
namespace {

std::string new_line_for(const Part& part) {
  return std::string(line_end(*part.value->span.source))
      .append(column_of(text_around(*part.value), part.begin), ' ');
}

bool has_empty_line_above(const yaml::RawText& text, Offset line) {
  return line > 0 && yaml::is_line_end(text[line - 1]) &&
         starts_line(text, end_of_line_above(text, line));
}

bool has_empty_line_below(const yaml::RawText& text, Offset line_end) {
  const Offset below = begin_of_line_below(text, line_end);
  return below < text.size() && yaml::is_line_end(text[text.blanks_end(below)]);
}

/// An empty line if such lines set this part off from its neighbors, and else nothing.
std::string spacing_of(const Part& part) {
  const yaml::RawText text = text_around(*part.value);
  const Span& all = part.value->parent->span;
  const PartText lines = block_lines_of(part);
  const bool is_spaced = part.begin > all.begin
                             ? has_empty_line_above(text, lines.body.begin)
                             : part.end < all.end && has_empty_line_below(text, lines.tail.end);
  return std::string(is_spaced ? line_end(*all.source) : "");
}

bool has_comment(const yaml::RawText& text, yaml::Range gap) {
  return text.slice(gap).find('#') != std::string_view::npos;
}

const yaml::Node* last_written(const yaml::Node& collection) {
  if (!collection.items.empty()) return collection.items.back();
  const auto last = std::find_if(collection.entries.rbegin(), collection.entries.rend(),
                                 [](const yaml::Entry& entry) { return !entry.merged; });
  if (last == collection.entries.rend()) return collection.merge;
  const yaml::Node* merge = collection.merge;
  return merge != nullptr && merge->span.end > last->value->span.end ? merge : last->value;
}

void fill_empty(const yaml::Node& collection, Value value, Edits& edits) {
  const Span& span = collection.span;
  if (has_comment(text_around(collection), {span.begin, span.end})) {
    const Offset inside = span.begin + 1;
    edits.push_back(edit_at(collection, {inside, inside}, spell_flow_parts(value)));
    return;
  }
  // An empty collection can only be written in brackets, so they say nothing of the style wanted.
  value.flow = value.kind == Value::Kind::list && value.items.front().kind == Value::Kind::scalar;
  replace(collection, value, edits);
}

/// Takes the line end before the lines, so that a file keeps its last one, or its lack of one.
Edit remove_lines(const yaml::Node& node, yaml::Range lines) {
  const yaml::RawText text = text_around(node);
  if (lines.begin == 0) return edit_at(node, {0, begin_of_line_below(text, lines.end)}, "");
  return edit_at(node, {end_of_line_above(text, lines.begin), lines.end}, "");
}

void remove_from_block(const Part& part, Edits& edits) {
  const yaml::Node& collection = *part.value->parent;
  const yaml::RawText text = text_around(collection);
  const PartText lines = block_lines_of(part);
  yaml::Range range{lines.body.begin, lines.tail.end};
  const bool is_first = part.begin == collection.span.begin;

  if (is_first && part.end == collection.span.end) {
    const std::string empty = collection.kind == yaml::Kind::list ? "[]" : "{}";
    if (collection.parent == nullptr || !starts_line(text, part.begin)) {
      edits.push_back(edit_at(collection, range, empty));
      return;
    }
    edits.push_back(edit_at(collection, {collection.lead_end, collection.lead_end}, ' ' + empty));
  } else if (!starts_line(text, part.begin)) {
    while (range.end < text.size() && yaml::is_white(text[range.end])) ++range.end;
    edits.push_back(edit_at(collection, range, ""));
    return;
  } else if (is_first && has_empty_line_below(text, range.end)) {
    range.end = text.line_end(begin_of_line_below(text, range.end));
  } else if (!is_first && has_empty_line_above(text, range.begin) &&
             (part.end == collection.span.end || has_empty_line_below(text, range.end))) {
    range.begin = text.line_begin(end_of_line_above(text, range.begin));
  }
  edits.push_back(remove_lines(collection, range));
}

void remove_from_brackets(const Part& part, const std::optional<PartText>& lines, Edits& edits) {
  const yaml::Node& collection = *part.value->parent;
  const yaml::RawText text = text_around(collection);
  const auto remove = [&](yaml::Range range) { edits.push_back(edit_at(collection, range, "")); };
  const yaml::Range inside{collection.span.begin + 1, collection.span.end - 1};
  const Offset next = text.gap_end(part.end);
  const bool has_comma = text[next] == ',';
  const bool is_only = part.floor == 0 && text.gap_end(has_comma ? next + 1 : next) == inside.end;
  const yaml::Range own =
      lines ? yaml::Range{lines->body.begin, lines->tail.end} : yaml::Range{part.begin, part.end};

  if (is_only && !has_comment(text, {inside.begin, own.begin}) &&
      !has_comment(text, {own.end, inside.end})) {
    return remove(inside);
  }
  if (!has_comma && part.floor != 0) {
    if (!lines && !has_comment(text, {part.floor, part.begin}))
      return remove({part.floor, part.end});
    const Offset comma = text.gap_end(part.floor);
    remove({comma, comma + 1});
  }
  if (lines) {
    edits.push_back(remove_lines(collection, own));
  } else if (has_comma && next == text.blanks_end(part.end)) {
    remove(text.ends_line(next + 1) ? yaml::Range{blanks_begin(text, part.begin), next + 1}
                                    : yaml::Range{part.begin, text.blanks_end(next + 1)});
  } else {
    remove(own);
    if (has_comma) remove({next, next + 1});
  }
}

}  // namespace

std::string spell_parts(const yaml::Node& collection, const Value& value) {
  if (!is_block(collection)) return spell_flow_parts(value);
  return spell_block_parts(value, column_of(text_around(collection), collection.span.begin),
                           formatting_near(collection));
}

void append_parts(const yaml::Node& collection, const Value& value, Edits& edits) {
  if (value.items.empty()) return;
  if (const yaml::Node* last = last_written(collection)) {
    insert_after(part_of(*last), spell_parts(collection, value), edits);
  } else {
    fill_empty(collection, value, edits);
  }
}

void insert_before(const Part& part, const std::string& spelt, Edits& edits) {
  const yaml::RawText text = text_around(*part.value);
  const bool in_brackets = is_in_brackets(*part.value);
  const std::optional<PartText> lines = lines_of(part);
  if (lines && starts_line(text, part.begin) && lines->body.begin > 0) {
    const Offset at = end_of_line_above(text, lines->body.begin);
    edits.push_back(edit_at(*part.value, {at, at},
                            new_line_for(part) + spelt + (in_brackets ? "," : spacing_of(part))));
  } else {
    edits.push_back(edit_at(*part.value, {part.begin, part.begin},
                            spelt + (in_brackets ? ", " : new_line_for(part))));
  }
}

void insert_after(const Part& part, const std::string& spelt, Edits& edits) {
  const yaml::RawText text = text_around(*part.value);
  const auto insert = [&](Offset at, const std::string& added) {
    edits.push_back(edit_at(*part.value, {at, at}, added));
  };
  const std::optional<PartText> lines = lines_of(part);
  if (!lines) return insert(part.end, ", " + spelt);
  const std::string line = new_line_for(part) + spelt;
  if (!is_in_brackets(*part.value)) return insert(lines->tail.end, spacing_of(part) + line);

  if (lines->tail.begin == part.end) {
    if (!has_comment(text, lines->tail)) return insert(part.end, ',' + line);
    // In place of the blank before the comment, so that several plans add one comma between them.
    edits.push_back(edit_at(*part.value, {part.end, part.end + 1}, ", "));
  }
  insert(lines->tail.end, line + ',');
}

void remove_part(const yaml::Node& value, Edits& edits) {
  const std::vector<Part> parts = parts_of(*value.parent);
  const Part& part = parts.at(position_among(parts, value));
  if (is_in_brackets(value)) {
    remove_from_brackets(part, lines_of(part), edits);
  } else {
    remove_from_block(part, edits);
  }
}

void remove_bare_part(const yaml::Node& value, Edits& edits) {
  const yaml::RawText text = text_around(value);
  const std::vector<Part> parts = parts_of(*value.parent);
  const Part& part = parts.at(position_among(parts, value));
  const std::optional<PartText> lines = lines_of(part);
  if (!lines ||
      (!has_comment(text, {lines->body.begin, part.begin}) && !has_comment(text, lines->tail))) {
    remove_part(value, edits);
  } else if (is_in_brackets(value)) {
    remove_from_brackets(part, std::nullopt, edits);
  } else if (parts.size() == 1) {
    edits.push_back(edit_at(value, {part.begin, part.end}, value.key != nullptr ? "{}" : "[]"));
  } else if (lines->tail.begin == lines->tail.end) {
    edits.push_back(remove_lines(value, {text.line_begin(part.begin), part.end}));
  } else {
    edits.push_back(edit_at(value, {part.begin, text.blanks_end(part.end)}, ""));
  }
}

}  // namespace mien::compiler::edit
