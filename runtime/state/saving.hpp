#pragma once

#include <array>
#include <cstdint>

#include "runtime/save_format/saving.hpp"

namespace mien::detail {

inline constexpr SaveKey values_key{"values", SaveKey::Members::numbers, 'v'};
inline constexpr SaveKey bands_key{"bands", SaveKey::Members::strings_or_nulls, 'b', false};
/// The relationships that only thoughts have called for, and that go with the last of them.
inline constexpr SaveKey unwritten_key{"unwritten", SaveKey::Members::anything};
inline constexpr auto state_keys = std::array{&values_key, &bands_key, &unwritten_key};

/// Only a world's save and a reload have these.
inline constexpr SaveKey live_values_key{"liveValues", SaveKey::Members::numbers, 'V'};
inline constexpr SaveKey live_bands_key{"liveBands", SaveKey::Members::anything, 'B', false};
inline constexpr SaveKey live_rates_key{"liveRates", SaveKey::Members::numbers};
inline constexpr SaveKey drift_key{"liveDrift", SaveKey::Members::anything};
inline constexpr auto live_state_keys =
    std::array{&live_values_key, &live_bands_key, &live_rates_key, &drift_key};

void write_state(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
void write_live_state(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
[[nodiscard]] bool has_written_values(const World& world, std::uint32_t character);
void count_needed_by_state(const Load& load, KeptWriter& kept, Room& needed);
void count_freed_by_state(const World& world, std::uint32_t character, Purpose purpose,
                          bool is_removed, Room& freed);
void count_unused_by_state(const World& world, Room& unused);
void list_names_of_state(const Load& load, HeldNames& names);
void apply_state(const Load& load, World& world, std::uint32_t character);
void apply_drift(const Load& load, World& world, std::uint32_t character);
/// Schedules a character that was loaded while Core::is_respawning.
void find_crossings(World& world, std::uint32_t character);
void reorder_state(World& world, std::uint32_t character);

/// It loads the live values and rates too, since behavior's row reads them.
inline constexpr Saving state_saving{
    .layers = layer_bits({LayerId::state}),
    .keys = state_keys,
    .write = write_state,
    .has_earned = has_written_values,
    .count_needed = count_needed_by_state,
    .count_freed = count_freed_by_state,
    .count_unused = count_unused_by_state,
    .list_names = list_names_of_state,
    .apply = apply_state,
    .reorder = reorder_state,
};

/// It comes after behavior's row, which chooses the rates at which values drift.
inline constexpr Saving live_state_saving{
    .keys = live_state_keys,
    .write = write_live_state,
    .apply = apply_drift,
};

/// These two are the axes' share of `scales_key`.
void write_axis_scales(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
[[nodiscard]] bool takes_axis(const Load& load, const Json& key);

}  // namespace mien::detail
