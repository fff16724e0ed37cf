#pragma once

#include "runtime/behavior/observed.hpp"
#include "runtime/presence/demeanor.hpp"

namespace mien::detail {

/// Of the pause after a walk, even if that has ended since the last frame.
[[nodiscard]] Time end_of_settling(const Present& present, const LiveAction& action);

/// Starts the pause after a walk, if one has ended. Call it before the clock moves.
void notice_arrival(const Present& present, const LiveAction& action);

/// Aims the idle gaze by the count of glances.
void glance_anew(Demeanor& demeanor);

/// Drops the looks that are over, chooses among the rest, and fills in the gaze and the turn.
void show_gaze(World& world, const Present& present, const LiveAction& action,
               Appearance& appearance);

/// The best override, or else what the last frame chose.
[[nodiscard]] Sight shown_sight(const Present& present);

}  // namespace mien::detail
