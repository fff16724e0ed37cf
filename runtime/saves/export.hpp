#pragma once

#include <cstdint>

#include "mien/world.hpp"
#include "runtime/saves/format.hpp"

namespace mien::detail {

/// Whether a text for this purpose holds the axis's values.
[[nodiscard]] bool holds_axis(const Catalog& catalog, Purpose purpose, std::uint32_t axis);

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out);

}  // namespace mien::detail
