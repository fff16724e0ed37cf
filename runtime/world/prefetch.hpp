#pragma once

#include <cstddef>

namespace mien::detail {

/// Asks the processor to start loading memory that will be needed soon. It changes no result.
inline void prefetch([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t size) {
#if defined(__GNUC__)
  constexpr std::size_t cache_line = 64;
  const auto* bytes = static_cast<const char*>(first);
  for (std::size_t offset = 0; offset < size; offset += cache_line) {
    __builtin_prefetch(bytes + offset);
  }
  __builtin_prefetch(bytes + size - 1);
#endif
}

}  // namespace mien::detail
