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

/// Enough of a key's name to tell it from the other keys of a save.
[[nodiscard]] constexpr std::uint32_t sample_of_key(std::string_view name) {
  if (name.empty()) return 0;
  auto sample = static_cast<std::uint32_t>(name.size());
  for (const char letter : {name.front(), name[name.size() / 2], name.back()})
    sample = sample << 8U | static_cast<std::uint8_t>(letter);
  return sample;
}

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
  std::uint32_t sample = sample_of_key(name);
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

[[nodiscard]] inline bool read_flag(Json value) {
  return value.text().size() == 4 && value.text()[0] == 't';
}

[[nodiscard]] inline bool read_flag(const JsonObject& owner, JsonPiece key) {
  return read_flag(owner[key]);
}

/// A length of time, or `otherwise` for anything else.
[[nodiscard]] inline Time read_length(Json value, Time otherwise) {
  const std::int64_t microseconds = value.integer_or(-1);
  return microseconds >= 0 ? Time(microseconds) : otherwise;
}

/// Clamped, and 0 for anything but a whole number.
[[nodiscard]] inline std::uint32_t read_count(Json value, std::uint32_t most) {
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(value.integer_or(0), 0, most));
}

/// 0 for a word that is not among them.
[[nodiscard]] std::size_t place_of_word(Json value, std::span<const std::string_view> words);

/// An enumerator by its place among `words`.
template <class Enum>
[[nodiscard]] Enum read_word(Json value, std::span<const std::string_view> words) {
  return static_cast<Enum>(place_of_word(value, words));
}

/// All the keys of one kind of save, in a hash table in which no two collide.
struct SaveKeyList {
  static constexpr std::size_t max_keys = 24;

  SaveOf of;
  std::uint8_t size = 0;
  std::uint32_t multiplier = 1;
  std::array<std::uint8_t, 128> places{};
  std::array<const SaveKey*, max_keys> keys{};

  [[nodiscard]] constexpr std::size_t bucket_of(std::uint32_t sample) const {
    return sample * multiplier >> 25U;
  }
  /// Tries multipliers until one fits.
  constexpr void fill_buckets() {
    for (std::uint8_t place = 0; place < size;) {
      std::uint8_t& bucket = places[bucket_of(keys[place]->sample)];
      const bool is_taken =
          bucket < place && bucket_of(keys[bucket]->sample) == bucket_of(keys[place]->sample);
      bucket = place;
      place = is_taken ? 0 : place + 1;
      if (is_taken) multiplier += 0x9E37'79B8;
    }
  }
};

/// The object of a character's save or a world's. Finding a key means skipping all that comes
/// before it, so they are all found at once.
class Save {
 public:
  /// Only for a Result that has none.
  Save() = default;
  /// `object` may run on past its end, as from Json::Iterator::start_next().
  Save(const Json& object, const SaveKeyList& list, const JsonEnds* ends = nullptr);

  /// The last member with this key, or an absent value.
  [[nodiscard]] Json operator[](const SaveKey& key) const {
    const std::size_t place = list_->places[list_->bucket_of(key.sample)];
    return (present_ >> place & 1U) != 0 && list_->keys[place] == &key ? part_at(place) : Json();
  }
  [[nodiscard]] const Json& object() const { return object_; }
  [[nodiscard]] SaveOf of() const { return list_->of; }
  [[nodiscard]] bool is_of_world() const { return of() == SaveOf::world; }
  /// A bit for each that it has, by its place in the list.
  [[nodiscard]] std::uint32_t known_keys() const { return present_ & ~(1U << other_place); }
  [[nodiscard]] bool has_other_keys() const { return present_ != known_keys(); }
  [[nodiscard]] bool is_other(const JsonMember& member) const {
    return place_of(member) == other_place;
  }

  /// Checks the version, and the types under each key. Fails with `damaged` or `newer`.
  Status check(const FaultReport& fault) const;
  /// Reports a fault at the key's value or, if it is missing, at the object.
  Status refuse(Status status, const SaveKey& key, const FaultReport& fault) const;

 private:
  static constexpr std::size_t other_place = SaveKeyList::max_keys;

  [[nodiscard]] std::size_t place_of(const JsonMember& member) const;

  [[nodiscard]] Json part_at(std::size_t place) const {
    return object_.part({parts_[place].letters, parts_[place].size});
  }

  struct Part {
    const char* letters;
    std::size_t size;
  };

  Json object_;
  const SaveKeyList* list_ = nullptr;
  /// One for each key, and one for all other keys. Only those with a bit in `present_` are set.
  std::array<Part, other_place + 1> parts_;
  std::uint32_t present_ = 0;
};

/// For the value of a fact or a parameter.
void write_saved_value(const Value& value, Writer& out);
[[nodiscard]] std::optional<Value> read_saved_value(const Json& json, JsonStringRoom& room);

}  // namespace mien::detail
