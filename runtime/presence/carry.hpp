#pragma once

#include "mien/world.hpp"

namespace mien::detail {

/// The last part of a reload: each character that has a profile in both worlds keeps its facing,
/// its clock and its looks, and by name its emotes and the game's intents.
Status carry_presence(const World& old, World& next);

}  // namespace mien::detail
