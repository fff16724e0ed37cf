#pragma once

#include <cstdint>
#include <initializer_list>

#include "runtime/save_format/format.hpp"
#include "runtime/save_format/held_names.hpp"
#include "runtime/save_format/kept.hpp"

// What a layer provides so that it is saved, loaded and reloaded. The table is in saves/table.hpp.
// It is apart from Layer, so that a game that never saves links none of this.

namespace mien::detail {

/// An amount of each of a world's limited resources.
struct Room {
  std::uint64_t characters = 0;
  std::uint64_t profiles = 0;
  std::uint64_t behavior_bytes = 0;
  std::uint64_t pairs = 0;
  std::uint64_t pair_facts = 0;
  std::uint64_t spendings = 0;
  std::uint64_t rates = 0;
  std::uint64_t kept_bytes = 0;
  std::uint64_t messages = 0;
  /// A message may have several.
  std::uint64_t recipients = 0;
  /// For the one character that needs the most.
  std::uint64_t thoughts = 0;
};

/// A save that has been checked, and what it is read against.
struct Load {
  const Catalog& catalog;
  const Save& save;
  Purpose purpose;
  /// The catalog's character that the owner is, if any.
  Link model;
  /// The owner was spawned as a character that the catalog lacks.
  bool is_of_unknown_kind = false;
  /// The owner is spawned just before `apply`, and the save gives it no other traits and no
  /// thoughts. So a layer need not start it anew.
  bool is_as_spawned = false;
};

constexpr std::uint32_t layer_bits(std::initializer_list<LayerId> ids) {
  std::uint32_t bits = 0;
  for (const LayerId id : ids) bits |= 1U << static_cast<unsigned>(id);
  return bits;
}

/// A row of the table of saving. An owner is a character's index, or `the_world`. Any function may
/// be null. The others are called even in a world that does not run the layer, which must then
/// keep what the save has for it.
struct Saving {
  /// The layers whose memory it saves.
  std::uint32_t layers = 0;
  SaveOf of = SaveOf::character;
  SaveKeys keys;

  /// Adds its keys to the object that `out` has open.
  void (*write)(const World&, std::uint32_t owner, Purpose, Writer& out) = nullptr;
  /// Whether the owner has come by something that Autosave must not lose.
  bool (*has_earned)(const World&, std::uint32_t owner) = nullptr;

  // A load is all or nothing. These four change nothing, and decide whether it will fit. The
  // two that take a Load are called only if the save has one of the row's keys.

  /// Keeps what the catalog has no place for, and adds what the rest needs.
  void (*count_needed)(const Load&, KeptWriter& kept, Room& needed) = nullptr;
  /// Adds what a load gives back of a living character: all it has, if it `is_removed` first.
  void (*count_freed)(const World&, std::uint32_t character, Purpose, bool is_removed,
                      Room& freed) = nullptr;
  void (*count_unused)(const World&, Room& unused) = nullptr;
  /// Every text that `apply` will hold among the world's names.
  void (*list_names)(const Load&, HeldNames& names) = nullptr;

  // Then these run, in this order, and cannot fail.

  /// Before a world's load: drops what is under way. The clock has been set.
  void (*abandon)(World&) = nullptr;
  /// What the save lacks starts anew. Characters come before the world.
  void (*apply)(const Load&, World&, std::uint32_t owner) = nullptr;
  /// A character that a world's save lacks has stayed, with a new spawn order.
  void (*reorder)(World&, std::uint32_t character) = nullptr;
  /// Every character and fact is now as it will be.
  void (*finish)(World&, std::uint32_t character) = nullptr;

  // What a reload keeps although no save holds it.

  /// Comes before `finish`.
  Status (*carry)(const World& old, World& next) = nullptr;
  /// Comes after `finish`, and after the `restored` event.
  Status (*carry_last)(const World& old, World& next) = nullptr;
};

}  // namespace mien::detail
