#pragma once

#include <cstddef>
#include <span>

namespace mien::detail {

/// Whether the root table and the tables in it, with all their fields and vectors, lie within the
/// buffer and are aligned. FlatBuffers' generated verifier does the same in four times the code,
/// and every game links this.
[[nodiscard]] bool has_sound_structure(std::span<const std::byte> buffer);

}  // namespace mien::detail
