#pragma once

#include <cstdint>

#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/held_names.hpp"
#include "runtime/save_format/kept.hpp"

// The keys `states`, `rules`, `scripts`, `goals`, `picks` and `liveAgenda` of a character's save.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_behavior(const World& world, std::uint32_t character, Purpose purpose, Writer& out);

/// Those of a save that has been checked, read against one of a catalog's characters.
class BehaviorLoad {
 public:
  BehaviorLoad(const Catalog& catalog, Link model, const Save& save)
      : catalog_(catalog), model_(model), save_(save) {}

  /// Each target and text among the arguments of its scripts and goals, and its partner.
  void list_names(HeldNames& names) const;

  /// What the character has no machine, state, rule, script or goal for.
  void keep_the_rest(KeptWriter& kept) const;

  /// What the save lacks starts anew, and with no save all is as at spawning. Needs its names to be
  /// among the world's.
  void apply(World& world, std::uint32_t character) const;

 private:
  [[nodiscard]] std::uint32_t slot_of(Section section, const JsonMember& member) const;
  /// Calls `visit` with each entry that has a slot, and that slot.
  void each_entry(Section section, const auto& visit) const;

  const Catalog& catalog_;
  Link model_;
  const Save& save_;
};

/// The last step of a load, once all characters and facts are as they will be.
void rearm(World& world, std::uint32_t character);

}  // namespace mien::detail
