#include <algorithm>
#include <map>
#include <utility>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/operation.hpp"
#include "compiler/yaml/builder.hpp"

namespace mien::compiler::edit {
namespace {

using Sets = std::vector<const Set*>;

bool has_kind_of(const yaml::Node& node, const Value& value) {
  if (value.kind == Value::Kind::list) return node.kind == yaml::Kind::list;
  if (value.kind == Value::Kind::map) return node.kind == yaml::Kind::map;
  return node.kind == (value.is_null ? yaml::Kind::null : yaml::Kind::scalar);
}

std::size_t child_count(const yaml::Node& node) {
  return node.items.size() + node.entries.size();
}

const yaml::Node& nth_child(const yaml::Node& node, std::size_t at) {
  return node.items.empty() ? *node.entries[at].value : *node.items[at];
}

/// The value has the node's kind, and a place for each of its entries or items in the same order.
bool continues(const Value& value, const yaml::Node& node) {
  const auto is_key = [](const yaml::Entry& entry, const std::string& key) {
    return entry.key->text == key;
  };
  return has_kind_of(node, value) && child_count(node) <= value.items.size() &&
         node.entries.size() <= value.keys.size() &&
         std::equal(node.entries.begin(), node.entries.end(), value.keys.begin(), is_key);
}

bool reads_as(const yaml::Node& node, const Value& value) {
  if (!continues(value, node) || child_count(node) != value.items.size()) return false;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    if (!reads_as(nth_child(node, at), value.items[at])) return false;
  }
  return node.kind != yaml::Kind::scalar || node.text == value.text;
}

bool is_merged_somewhere(const yaml::Node& node) {
  const auto merges = [](const yaml::Node* alias) {
    return yaml::is_merge_key(alias->key != nullptr ? alias->key : alias->parent->key);
  };
  return node.anchor != nullptr &&
         std::any_of(node.anchor->aliases.begin(), node.anchor->aliases.end(), merges);
}

/// Changes as little as it can, so that the comments inside a list or map stay.
void assign(const yaml::Node& node, Value value, Edits& edits) {
  if (reads_as(node, value)) return;
  if (!has_kind_of(node, value) && is_merged_somewhere(node)) refuse_merged_anchor(*node.anchor);
  const std::size_t kept = child_count(node);
  if (kept > 0 && continues(value, node) && !is_shorthand(node) && node.merge == nullptr &&
      anchors_inside(node).empty()) {
    for (std::size_t at = 0; at < kept; ++at) {
      assign(nth_child(node, at), std::move(value.items[at]), edits);
    }
    const auto count = static_cast<std::ptrdiff_t>(kept);
    value.items.erase(value.items.begin(), value.items.begin() + count);
    if (!value.keys.empty()) value.keys.erase(value.keys.begin(), value.keys.begin() + count);
    return append_parts(node, value, edits);
  }
  if (kept > 0 && has_kind_of(node, value)) value.flow = node.style == yaml::Style::flow;
  overwrite(node, value, edits);
}

/// Carries out the steps of a Set from `depth` on in a value that is yet to be written.
void put(Value& value, const Set& set, std::size_t depth) {
  if (depth == set.path.size()) {
    value = set.value;
    return;
  }
  const auto* key = std::get_if<std::string>(&set.path[depth]);
  const Value::Kind kind = key != nullptr ? Value::Kind::map : Value::Kind::list;
  const bool is_new = value.is_null;
  if (is_new) value = {.kind = kind};
  if (value.kind != kind) refuse_step(set.path, depth);
  const std::size_t at =
      key == nullptr
          ? std::get<std::size_t>(set.path[depth])
          : static_cast<std::size_t>(std::find(value.keys.begin(), value.keys.end(), *key) -
                                     value.keys.begin());
  if (at > value.items.size()) refuse_missing(set.path);
  if (at == value.items.size()) {
    value.items.push_back({.is_null = true});
    if (key != nullptr) value.keys.push_back(*key);
  }
  put(value.items[at], set, depth + 1);
  if (is_new && key == nullptr) value.flow = value.items[at].kind == Value::Kind::scalar;
}

Value with_sets(const yaml::Node* node, const Sets& sets, std::size_t depth) {
  const bool is_replaced = sets.front()->path.size() == depth;
  Value value = node == nullptr || is_replaced ? Value{.is_null = true} : value_of(*node);
  for (const Set* set : sets) put(value, *set, depth);
  return value;
}

/// In the order of their first mention.
std::vector<Sets> group_by_step(const Sets& sets, std::size_t depth) {
  std::vector<Sets> groups;
  std::map<Step, std::size_t> numbers;
  for (const Set* set : sets) {
    const auto [entry, is_new] = numbers.try_emplace(set->path[depth], groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(set);
  }
  return groups;
}

/// The first `depth` steps of each path lead to this node.
void plan_sets(const yaml::Node& node, const Sets& sets, std::size_t depth, Edits& edits) {
  const auto ends_here = [&](const Set* set) { return set->path.size() == depth; };
  if (std::any_of(sets.begin(), sets.end(), ends_here) || is_shorthand(node) ||
      node.kind == yaml::Kind::null) {
    return assign(node, with_sets(&node, sets, depth), edits);
  }

  Value added{.kind = node.kind == yaml::Kind::map ? Value::Kind::map : Value::Kind::list};
  for (const Sets& group : group_by_step(sets, depth)) {
    const Path& path = group.front()->path;
    require_step(node, path, depth);
    const yaml::Node* child = find(node, {path[depth]});
    if (child != nullptr && child->parent == &node) {
      plan_sets(*child, group, depth + 1, edits);
      continue;
    }
    Value value = with_sets(child, group, depth + 1);
    if (child != nullptr && reads_as(*child, value)) continue;
    if (const auto* key = std::get_if<std::string>(&path[depth])) {
      added.keys.push_back(*key);
    } else if (std::get<std::size_t>(path[depth]) != node.items.size() + added.items.size()) {
      refuse_missing(path);
    }
    added.items.push_back(std::move(value));
  }
  append_parts(node, added, edits);
}

}  // namespace

std::vector<Edit> plan(const yaml::Node& root, std::span<const Set> sets) {
  if (sets.empty()) return {};
  require_readable(root);
  Sets all;
  all.reserve(sets.size());
  for (const Set& set : sets) all.push_back(&set);
  Edits edits;
  plan_sets(root, all, 0, edits);
  std::erase_if(edits, [](const Edit& edit) { return edit.span.text() == edit.text; });
  return edits;
}

}  // namespace mien::compiler::edit
