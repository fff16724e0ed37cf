#pragma once

#include <cstdint>

#include "runtime/saves/spawned_as.hpp"

// The text of one owner, which is a character or the world without its characters: writing it,
// checking it and loading it, by way of the table of saving.

namespace mien::detail {

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out);

/// Opens the object of a world's save, and writes the version and the clock.
Writer& write_clock(const World& world, Writer& out);
/// Adds the layers' keys to it. What is under way is left out for Purpose::character_save.
Writer& write_world_part(const World& world, Purpose purpose, Writer& out);

/// For an object that has been checked, or that Mien has just written.
[[nodiscard]] Save save_in(const Json& object, SaveOf of = SaveOf::character,
                           const JsonEnds* ends = nullptr);

/// Checks syntax, version and types, and fails with `damaged`, `newer` or `too_long`.
Result<Save> read_save(std::string_view text, SaveOf of, const FaultReport& fault = {});
/// The same in two parts, for a caller that goes through a world's characters anyway.
Result<Save> read_save_but_characters(std::string_view text, SaveOf of, const FaultReport& fault);
Status check_saved_character(const JsonMember& member, const Save& save, const FaultReport& fault);

/// Adds what one of the catalog's characters takes by being alive, beside a slot.
void count_spawned(const World& world, Link model, Room& room);

/// Adds what a load for this purpose gives back: all that a character has, if it `is_removed`.
void count_freed(const World& world, std::uint32_t owner, Purpose purpose, bool is_removed,
                 Room& freed);

/// Fails unless `needed` fits once `freed` is given back. Messages have all of their room.
Status check_room(const World& world, const Room& needed, const Room& freed,
                  const FaultReport& fault = {});

/// Loads one owner's save. Everything that could fail can be asked first, so that a load is all or
/// nothing.
class Loader {
 public:
  /// For the world, or for a character that is what the save says it was spawned as.
  Loader(const Catalog& catalog, const Save& save, Purpose purpose);
  /// For a living character, as it is.
  Loader(const World& world, std::uint32_t character, const Save& save, Purpose purpose);

  [[nodiscard]] const SpawnedAs& spawned_as() const { return spawned_as_; }
  [[nodiscard]] const Save& save() const { return load_.save; }

  /// Adds what apply() or respawn() takes, beside count_spawned().
  void count_needed(Room& needed) const;
  void list_names(HeldNames& names) const;

  /// Needs that room, and its names to be among the world's. finish_load() must follow.
  /// `may_keep` may be false if count_needed() has found nothing to keep.
  void apply(World& world, std::uint32_t owner, KeptNames& names, bool may_keep = true) const;
  /// The same for a slot that has only its generation and its spawn order, which it spawns first.
  void respawn(World& world, std::uint32_t character, std::string_view id, KeptNames& names,
               bool may_keep = true) const;

 private:
  /// Returns the size of the kept text.
  std::size_t keep_the_rest(KeptWriter kept, Room& needed) const;

  SpawnedAs spawned_as_;
  Load load_;
};

/// import_character(), for the text that write_character() gives for any purpose.
Status load_character(World& world, Character who, std::string_view save, Purpose purpose,
                      SaveFault* fault = nullptr);

/// The last step of a character's load, once all characters and facts are as they will be.
void finish_load(World& world, std::uint32_t character);

}  // namespace mien::detail
