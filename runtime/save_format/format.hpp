#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <optional>
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/fault_report.hpp"

// The shape of a save, which docs/saves.md describes. Nothing here depends on a catalog.

namespace mien::detail {

inline constexpr std::int64_t save_version = 1;
inline constexpr std::size_t max_save_size = std::size_t{1} << 30U;
/// Of a character's save. A world's holds those two levels down.
inline constexpr std::uint32_t max_save_depth = 32;

/// What a text is for. Each holds all that the one before it does.
enum class Purpose : std::uint8_t { character_save, world_save, reload };

/// The keys of a save's own object.
enum class SaveKey : std::uint8_t {
  // Only a world's
  time,
  start,
  characters,
  seed,
  messages,
  round,
  // Either's
  version,
  facts,
  since,
  scales,
  // Only a character's
  values,
  bands,
  states,
  rules,
  scripts,
  goals,
  picks,
  agenda,
  // Only within a world's save
  spawned_as,
  live_values,
  live_bands,
  live_rates,
  drift,
  presence,
  /// One that a later release or the game itself has added, which is kept.
  other,
};

[[nodiscard]] std::string_view name_of(SaveKey key);
Writer& write_key(SaveKey key, Writer& out);

/// Writes `"key":{..}`, unless `write_members` has none.
void write_object(std::string_view key, Writer& out, const auto& write_members) {
  Writer measured;
  write_members(measured);
  if (measured.size() == 0) return;
  write_members(out.key(key).raw("{"));
  out.raw("}");
}

inline void write_flag(std::string_view key, bool is_set, Writer& out) {
  if (is_set) out.key(key).raw("true");
}

[[nodiscard]] inline bool read_flag(const Json& value) {
  return value.text() == "true";
}

/// A length of time, or `otherwise` for anything else.
[[nodiscard]] inline Time read_length(const Json& value, Time otherwise) {
  const std::int64_t microseconds = value.integer().value_or(-1);
  return microseconds >= 0 ? Time(microseconds) : otherwise;
}

/// An enumerator by its place among `words`. The first, for a word that is not among them.
template <class Enum>
[[nodiscard]] Enum read_word(const Json& value, std::span<const std::string_view> words) {
  const auto found = std::ranges::find_if(words, [&](auto word) { return value.equals(word); });
  return static_cast<Enum>(found != words.end() ? found - words.begin() : 0);
}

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
Result<Save> read_save(std::string_view text, Save::Of of = Save::Of::character,
                       const FaultReport& fault = {});

// The value of a fact or a parameter, in a save.

void write_saved_value(const Value& value, Writer& out);
[[nodiscard]] std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room);

}  // namespace mien::detail
