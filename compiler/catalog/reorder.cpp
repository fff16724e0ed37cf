#include "compiler/catalog/reorder.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/catalog/layout.hpp"

namespace mien::compiler::catalog {
namespace {

/// An item's text in two parts, since a flow list's commas stay where they are.
struct ItemText {
  /// The item, and the comment lines above it.
  Span body;
  /// The comments after it.
  Span tail;
};

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

bool is_comment_line(std::string_view line) {
  return line.substr(indent_of(line)).starts_with('#');
}

/// The whole line before the one that starts at `offset`, which is above 0.
Span line_above(const Source& source, std::uint32_t offset) {
  const bool is_crlf = source.text().substr(0, offset).ends_with("\r\n");
  return line_before(source, offset - (is_crlf ? 2 : 1));
}

/// The whole line after the one that ends at `offset`, which is not the end of the text.
Span line_below(const Source& source, std::uint32_t offset) {
  const bool is_crlf = source.text().substr(offset).starts_with("\r\n");
  return line_after(source, offset + (is_crlf ? 2 : 1));
}

/// Moves from the start of an item's line up over its comments, but not before `floor`.
std::uint32_t include_comments_above(const Source& source, std::uint32_t begin,
                                     std::uint32_t floor) {
  const std::size_t indent = indent_of(source.text().substr(begin));
  while (begin > floor) {
    const Span line = line_above(source, begin);
    if (line.begin < floor || !is_comment_line(line.text()) || indent_of(line.text()) > indent) {
      break;
    }
    begin = line.begin;
  }
  return begin;
}

std::optional<ItemText> block_item(const yaml::Node& item, std::uint32_t floor) {
  const Source& source = *item.span.source;
  Span line = line_before(source, item.span.begin);
  while (!line.text().substr(indent_of(line.text())).starts_with('-')) {
    if (line.begin <= floor) return std::nullopt;
    line = line_above(source, line.begin);
  }

  // Comments that are indented past the dash are inside the item.
  std::uint32_t end = line_after(source, item.span.end).end;
  while (end < source.text().size()) {
    const Span next = line_below(source, end);
    if (!is_comment_line(next.text()) || indent_of(next.text()) <= indent_of(line.text())) break;
    end = next.end;
  }
  return ItemText{{&source, include_comments_above(source, line.begin, floor), item.span.end},
                  {&source, item.span.end, end}};
}

/// Nothing if the item shares a line with more than a comma and a comment.
std::optional<ItemText> flow_item(const yaml::Node& item, std::uint32_t floor) {
  const Source& source = *item.span.source;
  const Span before = line_before(source, item.span.begin);
  if (indent_of(before.text()) < before.text().size()) return std::nullopt;

  Span tail = line_after(source, item.span.end);
  if (tail.text().starts_with(',')) ++tail.begin;
  if (indent_of(tail.text()) < tail.text().size() && !is_comment_line(tail.text())) {
    return std::nullopt;
  }
  return ItemText{{&source, include_comments_above(source, before.begin, floor), item.span.end},
                  tail};
}

/// Empty unless every item has lines of its own.
std::vector<ItemText> items_by_line(const yaml::Node& list) {
  std::vector<ItemText> items;
  std::uint32_t floor = 0;
  for (const yaml::Node* item : list.items) {
    const auto text =
        list.style == yaml::Style::flow ? flow_item(*item, floor) : block_item(*item, floor);
    if (!text) return {};
    items.push_back(*text);
    floor = text->tail.end;
  }
  return items;
}

}  // namespace

std::vector<Edit> reordering_edits(const yaml::Node& list, std::span<const std::size_t> order) {
  const bool may_have_anchor = list.span.text().find('&') != std::string_view::npos;
  const bool may_have_alias = list.span.text().find('*') != std::string_view::npos;
  if (list.alias_of != nullptr || order.size() != list.items.size()) return {};
  if (may_have_anchor && may_have_alias) return {};

  std::vector<ItemText> items;
  if (list.style == yaml::Style::block || list.span.text().find('#') != std::string_view::npos) {
    items = items_by_line(list);
  }
  if (items.empty()) {
    // An anchor is no part of its item's span, and would be left behind.
    if (list.style == yaml::Style::block || may_have_anchor) return {};
    for (const yaml::Node* item : list.items) {
      items.push_back({item->span, {item->span.source, item->span.end, item->span.end}});
    }
  }

  std::vector<Edit> edits;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (order[at] == at) continue;
    const ItemText& old = items[at];
    const ItemText& moved = items[order[at]];
    std::string text(moved.body.text());
    text += Span{old.body.source, old.body.end, old.tail.begin}.text();
    text += moved.tail.text();
    edits.push_back({{old.body.source, old.body.begin, old.tail.end}, std::move(text)});
  }
  return edits;
}

}  // namespace mien::compiler::catalog
