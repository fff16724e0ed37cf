#include "runtime/saves/autosave_follow.hpp"

#include <algorithm>

#include "runtime/saves/autosave_exchange.hpp"
#include "runtime/saves/removals.hpp"

namespace mien::detail {
namespace {

using Role = Record::Role;

/// A snapshot can bring a generation back, for another id or for a time before it was loaded.
bool is_record_of(const Ledger& ledger, Link link, std::uint32_t generation, std::string_view id,
                  LoadedBy loader) {
  return link && ledger.records[link].generation == generation && ledger.id(link) == id &&
         (loader != LoadedBy::nobody || !ledger.records[link].stored.is_read);
}

Link record_of_removal(Ledger& ledger, const Removal& removal) {
  const Link link =
      removal.who.index < ledger.slot_count ? ledger.living[removal.who.index] : Link();
  return is_record_of(ledger, link, removal.who.generation, removal.id, removal.loaded_by) ? link
                                                                                           : Link();
}

/// Writes down what the view says of a restored snapshot.
void notice_new_timeline(Ledger& ledger, World& world) {
  AutosaveLink& link = Access::autosave(world);
  if (!link.is_restored && core(world).loaded_by != LoadedBy::game) return;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    set_loaded_by(world, who->index, loaded_by(world, who->index));
  }
  set_loaded_by(world, the_world, loaded_by(world, the_world));
  link.is_restored = false;
  ledger.is_new_timeline = true;
  ledger.cast_seen.reset();
}

/// The store is to hold again what it held before this character came.
void abandon(Ledger& ledger, Link link) {
  Record& record = ledger.records[link];
  Stored& stored = record.stored;
  if (!stored.is_overwritten && !record.has_earned) return ledger.set_role(link, Role::free);
  stored.game_wins = record.lacks_text;
  // With nothing to go back to, the save counts as another program's, and is copied aside.
  if (record.lacks_text) stored.hash = stored.sent = 0;
  ledger.set_role(link, Role::save);
}

void let_go_if_gone(Ledger& ledger, const World& world, std::uint32_t owner) {
  Link& link = ledger.record_of(owner);
  if (!link || std::exchange(ledger.records[link].has_left, false)) return;
  const bool is_world = owner == the_world;
  const Character who{owner, ledger.records[link].generation};
  if ((is_world || core(world).has(who)) &&
      is_record_of(ledger, link, who.generation, id_of_owner(world, owner),
                   loaded_by(world, owner))) {
    return;
  }
  if (ledger.is_new_timeline) return abandon(ledger, std::exchange(link, {}));
  // It has been removed through a copy of the World that is older than the Autosave.
  ledger.has_lost = true;
  ledger.set_role(std::exchange(link, {}), Role::free);
}

bool is_imported(const Ledger& ledger, const Removal& removal) {
  return removal.loaded_by == LoadedBy::game ||
         (removal.loaded_by == LoadedBy::autosave && ledger.is_new_timeline);
}

/// False if there is no room.
bool take_over(Ledger& ledger, const Removal& removal) {
  const Link own = record_of_removal(ledger, removal);
  Link link = own ? own : ledger.find(removal.id);
  if (link && !own) {
    if (ledger.records[link].role == Role::living || removal.save.empty()) return true;
    // It came back and left again before it was loaded.
    if (!is_imported(ledger, removal)) {
      return !removal.has_earned || ledger.add(Role::copy, removal.id, removal.save);
    }
  }
  if (!link) link = ledger.add(Role::save, removal.id, removal.save);
  if (!link) return false;

  Record& record = ledger.records[link];
  const bool is_stored = removal.save.empty() || hash_of_text(removal.save) == record.stored.agreed;
  if (!is_stored && !ledger.set_text(link, removal.id, removal.save)) return false;
  record.has_earned = removal.has_earned;
  record.lacks_text = false;
  record.stored.game_wins = record.stored.game_wins || is_imported(ledger, removal);
  ledger.set_role(link, is_stored ? Role::free : Role::save);
  if (own) ledger.living[removal.who.index] = {};
  return true;
}

/// With no store to write to, waiting for room would keep the game from ever removing another.
bool take_over_or_give_up(Ledger& ledger, const Removal& removal) {
  if (take_over(ledger, removal)) return true;
  if (ledger.has_store()) return false;
  ledger.has_lost = true;
  if (record_of_removal(ledger, removal)) {
    ledger.set_role(std::exchange(ledger.living[removal.who.index], {}), Role::free);
  }
  return true;
}

/// Loads the save that waits under the owner's id.
Status go_on_from(Ledger& ledger, World& world, std::uint32_t owner, Link link) {
  const std::string_view text = ledger.text(link);
  const std::span<char> room = ledger.slots.text_room;
  if (text.empty() || loaded_by(world, owner) == LoadedBy::game) return Status::ok;
  if (text.size() > room.size()) return ledger.fail_too_large(ledger.id(link), text.size());
  std::ranges::copy(text, room.begin());
  return load_owner(ledger, world, owner, {room.data(), text.size()}, false);
}

}  // namespace

bool follow_removals(Ledger& ledger, World& world) {
  Core& state = core(world);
  notice_new_timeline(ledger, world);
  if (removals_size(state) == 0 &&
      ledger.cast_seen == std::pair(state.spawns, state.characters.room())) {
    return true;
  }
  ledger.cast_seen.reset();
  each_removal(state, [&](const Removal& removal) {
    if (const Link link = record_of_removal(ledger, removal)) ledger.records[link].has_left = true;
    return true;
  });
  let_go_if_gone(ledger, world, the_world);
  const std::uint32_t slots = std::min(state.options.characters, ledger.slot_count);
  for (std::uint32_t slot = 0; slot < slots; ++slot) let_go_if_gone(ledger, world, slot);
  drop_removals(state, each_removal(state, [&](const Removal& removal) {
                  return take_over_or_give_up(ledger, removal);
                }));
  if (removals_size(state) > 0) return false;
  ledger.is_new_timeline = false;
  // From here on it is the record that remembers the load.
  return state.loaded_by != LoadedBy::game || admit_owner(ledger, world, the_world) == Status::ok;
}

Status admit_owner(Ledger& ledger, World& world, std::uint32_t owner) {
  const std::string_view id = id_of_owner(world, owner);
  if (owner != the_world && owner >= ledger.slot_count) {
    return ledger.fail(Status::bad_limits, id);
  }
  Link& own = ledger.record_of(owner);
  if (!own) {
    Link link = ledger.waiting > 0 ? ledger.find(id) : Link();
    const Status status = link ? go_on_from(ledger, world, owner, link) : Status::ok;
    if (status != Status::ok) return status;
    if (!link) link = ledger.add(Role::living, id, {});
    if (!link) return ledger.fail(Status::autosave_full, id);
    Record& record = ledger.records[link];
    record.generation = owner == the_world ? 0 : core(world).characters[owner].generation;
    record.stored.agreed = 0;
    ledger.set_role(link, Role::living);
    own = link;
  }
  Stored& stored = ledger.records[own].stored;
  const bool is_games = loaded_by(world, owner) == LoadedBy::game;
  stored.game_wins = stored.game_wins || is_games;
  if (is_games || stored.is_read) set_loaded_by(world, owner, LoadedBy::autosave);
  return Status::ok;
}

}  // namespace mien::detail
