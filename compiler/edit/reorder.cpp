
#include <algorithm>
#include <string>
#include <utility>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/parts.hpp"

namespace mien::compiler::edit {
namespace {

/// Comments move along only if every part has lines of its own.
std::vector<PartText> movable_texts(const std::vector<Part>& parts) {
  std::vector<PartText> texts;
  for (const Part& part : parts) {
    if (const std::optional<PartText> lines = lines_of(part)) texts.push_back(*lines);
  }
  if (texts.size() == parts.size()) return texts;
  texts.clear();
  for (const Part& part : parts) texts.push_back({{part.begin, part.end}, {part.end, part.end}});
  return texts;
}

}  // namespace

Obstacles obstacles_to(const yaml::Node& collection, std::span<const std::size_t> order) {
  const std::vector<Part> parts = parts_of(collection);
  std::vector<std::size_t> places(order.size());
  for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;

  Obstacles obstacles;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    for (const yaml::Anchor* anchor : anchors_of(parts[at])) {
      if (anchor->is_repeated && places[at] != at) obstacles.repeated_anchor = anchor;
      for (const yaml::Node* alias : anchor->aliases) {
        const auto is_before = [&](const Part& part) { return part.end <= alias->span.begin; };
        const auto user = static_cast<std::size_t>(
            std::partition_point(parts.begin(), parts.end(), is_before) - parts.begin());
        if (user < parts.size() && places[user] < places[at]) obstacles.aliases.push_back(alias);
      }
    }
  }
  return obstacles;
}

std::vector<Edit> reordering_edits(const yaml::Node& collection,
                                   std::span<const std::size_t> order) {
  if (collection.alias_of != nullptr) return {};
  const std::vector<Part> parts = parts_of(collection);
  if (order.size() != parts.size()) return {};
  const Obstacles obstacles = obstacles_to(collection, order);
  if (!obstacles.aliases.empty() || obstacles.repeated_anchor != nullptr) return {};

  const yaml::RawText text = text_around(collection);
  const std::vector<PartText> texts = movable_texts(parts);
  // As in `- id: a`, where the first entry has a dash in place of its indentation.
  const bool is_compact = is_block(collection) && !starts_line(text, collection.span.begin);
  std::vector<Edit> edits;
  for (std::size_t at = 0; at < texts.size(); ++at) {
    if (order[at] == at) continue;
    const PartText& old = texts[at];
    PartText moved = texts[order[at]];
    if (is_compact && at == 0) moved.body.begin = text.blanks_end(moved.body.begin);
    std::string lines(is_compact && order[at] == 0 ? column_of(text, moved.body.begin) : 0, ' ');
    lines += text.slice(moved.body);
    lines += text.slice({old.body.end, old.tail.begin});
    lines += text.slice(moved.tail);
    edits.push_back(edit_at(collection, {old.body.begin, old.tail.end}, std::move(lines)));
  }
  return edits;
}

}  // namespace mien::compiler::edit
