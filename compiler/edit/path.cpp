#include "compiler/edit/path.hpp"

#include <algorithm>
#include <utility>

namespace mien::compiler::edit {
namespace {

const yaml::Node* child_at(const yaml::Node& node, const Step& step) {
  if (const auto* position = std::get_if<std::size_t>(&step)) {
    return *position < node.items.size() ? node.items[*position] : nullptr;
  }
  const yaml::Entry* entry = node.find(std::get<std::string>(step));
  return entry != nullptr ? entry->value : nullptr;
}

const yaml::Node* child_holding(const yaml::Node& node, std::uint32_t offset) {
  if (node.alias_of != nullptr) return nullptr;
  for (const yaml::Node* item : node.items) {
    if (item->span.begin <= offset && offset <= item->span.end) return item;
  }
  for (const yaml::Entry& entry : node.entries) {
    if (!entry.merged && entry.key->span.begin <= offset && offset <= entry.value->span.end) {
      return entry.value;
    }
  }
  return nullptr;
}

}  // namespace

Path operator/(Path path, Step step) {
  path.push_back(std::move(step));
  return path;
}

const yaml::Node* find(const yaml::Node& root, const Path& path) {
  const yaml::Node* node = &root;
  for (const Step& step : path) {
    if (node != nullptr) node = child_at(*node, step);
  }
  return node;
}

Path path_of(const yaml::Node& node) {
  Path path;
  for (const yaml::Node* at = &node; at->parent != nullptr; at = at->parent) {
    if (at->key != nullptr) {
      path.emplace_back(std::string(at->key->text));
    } else {
      path.emplace_back(std::size_t{at->index});
    }
  }
  std::reverse(path.begin(), path.end());
  return path;
}

Path path_at(const yaml::Node& root, std::uint32_t offset) {
  const yaml::Node* node = &root;
  while (const yaml::Node* child = child_holding(*node, offset)) node = child;
  return path_of(*node);
}

}  // namespace mien::compiler::edit
