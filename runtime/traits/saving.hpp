#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

/// `true` for each trait that has been gained since the spawn, and `false` for each that is lost.
inline constexpr SaveKey traits_key{"liveTraits", SaveKey::Members::anything, 'T'};
inline constexpr auto traits_keys = std::array{&traits_key};

void write_traits(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
[[nodiscard]] bool has_changed_traits(const World& world, std::uint32_t character);
void keep_unknown_traits(const Load& load, KeptWriter& kept, Room& needed);
void apply_traits(const Load& load, World& world, std::uint32_t character);

/// It comes before the state's row, which starts values at the baselines that traits give.
inline constexpr Saving traits_saving{
    .keys = traits_keys,
    .write = write_traits,
    .has_earned = has_changed_traits,
    .count_needed = keep_unknown_traits,
    .apply = apply_traits,
};

}  // namespace mien::detail
