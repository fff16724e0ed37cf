#pragma once

#include <cstddef>
#include <span>

#include "mien/catalog.hpp"
#include "mien/status.hpp"

namespace mien::detail {

/// Checks a FlatBuffer's structure, and every index and number in it.
Status verify_content(std::span<const std::byte> buffer, const Layers& layers);

}  // namespace mien::detail
