#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace mien::detail {

/// XXH64 with seed 0. It finds accidents, and is no defense against forgery.
[[nodiscard]] std::uint64_t checksum(std::span<const std::byte> bytes);

}  // namespace mien::detail
