#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

/// For each `axis` or `axis/target`, how long its budget takes to be full again, `down` and `up`.
inline constexpr SaveKey budgets_key{"liveBudgets", SaveKey::Members::objects, 'U', false};
inline constexpr auto budgets_keys = std::array{&budgets_key};

void write_budgets(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
void count_needed_by_budgets(const Load& load, KeptWriter& kept, Room& needed);
void count_freed_by_budgets(const World& world, std::uint32_t character, Purpose purpose,
                            bool is_removed, Room& freed);
void count_unused_by_budgets(const World& world, Room& unused);
void list_names_of_budgets(const Load& load, HeldNames& names);
void apply_budgets(const Load& load, World& world, std::uint32_t character);

inline constexpr Saving budgets_saving{
    .layers = layer_bits({LayerId::budgets}),
    .keys = budgets_keys,
    .write = write_budgets,
    .count_needed = count_needed_by_budgets,
    .count_freed = count_freed_by_budgets,
    .count_unused = count_unused_by_budgets,
    .list_names = list_names_of_budgets,
    .apply = apply_budgets,
};

}  // namespace mien::detail
