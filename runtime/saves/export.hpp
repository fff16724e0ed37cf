#pragma once

#include <cstdint>

#include "mien/world.hpp"
#include "runtime/json/writer.hpp"

namespace mien::detail {

/// Each holds all that the one before it does.
enum class Purpose : std::uint8_t { character_save, world_save, reload };

/// `place` is the character's among those of a world's save.
void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out,
                     std::uint32_t place = 0);

}  // namespace mien::detail
