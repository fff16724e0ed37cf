#pragma once

#include <cstdint>

#include "mien/world.hpp"
#include "runtime/save_format/format.hpp"

namespace mien::detail {

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out);

}  // namespace mien::detail
