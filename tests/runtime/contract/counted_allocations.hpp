#pragma once

#include <cstddef>

namespace mien::test {

/// Calls of operator new, malloc, calloc and realloc so far, from code linked into this program.
[[nodiscard]] std::size_t allocation_count();

[[nodiscard]] std::size_t allocations_in(const auto& work) {
  const std::size_t before = allocation_count();
  work();
  return allocation_count() - before;
}

}  // namespace mien::test
