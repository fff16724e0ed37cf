#include "runtime/autosave/work.hpp"

#include <utility>

#include "runtime/catalog/former_names.hpp"

namespace mien::detail {
namespace {

/// What the store holds for an id.
struct Found {
  std::string_view text;
  /// 0 if there is none.
  std::uint64_t hash = 0;
  bool is_sound = false;
  bool is_under_former_id = false;

  /// Autosave has neither loaded it nor written it.
  [[nodiscard]] bool is_foreign(const Stored& stored) const {
    if (is_under_former_id) return hash != stored.former;
    return hash != 0 && hash != stored.hash && hash != stored.sent;
  }
  /// Whether this save is loaded in place of the game's state.
  [[nodiscard]] bool prevails(const Stored& stored) const {
    return is_sound && is_foreign(stored) && !stored.game_wins;
  }
};

Result<Found> find_under(AutosaveState& autosave, std::string_view id) {
  const auto text = autosave.slots.get(id, 0);
  if (text.status() == Status::not_stored) return Found();
  if (text.status() == Status::buffer_too_small) {
    return autosave.fail_too_large(id, autosave.slots.size_read);
  }
  const Status status = text ? check_stored(id, *text) : text.status();
  if (status != Status::ok && status != Status::damaged) return autosave.fail(status, id);
  return Found{*text, hash_of_text(*text), status == Status::ok};
}

/// Calls `visit` with each former id that nobody alive has, for as long as it gives true.
void each_former_id(const World& world, std::string_view id, const auto& visit) {
  for (std::uint32_t place = 0;; ++place) {
    const std::string_view former = former_id(world.catalog(), id, place);
    if (former.empty() || (!find_character(world, former) && !visit(former))) return;
  }
}

Result<Found> find_save(AutosaveState& autosave, const World& world, std::string_view id) {
  Result<Found> found = find_under(autosave, id);
  if (!found || found->hash != 0) return found;
  each_former_id(world, id, [&](std::string_view former) {
    // The store is about to change under that id.
    found = autosave.waiting > 0 && autosave.find(former) ? Status::autosave_full
                                                          : find_under(autosave, former);
    if (found && !found->is_sound) found = Found();
    if (found && found->is_sound) found->is_under_former_id = true;
    return found && !found->is_sound;
  });
  if (!found) return autosave.fail(found.status(), id);
  return found;
}

/// Notes the save as known, so that it may be replaced without being copied aside.
void accept(Stored& stored, const Found& found) {
  (found.is_under_former_id ? stored.former : stored.hash) = found.hash;
}

/// A sound save that is found by the first read may be replaced, since a game that loads a world
/// expects the store to follow. One that turns up later is another program's, and is copied aside.
void note_reading(Stored& stored, const Found& found) {
  if (!found.is_foreign(stored) || (found.is_sound && !stored.is_read)) accept(stored, found);
  stored.is_read = true;
}

/// Keeps the stored text, to be written back if the game loads an earlier world. It leaves half of
/// the room for texts that wait to be written.
void keep_stored_text(AutosaveState& autosave, Link link, std::string_view id,
                      std::string_view text) {
  Record& record = autosave.records[link];
  record.has_earned = false;
  record.lacks_text =
      !text.empty() && autosave.texts.room() < autosave.texts.capacity() / 2 + text.size();
  autosave.set_text(link, id, record.lacks_text ? "" : text);
}

/// After a load the result is empty, since the text is gone.
Result<Found> read_and_load(AutosaveState& autosave, World& world, std::uint32_t owner) {
  const std::string_view id = id_of_owner(world, owner);
  const Link link = autosave.record_of(owner);
  Stored& stored = autosave.records[link].stored;
  const Result<Found> found = find_save(autosave, world, id);
  if (!found) {
    stored.is_late = stored.is_late || found.status() != Status::autosave_full;
    return found;
  }
  const bool prevails = found->prevails(stored);
  if (prevails || (!stored.is_read && !autosave.records[link].has_earned)) {
    keep_stored_text(autosave, link, id, found->is_sound ? found->text : "");
  }
  if (prevails) {
    const Status status = load_owner(autosave, world, owner, found->text, stored.is_late);
    if (status != Status::ok) return status;
    // The world's clock may have been ahead of the stored one.
    const Written own = export_owner(world, owner, autosave.slots.text_room);
    stored.agreed = owner == the_world ? found->hash : hash_of_text(own.text);
    if (found->is_under_former_id) stored.agreed = 0;
    stored.game_wins = has_earned(world, owner);
    accept(stored, *found);
  } else if (owner == the_world && found->hash == 0 && !stored.is_overwritten &&
             now(world) == Time::zero() && !has_earned(world, owner)) {
    // A world that is as it was made needs no save.
    stored.agreed = hash_of_text(export_owner(world, owner, autosave.slots.text_room).text);
  }
  note_reading(stored, *found);
  stored.is_late = true;
  set_loaded_by(world, owner, LoadedBy::autosave);
  return prevails ? Found() : *found;
}

Status copy_aside(AutosaveState& autosave, std::string_view id, Stored& stored,
                  std::uint64_t hash) {
  const auto number = autosave.slots.number_for_copy(id, hash);
  Status status = number.status();
  if (number && *number != 0) {
    const auto text = autosave.slots.get(id, 0);
    status = text && hash_of_text(*text) == hash ? autosave.slots.set_copy(id, *number, *text)
                                                 : Status::store_failed;
  }
  if (status != Status::ok) return autosave.fail(status, id);
  stored.hash = hash;
  return Status::ok;
}

/// An empty text removes the save.
Status replace_save(AutosaveState& autosave, std::string_view id, Stored& stored,
                    std::string_view text) {
  const std::uint64_t hash = text.empty() ? 0 : hash_of_text(text);
  stored.agreed = 0;
  stored.sent = hash;
  stored.is_overwritten = true;
  const Status status =
      text.empty() ? autosave.slots.remove(id, 0) : autosave.slots.set(id, 0, text);
  if (status == Status::ok) stored.hash = stored.agreed = hash;
  return autosave.fail(status, id);
}

/// A save left under a former id could later be mistaken for the latest one.
Status remove_former_save(AutosaveState& autosave, const World& world, std::string_view id,
                          Stored& stored) {
  Status status = Status::ok;
  each_former_id(world, id, [&](std::string_view former) {
    const Result<Found> found = find_under(autosave, former);
    if (found && found->hash != stored.former) return true;
    status = found ? autosave.slots.remove(former, 0) : found.status();
    return false;
  });
  if (status == Status::ok) stored.former = 0;
  return autosave.fail(status, id);
}

Result<bool> done_if(Status status, bool is_done) {
  if (status != Status::ok) return status;
  return is_done;
}

Result<bool> write_copy(AutosaveState& autosave, Link link) {
  const std::string_view id = autosave.id(link);
  const std::string_view text = autosave.text(link);
  const Result<std::uint32_t> number = autosave.records[link].stored.is_late
                                           ? autosave.slots.number_for_copy(id, hash_of_text(text))
                                           : Autosave::early_copy;
  Status status = number.status();
  if (number && *number != 0) status = autosave.slots.set_copy(id, *number, text);
  return done_if(autosave.fail(status, id), true);
}

Result<bool> write_last_save(AutosaveState& autosave, const World& world, Link link) {
  const std::string_view id = autosave.id(link);
  const std::string_view text = autosave.text(link);
  Record& record = autosave.records[link];
  Stored& stored = record.stored;
  const Result<Found> found = find_save(autosave, world, id);
  if (!found) return found.status();
  if (found->prevails(stored)) {
    autosave.set_role(link, Record::Role::copy);
    return !record.has_earned;
  }
  note_reading(stored, *found);
  if (found->is_foreign(stored) && !found->is_under_former_id) {
    return done_if(copy_aside(autosave, id, stored, found->hash), false);
  }
  if (text.empty() || found->is_under_former_id || found->text != text) {
    return done_if(replace_save(autosave, id, stored, text), stored.former == 0 || text.empty());
  }
  return done_if(remove_former_save(autosave, world, id, stored), true);
}

}  // namespace

Status load_owner(AutosaveState& autosave, World& world, std::uint32_t owner, std::string_view save,
                  bool is_late) {
  const std::string_view id = id_of_owner(world, owner);
  Link copy;
  if (has_earned(world, owner)) {
    const std::size_t size = export_owner(world, owner, {}).size;
    if (size > autosave.slots.text_room.size()) return autosave.fail_too_large(id, size);
    copy = autosave.add(Record::Role::copy, id, {});
    const auto room = copy ? autosave.make_text(copy, id, size) : std::nullopt;
    if (copy && (!room || export_owner(world, owner, *room).text == save)) {
      autosave.set_role(std::exchange(copy, {}), Record::Role::free);
    }
    if (!room) return autosave.fail(Status::autosave_full, id);
    if (copy) autosave.records[copy].stored.is_late = is_late;
  }
  SaveFault why;
  const Status status = import_owner(world, owner, save, autosave.slots.text_room, why);
  if (status != Status::ok && copy) autosave.set_role(copy, Record::Role::free);
  return autosave.fail(status, id, why);
}

Status read_owner(AutosaveState& autosave, World& world, std::uint32_t owner) {
  return read_and_load(autosave, world, owner).status();
}

Result<bool> write_owner(AutosaveState& autosave, World& world, std::uint32_t owner) {
  const std::string_view id = id_of_owner(world, owner);
  Stored& stored = autosave.records[autosave.record_of(owner)].stored;
  const auto own_save = [&] { return export_owner(world, owner, autosave.slots.text_room); };
  const auto is_agreed = [&](const Written& own) {
    return own.status == Status::ok && hash_of_text(own.text) == stored.agreed;
  };
  if (is_agreed(own_save())) {
    return done_if(
        stored.former != 0 ? remove_former_save(autosave, world, id, stored) : Status::ok, true);
  }
  // The store is read before each write, since it may have changed behind the game's back.
  const Result<Found> found = read_and_load(autosave, world, owner);
  if (!found) return found.status();
  if (found->is_foreign(stored) && !found->is_under_former_id) {
    return done_if(copy_aside(autosave, id, stored, found->hash), false);
  }
  const Written own = own_save();
  if (own.status != Status::ok) return autosave.fail_too_large(id, own.size);
  if (is_agreed(own)) return true;
  if (!found->is_under_former_id && hash_of_text(own.text) == found->hash) {
    stored.agreed = found->hash;
  } else if (const Status status = replace_save(autosave, id, stored, own.text);
             status != Status::ok) {
    return status;
  }
  stored.game_wins = stored.game_wins || has_earned(world, owner);
  return stored.former == 0;
}

Result<bool> write_waiting(AutosaveState& autosave, const World& world, Link link) {
  const std::size_t size = autosave.text(link).size();
  Result<bool> done = false;
  if (size > autosave.slots.text_room.size()) {
    done = autosave.fail_too_large(autosave.id(link), size);
  } else if (autosave.records[link].role == Record::Role::copy) {
    done = write_copy(autosave, link);
  } else {
    done = write_last_save(autosave, world, link);
  }
  autosave.records[link].has_failed = !done;
  if (done.value_or(false)) autosave.set_role(link, Record::Role::free);
  return done;
}

}  // namespace mien::detail
