#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mien/events.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/world/core.hpp"

// What a save holds that the catalog has no place for. It is kept as it was written, in one JSON
// object for each owner, whose keys begin with the SaveKey::kept_letter of where they came from.

namespace mien::detail {

/// Collects the names that a `restored` event gives.
class KeptNames {
 public:
  void add(const Json& key);
  [[nodiscard]] Restored restored() const { return {count_, {letters_.data(), size_}}; }

 private:
  std::array<char, max_notice_size> letters_{};
  std::size_t size_ = 0;
  std::uint32_t count_ = 0;
  bool full_ = false;
};

/// Writes one owner's object; with no buffer, it measures it.
class KeptWriter {
 public:
  explicit KeptWriter(std::span<char> buffer = {}, KeptNames* names = nullptr)
      : out_(buffer), names_(names) {}

  void add(const SaveKey& key, const JsonMember& member);
  /// The members of the save's own object that are not Mien's.
  void add_other_keys(const Save& save);
  /// Returns the size, which is 0 if nothing was added.
  std::size_t finish();

 private:
  Writer out_;
  KeptNames* names_;
};

/// The object of a character, or of `the_world`.
[[nodiscard]] inline Json kept_of(const World& world, std::uint32_t owner) {
  return Json(core(world).kept.text(core(world).kept_place(owner)));
}

/// Within `spawnedAs`: the forms of the subject that the game gave.
inline constexpr std::string_view forms_key = "forms";

/// What a living character was saved as, if the catalog lacks its kind or one of its traits.
/// Otherwise it has only the forms of its name, or is absent.
[[nodiscard]] inline Json kept_spawning(const Core& core, std::uint32_t character) {
  return Json(core.kept.text(core.spawning_place(character)));
}

/// Writes a member of an owner's object back as it was, if it came from under this key.
void write_if_in(const SaveKey& key, const JsonMember& kept, Writer& out);

/// The same for all of an owner's members, into the object that `out` has open.
void write_kept(const World& world, std::uint32_t owner, const SaveKey& key, Writer& out);

}  // namespace mien::detail
