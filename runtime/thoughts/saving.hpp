#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

/// A list of copies for each `thought` or `thought/target`, the oldest first.
inline constexpr SaveKey thoughts_key{"liveThoughts", SaveKey::Members::anything, 'H'};
inline constexpr auto thoughts_keys = std::array{&thoughts_key};

void write_thoughts(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
[[nodiscard]] bool has_remembered(const World& world, std::uint32_t character);
void count_needed_by_thoughts(const Load& load, KeptWriter& kept, Room& needed);
void list_names_of_thoughts(const Load& load, HeldNames& names);
void apply_thoughts(const Load& load, World& world, std::uint32_t character);
void reorder_thoughts(World& world, std::uint32_t character);
void add_pairs_of_thoughts(const Load& load, World& world, std::uint32_t character);

/// It comes before the state's row, which gives each value its band with what thoughts add.
inline constexpr Saving thoughts_saving{
    .layers = layer_bits({LayerId::thoughts}),
    .keys = thoughts_keys,
    .write = write_thoughts,
    .has_earned = has_remembered,
    .count_needed = count_needed_by_thoughts,
    .list_names = list_names_of_thoughts,
    .apply = apply_thoughts,
    .reorder = reorder_thoughts,
};

/// It comes after the state's row, for the relationships that the save leaves out.
inline constexpr Saving thought_pairs_saving{.apply = add_pairs_of_thoughts};

}  // namespace mien::detail
