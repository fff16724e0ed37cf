#pragma once

#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/text.hpp"
#include "mien/world.hpp"

// A save is JSON, keyed by name, so it outlives edits of the catalog. Fold its text into your own
// save, or let an Autosave keep it in a store.

namespace mien {

Written export_character(const World& world, Character who, std::span<char> buffer);

/// Replaces all that the character saves: what the text lacks returns to its baseline, and values
/// are clamped. Other axes, such as moods, stay as they are. It raises one `restored` event and no
/// crossing. A `damaged` or `newer` save, or a lack of room, changes nothing.
Status import_character(World& world, Character who, std::string_view save);

/// The clock, and each character's save with what it was spawned as.
Written export_world(const World& world, std::span<char> buffer);

/// Sets the clock and imports every character, all or nothing. One that is not alive is spawned
/// again, and a living one that the save lacks returns to its baselines. It raises one `restored`
/// event for the whole world.
Status import_world(World& world, std::string_view save);

}  // namespace mien
