#pragma once

#include <string_view>
#include <vector>

#include "playtest/journal/replay.hpp"
#include "playtest/scenario/watch.hpp"

namespace mien::playtest {

struct Sought {
  /// Empty if the condition never holds.
  std::vector<Sighting> sightings;
  /// If the condition can be read with none of the game's catalogs, this says why.
  std::optional<WatchText> fault;
};

/// Plays to the first moment at which a condition holds. `journal` is what `replay` reads.
Sought play_until(Replay& replay, std::string_view journal, std::string_view condition);

}  // namespace mien::playtest
