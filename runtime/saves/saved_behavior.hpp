#pragma once

#include <cstdint>

#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/saves/held_names.hpp"
#include "runtime/saves/kept.hpp"

// The keys `states`, `rules`, `scripts`, `goals` and `picks` of a character's save.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_behavior(const World& world, std::uint32_t character, Writer& out);

/// Those of a save that has been checked, read against one of a catalog's characters.
class BehaviorLoad {
 public:
  BehaviorLoad(const Catalog& catalog, Link model, const Save& save)
      : catalog_(catalog), model_(model), save_(save) {}

  /// Each target and text among the arguments of its scripts and goals, and its partner.
  void list_names(HeldNames& names) const;

  /// What the character has no machine, state, rule, script or goal for.
  void keep_the_rest(KeptWriter& kept) const;

  /// What the save lacks starts anew. Needs its names to be among the world's.
  void apply(World& world, std::uint32_t character) const;

 private:
  [[nodiscard]] std::uint32_t slot_of(Section section, const JsonMember& member) const;

  const Catalog& catalog_;
  Link model_;
  const Save& save_;
};

/// The last step of a load, once facts and places are all as they will be.
void rearm(World& world, std::uint32_t character);

/// What a reload keeps and a save does not: the action that is to be cancelled, and the objects
/// that the character passes over.
void carry_behavior(const World& old, World& next, std::uint32_t character);

/// A world with no behavior has no round in which to cancel the old one's actions, so this queues
/// their ends at once. `events_full` if they do not all fit.
Status cancel_orphaned_actions(const World& old, World& next);

/// Whether anything has been sent and not yet heard.
[[nodiscard]] bool has_unheard_messages(const World& world);

}  // namespace mien::detail
