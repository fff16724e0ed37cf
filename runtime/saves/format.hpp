#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "mien/status.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"

// The shape of a save, which docs/saves.md describes. Nothing here depends on a catalog.

namespace mien::detail {

inline constexpr std::int64_t save_version = 1;
inline constexpr std::size_t max_save_size = std::size_t{1} << 30U;
/// Of a character's save. A world's holds those two levels down.
inline constexpr std::uint32_t max_save_depth = 32;

/// The keys of a save's own object.
enum class SaveKey : std::uint8_t {
  // Only a world's
  time,
  start,
  characters,
  // Either's
  version,
  facts,
  since,
  // Only a character's
  values,
  bands,
  states,
  rules,
  scripts,
  goals,
  picks,
  /// Only within a world's save.
  spawned_as,
  // Only in the text that carries a character through a reload: what is not saved
  live_values,
  live_bands,
  live_rates,
  /// One that a later release or the game itself has added, which is kept.
  other,
};

[[nodiscard]] std::string_view name_of(SaveKey key);
Writer& write_key(SaveKey key, Writer& out);

/// The object of a character's save or a world's. Finding a key means skipping all that comes
/// before it, so they are all found at once.
class Save {
 public:
  enum class Of : std::uint8_t { character, world };

  Save() = default;
  explicit Save(const Json& object, Of of = Of::character);

  /// The last member with this key, or an absent value.
  [[nodiscard]] const Json& operator[](SaveKey key) const {
    return parts_[static_cast<std::size_t>(key)];
  }
  [[nodiscard]] const Json& object() const { return object_; }
  [[nodiscard]] bool is_of_world() const { return of_ == Of::world; }
  [[nodiscard]] SaveKey key_of(const JsonMember& member) const;

 private:
  Json object_;
  Of of_ = Of::character;
  std::array<Json, static_cast<std::size_t>(SaveKey::other) + 1> parts_;
};

/// Checks syntax, version and types, and fails with `damaged`, `newer` or `too_long`.
Result<Save> read_save(std::string_view text, Save::Of of = Save::Of::character);

}  // namespace mien::detail
