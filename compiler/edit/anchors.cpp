
#include <algorithm>

#include "compiler/edit/node_edits.hpp"

namespace mien::compiler::edit {
namespace {

void gather_anchors(const yaml::Node& node, std::vector<const yaml::Anchor*>& anchors) {
  if (node.alias_of != nullptr) return;
  const auto gather = [&](const yaml::Node& child) {
    if (child.anchor != nullptr) anchors.push_back(child.anchor);
    gather_anchors(child, anchors);
  };
  for (const yaml::Node* item : node.items) gather(*item);
  for (const yaml::Entry& entry : node.entries) {
    if (entry.merged) continue;
    gather(*entry.key);
    gather(*entry.value);
  }
  if (node.merge != nullptr) gather(*node.merge);
}

}  // namespace

std::vector<const yaml::Anchor*> anchors_inside(const yaml::Node& node) {
  std::vector<const yaml::Anchor*> anchors;
  gather_anchors(node, anchors);
  return anchors;
}

std::vector<const yaml::Anchor*> anchors_of(const Part& part) {
  std::vector<const yaml::Anchor*> anchors = anchors_inside(*part.value);
  for (const yaml::Node* node : {part.value->key, part.value}) {
    if (node != nullptr && node->anchor != nullptr) anchors.push_back(node->anchor);
  }
  return anchors;
}

void move_anchors_to_aliases(const std::vector<const yaml::Anchor*>& anchors, Offset lost_end,
                             Edits& edits) {
  for (const yaml::Anchor* anchor : anchors) {
    const auto heir =
        std::partition_point(anchor->aliases.begin(), anchor->aliases.end(),
                             [&](const yaml::Node* alias) { return alias->span.begin < lost_end; });
    if (heir == anchor->aliases.end()) continue;
    const bool is_still_used = heir + 1 != anchor->aliases.end();
    replace(**heir, value_of(**heir), edits, is_still_used ? anchor->span.text() : "");
  }
}

bool is_shorthand(const yaml::Node& node) {
  return node.alias_of != nullptr ||
         (node.kind == yaml::Kind::map && node.style == yaml::Style::flow &&
          !node.span.text().starts_with('{'));
}

void overwrite(const yaml::Node& node, const Value& value, Edits& edits) {
  replace(node, value, edits);
  move_anchors_to_aliases(anchors_inside(node), node.span.end, edits);
}

void write_out_merge(const yaml::Node& map, Edits& edits, const yaml::Node* unwanted) {
  Value merged{.kind = Value::Kind::map};
  for (const yaml::Entry& entry : map.entries) {
    if (!entry.merged || entry.value == unwanted) continue;
    merged.keys.emplace_back(entry.key->text);
    merged.items.push_back(value_of(*entry.value));
  }
  const Part part = part_of(*map.merge);
  if (merged.items.empty()) {
    remove_bare_part(*map.merge, edits);
  } else {
    edits.push_back(edit_at(map, {part.begin, part.end}, spell_parts(map, merged)));
  }
  move_anchors_to_aliases(anchors_of(part), part.end, edits);
}

}  // namespace mien::compiler::edit
