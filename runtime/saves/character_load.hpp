#pragma once

#include <cstdint>

#include "runtime/behavior/saving.hpp"
#include "runtime/facts/saving.hpp"
#include "runtime/presence/saving.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/state/saving.hpp"

namespace mien::detail {

/// How much of a world's capacity something takes.
struct Room {
  std::uint64_t characters = 0;
  std::uint64_t profiles = 0;
  std::uint64_t pairs = 0;
  std::uint64_t rates = 0;
  std::uint64_t kept_bytes = 0;
  std::uint64_t messages = 0;

  Room& operator+=(const Room& more);
};

/// Fails unless `needed` fits once `freed` is given back. Messages have all of their room.
Status check_room(const World& world, const Room& needed, const Room& freed,
                  const FaultReport& fault = {});

/// One character's save, which has been checked, read against a catalog. Everything that could
/// fail can be asked first, so that a load is all or nothing.
class CharacterLoad {
 public:
  /// For a character that is what the save says it was spawned as.
  CharacterLoad(const Catalog& catalog, const Save& save, Purpose purpose);
  /// For a living one, as it is.
  CharacterLoad(const World& world, std::uint32_t character, const Save& save, Purpose purpose);

  [[nodiscard]] const SpawnedAs& spawned_as() const { return spawned_as_; }

  /// What apply() takes, and what spawning takes beside a slot.
  [[nodiscard]] Room room() const;
  [[nodiscard]] Room room_to_spawn() const;

  /// Its subject, the targets of its pairs, and the names that its facts and scripts will hold.
  void list_names(HeldNames& names) const;

  /// Needs room(), and its names to be among the world's names. rearm() must follow.
  void apply(World& world, std::uint32_t character, KeptNames& names) const;

 private:
  [[nodiscard]] AxesLoad axes() const { return {catalog_, model_, save_, purpose_}; }
  [[nodiscard]] FactsLoad facts() const { return {catalog_, save_}; }
  [[nodiscard]] BehaviorLoad behavior() const { return {catalog_, model_, save_}; }
  [[nodiscard]] PresenceLoad presence() const { return {catalog_, model_, save_, purpose_}; }

  /// `kept_bytes` is the size of the text.
  Room keep_the_rest(KeptWriter kept) const;

  const Catalog& catalog_;
  const Save& save_;
  Purpose purpose_;
  SpawnedAs spawned_as_;
  Link model_;
  bool is_of_unknown_kind_;
};

}  // namespace mien::detail
