#pragma once

#include <array>

#include "mien/world.hpp"

namespace mien::detail {

/// A journal has them in this order, so a new one goes last.
inline constexpr auto all_limits =
    std::array{&WorldOptions::characters,    &WorldOptions::pairs,      &WorldOptions::names,
               &WorldOptions::rates,         &WorldOptions::events,     &WorldOptions::name_length,
               &WorldOptions::reason_length, &WorldOptions::kept_bytes, &WorldOptions::objects,
               &WorldOptions::messages,      &WorldOptions::profiles,   &WorldOptions::thoughts,
               &WorldOptions::behavior_bytes};

}  // namespace mien::detail
