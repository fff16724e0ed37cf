#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

/// For each line that has been said: its `order` among them, and what is left of its `cooldown`.
inline constexpr SaveKey lines_key{"liveLines", SaveKey::Members::objects, 'W', false};
inline constexpr auto lines_keys = std::array{&lines_key};

void write_lines(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
bool has_spent_a_line(const World& world, std::uint32_t character);
void count_needed_by_lines(const Load& load, KeptWriter& kept, Room& needed);
void apply_lines(const Load& load, World& world, std::uint32_t character);

inline constexpr Saving lines_saving{
    .layers = layer_bits({LayerId::lines}),
    .keys = lines_keys,
    .write = write_lines,
    .has_earned = has_spent_a_line,
    .count_needed = count_needed_by_lines,
    .apply = apply_lines,
};

}  // namespace mien::detail
