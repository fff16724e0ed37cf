#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "mien/status.hpp"

// A .mien file is a FlatBuffer with the identifier "MIEN", then a little-endian trailer:
//
//   u32  format version
//   u32  size of the whole file
//   u64  XXH64, with seed 0, of every byte before this field
//
// The trailer is the same in every version, so that damage can be told from a newer format.

namespace mien::detail {

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t trailer_size = 16;

/// Fills in the last trailer_size bytes of `file`.
void seal(std::span<std::byte> file, std::uint32_t version = format_version);

/// Checks identifier, size, checksum and version, and returns the FlatBuffer inside.
Result<std::span<const std::byte>> unseal(std::span<const std::byte> file);

}  // namespace mien::detail
