#pragma once

#include <span>

#include "runtime/presence/demeanor.hpp"

namespace mien::detail {

/// Leaves max_shown_emotes, with no jump in the face. Call it before the clock moves.
void thin_emotes(const Present& present, Mood& mood);

/// Needs exactly one number for each weight, and no emote that has ended.
void show_face(const Present& present, Mood& mood, std::span<double> weights);

}  // namespace mien::detail
