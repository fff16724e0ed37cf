#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::edit {

/// A map's key, or a position in a list.
using Step = std::variant<std::string, std::size_t>;

/// The way from a file's top level to a value. Unlike a node, it outlives an edit.
struct Path : std::vector<Step> {
  using vector::vector;
};

[[nodiscard]] Path operator/(Path path, Step step);

/// Follows aliases and merges. Null if nothing is there.
[[nodiscard]] const yaml::Node* find(const yaml::Node& root, const Path& path);

/// Where the node's text stands. A key has the path of its value.
[[nodiscard]] Path path_of(const yaml::Node& node);

/// The innermost value whose text, or whose key, holds this byte.
[[nodiscard]] Path path_at(const yaml::Node& root, std::uint32_t offset);

}  // namespace mien::compiler::edit
