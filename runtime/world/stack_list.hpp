#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <span>
#include <type_traits>

#include "runtime/catalog/limits.hpp"

namespace mien::detail {

/// A list on the stack, by default for the operands of a step. Only what is added is written, since
/// clearing the rest would take longer than most steps do.
template <class T, std::size_t capacity = max_params + 1>
class StackList {
 public:
  /// Needs room.
  T& add(const T& item) { return *::new (all().data() + size_++) T(item); }
  /// Adds so many that are empty, and gives all.
  std::span<T> add_empty(std::size_t count) {
    for (; count > 0; --count) add({});
    return all();
  }
  void drop_last(std::size_t count) { size_ -= count; }
  [[nodiscard]] std::span<T> all() { return {reinterpret_cast<T*>(room_.data()), size_}; }

 private:
  static_assert(std::is_trivially_destructible_v<T>);
  alignas(T) std::array<std::byte, capacity * sizeof(T)> room_;
  std::size_t size_ = 0;
};

}  // namespace mien::detail
