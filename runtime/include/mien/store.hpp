#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "mien/status.hpp"

namespace mien {

/// Where saves are kept: texts under keys, which are any UTF-8. Each call gets `context`, and
/// reports any fault as `store_failed`.
struct Store {
  void* context = nullptr;
  /// Gives the text's size, and copies the text if it fits. `not_stored` says that there surely is
  /// none, so never give it for a read that failed.
  Result<std::size_t> (*get)(void* context, std::string_view key, std::span<char> buffer) = nullptr;
  /// Must leave the old text or the new one, whole, whatever happens.
  Status (*set)(void* context, std::string_view key, std::string_view text) = nullptr;
  /// A key that is not there is `ok`.
  Status (*remove)(void* context, std::string_view key) = nullptr;
};

}  // namespace mien
