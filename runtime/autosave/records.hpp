#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/autosave/owner.hpp"
#include "runtime/autosave/save_slots.hpp"

// An Autosave's memory. A save is dirty when it hashes to something else than it last did, which
// counts drift, and needs no help from the other layers.

namespace mien::detail {

/// What is known of one id's save in the store. A hash of 0 stands for none.
struct Stored {
  /// Of the text that was last read or written, which may be replaced without a copy.
  std::uint64_t hash;
  /// Of the text of a write that failed, and that may have been made all the same.
  std::uint64_t sent;
  /// Of the owner's own save, when that and the store last agreed.
  std::uint64_t agreed;
  /// Of the text under a former id, which is removed once today's id has a save.
  std::uint64_t former;
  bool is_read;
  /// The state in the game prevails over a save that turns up. Otherwise that save is loaded.
  bool game_wins;
  /// The save could not be loaded at once, so the character may have been played for long without
  /// it.
  bool is_late;
  bool is_overwritten;
};

/// An id and a text. Only a copy may share its id with another record.
struct Record {
  enum class Role : std::uint8_t {
    free,
    /// The text is the save that it was loaded from, to go back to if its timeline is abandoned.
    living,
    /// These two wait to be written. A save with no text is one to remove.
    save,
    copy,
  };

  Stored stored;
  std::uint64_t id_hash;
  std::uint32_t id_size;
  std::uint32_t generation;
  Link next;
  Role role;
  /// The text holds something that the store may lack, and is worth a copy.
  bool has_earned;
  /// There was no room for a living one's text.
  bool lacks_text;
  /// Its character is among the world's removals.
  bool has_left;
  /// Writing it has failed, and is tried again in the next round.
  bool has_failed;

  [[nodiscard]] bool waits() const { return role > Role::living; }
};

struct AutosaveState {
  SaveSlots slots;
  Time debounce;
  std::optional<Time> last_round;
  /// The next slot in the round that is under way. The world comes after the last.
  std::optional<std::uint32_t> round;
  /// Waiting records and the round take turns.
  bool is_turn_of_round;

  /// Core::spawns and the room for characters, when each owner last had its record.
  std::optional<std::pair<std::uint32_t, std::uint32_t>> characters_seen;
  /// The game has loaded the world or restored it, and the records are yet to follow.
  bool is_new_timeline;
  /// A removed character's last state could not be kept, and the game is yet to be told.
  bool has_lost;

  std::uint32_t slot_count;
  Region<Link> living;
  Link of_world;
  Pool<Record> records;
  std::uint32_t waiting;
  TextArena texts;

  /// The first failure of the current call.
  AutosaveFault fault;
  std::span<char> fault_room;

  [[nodiscard]] bool has_store() const { return slots.store.get != nullptr; }
  [[nodiscard]] Link& record_of(std::uint32_t owner) {
    return owner == the_world ? of_world : living[owner];
  }
  [[nodiscard]] std::string_view id(Link record) const {
    return {texts.text(record.index()).data(), records[record].id_size};
  }
  [[nodiscard]] std::string_view text(Link record) const {
    std::string_view both = texts.text(record.index());
    both.remove_prefix(records[record].id_size);
    return both;
  }

  /// Nothing if there is no room. `id` and `text` do not lie among `texts`.
  Link add(Record::Role role, std::string_view id, std::string_view text);
  /// Room for a text to be filled in, or nothing, and no change, if there is none.
  std::optional<std::span<char>> make_text(Link record, std::string_view id, std::size_t size);
  bool set_text(Link record, std::string_view id, std::string_view text);
  void set_role(Link record, Record::Role role);
  /// The record with this id that is not a copy.
  [[nodiscard]] Link find(std::string_view wanted) const;

  /// Each returns the status.
  Status fail(Status status, std::string_view id, const SaveFault& why = {});
  Status fail_too_large(std::string_view id, std::size_t size);
};

}  // namespace mien::detail
