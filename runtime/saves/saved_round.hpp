#pragma once

#include "runtime/saves/format.hpp"
#include "runtime/saves/held_names.hpp"

// The keys `liveMessages` and `liveRound` of a world's save: what has been sent and not yet heard,
// and how far a round had got if a full event queue had stopped it.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_round(const World& world, Writer& out);

void list_names_of_messages(const Catalog& catalog, const Save& save, HeldNames& names);

/// Sets the clock, and drops the messages, the round and the waiting events, but for the ends of
/// actions that the game knows of. Every character must then be loaded or removed.
void abandon_timeline(World& world, Time time);

/// Needs an empty inbox with room for them. A message for which the catalog has no place is
/// dropped.
void read_round(World& world, const Save& save);

}  // namespace mien::detail
