#pragma once

#include <cstdint>

#include "runtime/state/state_view.hpp"

// Traits that come and go while a character lives.

namespace mien::detail {

/// Whether it has been gained or lost since the character was spawned.
[[nodiscard]] bool is_changed_trait(const StateView& view, std::uint32_t trait);

/// Gives the trait or takes it away. It is `events_full` if the queue has no room for the bands
/// that hysteresis holds and that would be let go.
Status change_trait(World& world, std::uint32_t character, std::uint32_t trait, bool has);

/// The same for a load, which raises no event and tells nobody.
void restore_trait(const StateView& view, std::uint32_t trait, bool has);

}  // namespace mien::detail
