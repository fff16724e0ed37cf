#include "runtime/autosave/work.hpp"

#include <algorithm>

#include "runtime/saves/removals.hpp"

namespace mien::detail {
namespace {

using Role = Record::Role;

/// A snapshot can bring a generation back, for another id or for a time before it was loaded.
bool is_record_of(const AutosaveState& autosave, Link link, std::uint32_t generation,
                  std::string_view id, LoadedBy loader) {
  return link && autosave.records[link].generation == generation && autosave.id(link) == id &&
         (loader != LoadedBy::nobody || !autosave.records[link].stored.is_read);
}

Link record_of_removal(AutosaveState& autosave, const Removal& removal) {
  const Link link =
      removal.who.index < autosave.slot_count ? autosave.living[removal.who.index] : Link();
  return is_record_of(autosave, link, removal.who.generation, removal.id, removal.loaded_by)
             ? link
             : Link();
}

/// After a snapshot has been restored or a world loaded, marks who counts as loaded by the game.
void notice_new_timeline(AutosaveState& autosave, World& world) {
  AutosaveLink& link = Access::autosave(world);
  if (!link.is_restored && core(world).loaded_by != LoadedBy::game) return;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    set_loaded_by(world, who->index, loaded_by(world, who->index));
  }
  set_loaded_by(world, the_world, loaded_by(world, the_world));
  link.is_restored = false;
  autosave.is_new_timeline = true;
  autosave.characters_seen.reset();
}

/// For a character that a load has removed: the store gets back the save that it had before.
void abandon(AutosaveState& autosave, Link link) {
  Record& record = autosave.records[link];
  Stored& stored = record.stored;
  if (!stored.is_overwritten && !record.has_earned) return autosave.set_role(link, Role::free);
  stored.game_wins = record.lacks_text;
  // With nothing to go back to, the save counts as another program's, and is copied aside.
  if (record.lacks_text) stored.hash = stored.sent = 0;
  autosave.set_role(link, Role::save);
}

void let_go_if_gone(AutosaveState& autosave, const World& world, std::uint32_t owner) {
  Link& link = autosave.record_of(owner);
  if (!link || std::exchange(autosave.records[link].has_left, false)) return;
  const bool is_world = owner == the_world;
  const Character who{owner, autosave.records[link].generation};
  if ((is_world || core(world).has(who)) &&
      is_record_of(autosave, link, who.generation, id_of_owner(world, owner),
                   loaded_by(world, owner))) {
    return;
  }
  if (autosave.is_new_timeline) return abandon(autosave, std::exchange(link, {}));
  // It has been removed through a copy of the World that is older than the Autosave.
  autosave.has_lost = true;
  autosave.set_role(std::exchange(link, {}), Role::free);
}

bool is_imported(const AutosaveState& autosave, const Removal& removal) {
  return removal.loaded_by == LoadedBy::game ||
         (removal.loaded_by == LoadedBy::autosave && autosave.is_new_timeline);
}

/// False if there is no room.
bool take_over(AutosaveState& autosave, const Removal& removal) {
  const Link own = record_of_removal(autosave, removal);
  Link link = own ? own : autosave.find(removal.id);
  if (link && !own) {
    if (autosave.records[link].role == Role::living || removal.save.empty()) return true;
    // It came back and left again before it was loaded.
    if (!is_imported(autosave, removal)) {
      return !removal.has_earned || autosave.add(Role::copy, removal.id, removal.save);
    }
  }
  if (!link) link = autosave.add(Role::save, removal.id, removal.save);
  if (!link) return false;

  Record& record = autosave.records[link];
  const bool is_stored = removal.save.empty() || hash_of_text(removal.save) == record.stored.agreed;
  if (!is_stored && !autosave.set_text(link, removal.id, removal.save)) return false;
  record.has_earned = removal.has_earned;
  record.lacks_text = false;
  record.stored.game_wins = record.stored.game_wins || is_imported(autosave, removal);
  autosave.set_role(link, is_stored ? Role::free : Role::save);
  if (own) autosave.living[removal.who.index] = {};
  return true;
}

/// With no store to write to, waiting for room would keep the game from ever removing another.
bool take_over_or_give_up(AutosaveState& autosave, const Removal& removal) {
  if (take_over(autosave, removal)) return true;
  if (autosave.has_store()) return false;
  autosave.has_lost = true;
  if (record_of_removal(autosave, removal)) {
    autosave.set_role(std::exchange(autosave.living[removal.who.index], {}), Role::free);
  }
  return true;
}

/// Loads the save that waits under the owner's id.
Status load_waiting_save(AutosaveState& autosave, World& world, std::uint32_t owner, Link link) {
  const std::string_view text = autosave.text(link);
  const std::span<char> room = autosave.slots.text_room;
  if (text.empty() || loaded_by(world, owner) == LoadedBy::game) return Status::ok;
  if (text.size() > room.size()) return autosave.fail_too_large(autosave.id(link), text.size());
  std::ranges::copy(text, room.begin());
  return load_owner(autosave, world, owner, {room.data(), text.size()}, false);
}

}  // namespace

bool follow_removals(AutosaveState& autosave, World& world) {
  Core& state = core(world);
  notice_new_timeline(autosave, world);
  if (removals_size(state) == 0 &&
      autosave.characters_seen == std::pair(state.spawns, state.characters.room())) {
    return true;
  }
  autosave.characters_seen.reset();
  each_removal(state, [&](const Removal& removal) {
    if (const Link link = record_of_removal(autosave, removal))
      autosave.records[link].has_left = true;
    return true;
  });
  let_go_if_gone(autosave, world, the_world);
  const std::uint32_t slots = std::min(state.options.characters, autosave.slot_count);
  for (std::uint32_t slot = 0; slot < slots; ++slot) let_go_if_gone(autosave, world, slot);
  drop_removals(state, each_removal(state, [&](const Removal& removal) {
                  return take_over_or_give_up(autosave, removal);
                }));
  if (removals_size(state) > 0) return false;
  autosave.is_new_timeline = false;
  // From here on it is the record that remembers the load.
  return state.loaded_by != LoadedBy::game || admit_owner(autosave, world, the_world) == Status::ok;
}

Status admit_owner(AutosaveState& autosave, World& world, std::uint32_t owner) {
  const std::string_view id = id_of_owner(world, owner);
  if (owner != the_world && owner >= autosave.slot_count) {
    return autosave.fail(Status::bad_limits, id);
  }
  Link& own = autosave.record_of(owner);
  if (!own) {
    Link link = autosave.waiting > 0 ? autosave.find(id) : Link();
    const Status status = link ? load_waiting_save(autosave, world, owner, link) : Status::ok;
    if (status != Status::ok) return status;
    if (!link) link = autosave.add(Role::living, id, {});
    if (!link) return autosave.fail(Status::autosave_full, id);
    Record& record = autosave.records[link];
    record.generation = owner == the_world ? 0 : core(world).characters[owner].generation;
    record.stored.agreed = 0;
    autosave.set_role(link, Role::living);
    own = link;
  }
  Stored& stored = autosave.records[own].stored;
  const bool is_games = loaded_by(world, owner) == LoadedBy::game;
  stored.game_wins = stored.game_wins || is_games;
  if (is_games || stored.is_read) set_loaded_by(world, owner, LoadedBy::autosave);
  return Status::ok;
}

}  // namespace mien::detail
