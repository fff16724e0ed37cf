#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

/// How each removed character is named, by its id. A world's save has all of them, and a
/// character's own save those that it has a relationship with or a thought about.
inline constexpr SaveKey departed_key{"liveDeparted", SaveKey::Members::objects};
inline constexpr auto departed_keys = std::array{&departed_key};

void write_departed(const World& world, std::uint32_t owner, Purpose purpose, Writer& out);
void apply_departed(const Load& load, World& world, std::uint32_t owner);
Status carry_departed(const World& old, World& next);

/// It comes after all that holds names.
inline constexpr Saving departed_saving{
    .layers = layer_bits({LayerId::departed}),
    .of = SaveOf::either,
    .keys = departed_keys,
    .write = write_departed,
    .apply = apply_departed,
    .carry = carry_departed,
};

}  // namespace mien::detail
