#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

/// A node with what the limits need to know of it, counted through its aliases.
struct MeasuredNode : Node {
  /// Itself and all below it.
  std::uint32_t node_count = 1;
  /// The levels of lists and maps in it.
  std::uint32_t height = 0;
};

/// Holds a tree's nodes and texts, and frees them all at once.
class Arena {
 public:
  [[nodiscard]] MeasuredNode& make_node() { return *std::construct_at(allocate<MeasuredNode>(1)); }
  [[nodiscard]] Anchor& make_anchor() { return *std::construct_at(allocate<Anchor>(1)); }

  template <typename T>
  [[nodiscard]] std::span<const T> keep(std::span<const T> values) {
    if (values.empty()) return {};
    T* kept = allocate<T>(values.size());
    std::uninitialized_copy(values.begin(), values.end(), kept);
    return {kept, values.size()};
  }

  [[nodiscard]] std::string_view keep(std::string_view text) {
    return {keep<char>(text).data(), text.size()};
  }

 private:
  template <typename T>
  T* allocate(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    return std::pmr::polymorphic_allocator<T>(&memory_).allocate(count);
  }

  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace mien::compiler::yaml
