#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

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

/// Whose save a text is, or which saves have a key.
enum class SaveOf : std::uint8_t { character, world, either };

/// A key of a save's own object. Keys are told apart by address, so each is an inline variable.
struct SaveKey {
  /// What each member of the key's object must be for the save not to be `damaged`.
  enum class Members : std::uint8_t {
    /// The value need not even be an object.
    unchecked,
    anything,
    counts,
    numbers,
    strings,
    strings_or_nulls,
    objects,
  };

  std::string_view name;
  Members members = Members::unchecked;
  /// Marks the members that are kept because the catalog has no place for them. 0 if none ever is.
  char kept_letter = 0;
  /// The `restored` event counts and names those members.
  bool is_reported = true;
};

/// The keys that belong to no layer.
inline constexpr SaveKey version_key{"schemaVersion"};
inline constexpr SaveKey time_key{"time"};
inline constexpr SaveKey start_key{"start"};
inline constexpr SaveKey seed_key{"liveSeed"};
inline constexpr SaveKey characters_key{"characters"};
/// The revision of each axis and fact that has been rescaled.
inline constexpr SaveKey scales_key{"liveScales", SaveKey::Members::counts, 'S', false};
/// Stands for every key that a later release or the game itself has added.
inline constexpr SaveKey other_key{.kept_letter = 't'};

/// In the order of Gender.
inline constexpr std::array<std::string_view, 5> gender_words{"other", "feminine", "masculine",
                                                              "neuter", "plural"};

using SaveKeys = std::span<const SaveKey* const>;

/// Writes `"key":{..}`, unless `write_members` has none.
void write_object(JsonPiece key, Writer& out, const auto& write_members) {
  Writer measured;
  write_members(measured);
  if (measured.size() == 0) return;
  write_members(out.key(key).raw("{"));
  out.raw("}");
}

inline void write_flag(JsonPiece key, bool is_set, Writer& out) {
  if (is_set) out.key(key).raw("true");
}

[[nodiscard]] inline bool read_flag(const Json& value) {
  return value.text() == "true";
}

/// A length of time, or `otherwise` for anything else.
[[nodiscard]] inline Time read_length(const Json& value, Time otherwise) {
  const std::int64_t microseconds = value.integer_or(-1);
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
  static constexpr std::size_t max_keys = 24;

  Save() = default;
  /// `keys` are all that a save of this kind can have.
  Save(const Json& object, SaveOf of, SaveKeys keys);

  /// The last member with this key, or an absent value.
  [[nodiscard]] Json operator[](const SaveKey& key) const;
  [[nodiscard]] const Json& object() const { return object_; }
  [[nodiscard]] SaveOf of() const { return of_; }
  [[nodiscard]] bool is_of_world() const { return of_ == SaveOf::world; }
  [[nodiscard]] bool has_other_keys() const { return !parts_[keys_.size()].is(Json::Type::absent); }
  [[nodiscard]] bool is_other(const JsonMember& member) const {
    return place_of(member) == keys_.size();
  }

  /// Checks the version, and the types under each key. Fails with `damaged` or `newer`.
  Status check(const FaultReport& fault) const;
  /// Reports a fault at the key's value or, if it is missing, at the object.
  Status refuse(Status status, const SaveKey& key, const FaultReport& fault) const;

 private:
  [[nodiscard]] std::size_t place_of(const JsonMember& member) const;

  Json object_;
  SaveOf of_ = SaveOf::character;
  SaveKeys keys_;
  /// One for each key, and then the last member that has none of them.
  std::array<Json, max_keys + 1> parts_;
  /// The places of the keys that it has.
  std::array<std::uint8_t, max_keys> present_{};
  std::size_t present_count_ = 0;
};

/// For the value of a fact or a parameter.
void write_saved_value(const Value& value, Writer& out);
[[nodiscard]] std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room);

}  // namespace mien::detail
