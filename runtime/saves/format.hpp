#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mien/status.hpp"
#include "runtime/json/reader.hpp"

// The shape of a save, which docs/saves.md describes. Nothing here depends on a catalog.

namespace mien::detail {

inline constexpr std::int64_t save_version = 1;
inline constexpr std::size_t max_save_size = std::size_t{1} << 30U;
/// Of a character's save. A world's holds those two levels down.
inline constexpr std::uint32_t max_save_depth = 32;

namespace save_keys {
inline constexpr std::string_view version = "schemaVersion";
inline constexpr std::string_view values = "values";
inline constexpr std::string_view bands = "bands";
inline constexpr std::string_view facts = "facts";
inline constexpr std::string_view since = "since";
inline constexpr std::string_view states = "states";
inline constexpr std::string_view rules = "rules";
inline constexpr std::string_view scripts = "scripts";
inline constexpr std::string_view goals = "goals";
inline constexpr std::string_view picks = "picks";
/// Only in a world's save.
inline constexpr std::string_view spawned_as = "spawnedAs";
inline constexpr std::string_view time = "time";
inline constexpr std::string_view start = "start";
inline constexpr std::string_view characters = "characters";
/// Only in the text that carries a character through a reload: what is not saved.
inline constexpr std::string_view live_values = "liveValues";
inline constexpr std::string_view live_bands = "liveBands";
inline constexpr std::string_view live_rates = "liveRates";
}  // namespace save_keys

/// False for a key that a later release or the game itself has added, which is kept.
[[nodiscard]] bool is_character_key(const Json& key);
[[nodiscard]] bool is_world_key(const Json& key);

/// These check syntax, version and types, and fail with `damaged`, `newer` or `too_long`.
Result<Json> read_character_save(std::string_view text);
Result<Json> read_world_save(std::string_view text);

}  // namespace mien::detail
