#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

inline constexpr SaveKey facts_key{"facts", SaveKey::Members::anything, 'f'};
inline constexpr SaveKey since_key{"since", SaveKey::Members::counts, 's', false};
inline constexpr auto facts_keys = std::array{&facts_key, &since_key, &scales_key};

void write_facts(const World& world, std::uint32_t owner, Purpose purpose, Writer& out);
[[nodiscard]] bool has_changed_facts(const World& world, std::uint32_t owner);
void keep_unknown_facts(const Load& load, KeptWriter& kept, Room& needed);
void count_freed_by_facts(const World& world, std::uint32_t character, Purpose purpose,
                          bool is_removed, Room& freed);
void count_unused_by_facts(const World& world, Room& unused);
void list_names_of_facts(const Load& load, HeldNames& names);
void apply_facts(const Load& load, World& world, std::uint32_t owner);

inline constexpr Saving facts_saving{
    .layers = layer_bits({LayerId::facts}),
    .of = SaveOf::either,
    .keys = facts_keys,
    .write = write_facts,
    .has_earned = has_changed_facts,
    .count_needed = keep_unknown_facts,
    .count_freed = count_freed_by_facts,
    .count_unused = count_unused_by_facts,
    .list_names = list_names_of_facts,
    .apply = apply_facts,
};

}  // namespace mien::detail
