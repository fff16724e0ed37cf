#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

// Presence is only for show, so a load passes over what makes no sense or names what is gone.

namespace mien::detail {

/// All that a character's later frames depend on. Only a world's save and a reload have it.
inline constexpr SaveKey presence_key{"livePresence"};
inline constexpr auto presence_keys = std::array{&presence_key};

void write_presence(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
void list_names_of_presence(const Load& load, HeldNames& names);
void apply_presence(const Load& load, World& world, std::uint32_t character);
/// A reload keeps the serials of actions, so an action that has been noticed stays so.
Status carry_noticed_actions(const World& old, World& next);

inline constexpr Saving presence_saving{
    .layers = layer_bits({LayerId::requests, LayerId::presence}),
    .keys = presence_keys,
    .write = write_presence,
    .list_names = list_names_of_presence,
    .apply = apply_presence,
    .carry_last = carry_noticed_actions,
};

}  // namespace mien::detail
