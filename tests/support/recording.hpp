#pragma once

#include <array>
#include <string>

#include "mien/journal.hpp"

namespace mien::test {

/// A journal in memory. Its buffer is tiny, so that entries reach the sink in pieces.
struct Recording {
  Recording() = default;
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  /// All that it has written.
  const std::string& bytes() {
    append(&written, journal.drain());
    return written;
  }

  static void append(void* to, std::span<const std::byte> more) {
    static_cast<std::string*>(to)->append(reinterpret_cast<const char*>(more.data()), more.size());
  }

  std::string written;
  alignas(8) std::array<std::byte, 300> memory{};
  Journal journal = *Journal::create(memory, {append, &written});
};

}  // namespace mien::test
