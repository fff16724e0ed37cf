#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/world/core.hpp"

// Feelings outlive a character, so how texts name it stays for as long as anything holds its id.
// Only a catalog with relationships or thoughts has room for that.

namespace mien::detail {

/// How a removed character is spoken of. Each part may be missing.
struct Naming {
  /// The catalog's character.
  Link model;
  /// These three were given at spawn. The forms are a JSON object.
  std::optional<Gender> gender;
  std::string_view subject;
  std::string_view forms;
};

/// It counts only while Names::has_departed() says so.
struct DepartedRecord {
  /// The name of one that `awaits_holder` is held until stop_awaiting_holders().
  enum Listing : std::uint8_t { unlisted, listed, awaits_holder };

  Link earlier;
  Link later;
  Link model;
  std::uint16_t subject_size;
  /// 0, or 1 more than a Gender.
  std::uint8_t gender;
  Listing listing;
};

struct DepartedStorage {
  /// For each name. They are listed in the order of leaving, which a save keeps.
  Region<DepartedRecord> records;
  Link first;
  Link last;
  Region<char> subjects;
  TextArena forms;
  bool has_room;
  bool any_awaits_holder;
};

/// Null in a world that keeps none.
[[nodiscard]] inline DepartedStorage* departed_storage(const World& world) {
  if (!core(world).runs(LayerId::departed)) return nullptr;
  auto& storage = layer_memory<DepartedStorage>(world, LayerId::departed);
  return storage.has_room ? &storage : nullptr;
}

/// Calls `visit` with each one's id, in the order of leaving.
void each_departed(const World& world, const auto& visit) {
  const DepartedStorage* storage = departed_storage(world);
  for (Link id = storage != nullptr ? storage->first : Link(); id;
       id = storage->records[id.index()].later) {
    if (core(world).names.has_departed(id)) visit(id);
  }
}

/// Needs an id that has departed.
[[nodiscard]] Naming naming_of_departed(const World& world, Link id);

/// Needs a world that keeps them. It leaves out a subject or forms that there is no room for.
void note_departure(World& world, Link id, const Naming& naming);

/// Objects are not saved, so an id that only an `owner` holds has no holder after a load. The load
/// holds it in the object's place until the next round, by when the game has put that back.
void stop_awaiting_holders(World& world);

extern const Layer departed_layer;

}  // namespace mien::detail
