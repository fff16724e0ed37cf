#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/text.hpp"
#include "mien/world.hpp"

// A save is JSON, keyed by name, so it outlives edits of the catalog. Fold its text into your own
// save, or let an Autosave keep it in a store. A load that fails has changed nothing.

namespace mien {

/// Why a save was refused: the place of the fault, the room that it needs, or both.
struct SaveFault {
  /// From 1, and 0 if the fault has no place. A column counts bytes.
  std::size_t line = 0;
  std::size_t column = 0;
  /// The key whose value is wrong or missing, if it is known. It may point into the save.
  std::string_view key;
  /// The member of WorldOptions that is too low, such as "pairs", and a value that is enough.
  std::string_view limit;
  std::uint64_t needed = 0;
};

Written export_character(const World& world, Character who, std::span<char> buffer);

/// Replaces all that the character saves: what the text lacks returns to its baseline, and values
/// are clamped. Other axes, such as moods, stay as they are. It raises one `restored` event and no
/// crossing.
Status import_character(World& world, Character who, std::string_view save,
                        SaveFault* fault = nullptr);

/// All of the world but its positions, its placed objects and the events that wait to be drained.
Written export_world(const World& world, std::span<char> buffer);

/// Once the game has put its objects and positions back, playing on equals never having stopped.
/// Each saved character becomes what it was saved as, and keeps its handle if it is alive. One that
/// the save lacks is removed, unless it has been spawned since the last advance. Of the waiting
/// events only the ends of actions are left, and one `restored` event follows them.
Status import_world(World& world, std::string_view save, SaveFault* fault = nullptr);

}  // namespace mien
