#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/autosave.hpp"
#include "mien/store.hpp"

namespace mien::detail {

/// The most that a key adds to an id.
inline constexpr std::size_t max_key_prefix = 16;

/// A store, as numbered texts for each id. Number 0 is the save, under `save.ID`, and the copies
/// are under `copy1.ID` and so on. The empty id has `world`, `world.copy1` and so on.
struct SaveSlots {
  Store store;
  std::span<char> key_room;
  /// Texts are read into it, so each is valid until the next call.
  std::span<char> text_room;
  /// Of the last text that was read, even if it did not fit.
  std::size_t size_read = 0;
  /// Calls of set() and remove(), failed ones too.
  std::uint64_t writes = 0;

  Result<std::string_view> get(std::string_view id, std::uint32_t number);
  Status set(std::string_view id, std::uint32_t number, std::string_view text);
  Status remove(std::string_view id, std::uint32_t number);

  /// The first number that has no copy, or 0 if a copy with this hash is there already.
  Result<std::uint32_t> number_for_copy(std::string_view id, std::uint64_t hash);
  /// Writes it, and reads it back.
  Status set_copy(std::string_view id, std::uint32_t number, std::string_view text);
};

/// Never 0.
[[nodiscard]] std::uint64_t hash_of_text(std::string_view text);

}  // namespace mien::detail
