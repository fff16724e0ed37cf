#pragma once

#include <cstddef>
#include <string_view>

#include "mien/status.hpp"

namespace mien {

/// Text that a call has written into the caller's buffer.
struct [[nodiscard]] Written {
  Status status = Status::ok;
  /// Not zero-terminated. Empty after a failure.
  std::string_view text;
  /// The bytes that all of it takes, also after `buffer_too_small`.
  std::size_t size = 0;
};

}  // namespace mien
