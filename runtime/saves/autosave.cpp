#include "mien/autosave.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "mien/save.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/shelf.hpp"
#include "runtime/world/core.hpp"

namespace mien {
namespace {

/// What is known of the character in one slot. A character is dirty when its save hashes to
/// something else than it last did, which counts drift, and needs no help from the other layers.
struct SlotEntry {
  /// Of the id of the character that has been loaded. A snapshot can bring a generation back.
  std::uint64_t id_hash;
  std::uint64_t save_hash;
  std::uint32_t generation;
  /// The first try to load this generation has been made.
  std::uint32_t tried;
};

void keep_first_failure(Status& first, Status status) {
  if (first == Status::ok) first = status;
}

std::size_t key_size_for(const World& world) {
  std::size_t longest = detail::core(world).options.name_length;
  for (const blob::Target& target :
       detail::all(detail::content(world.catalog()).state()->targets())) {
    longest = std::max<std::size_t>(longest, target.name().count());
  }
  return detail::max_key_prefix + longest;
}

}  // namespace

struct Autosave::Ledger {
  Store store;
  Time debounce;
  std::optional<Time> last_round;
  /// Core::spawns when every character had last been tried.
  std::optional<std::uint32_t> spawns_seen;
  std::span<SlotEntry> entries;
  std::span<char> key_room;
  std::span<char> text_room;

  [[nodiscard]] detail::Shelf shelf(std::string_view id) const {
    return {store, id, key_room, text_room};
  }

  Status check_call(const World& world) const {
    if (detail::core(world).options.characters > entries.size()) return Status::bad_limits;
    return store.get != nullptr ? Status::ok : Status::no_store;
  }

  [[nodiscard]] bool is_loaded(const World& world, Character who) const {
    const SlotEntry& entry = entries[who.index];
    return entry.generation == who.generation &&
           entry.id_hash == detail::hash_of_text(id_of(world, who));
  }

  Result<std::uint64_t> hash_of_state(const World& world, Character who) const {
    const Written save = export_character(world, who, text_room);
    if (save.status != Status::ok) return save.status;
    return detail::hash_of_text(save.text);
  }

  /// A damaged save counts as loaded: the character goes on as it is, and is dirty.
  Status load(World& world, Character who) const {
    const std::string_view id = id_of(world, who);
    const auto save = shelf(id).get(0);
    const Status status = save ? import_character(world, who, *save) : save.status();
    SlotEntry& entry = entries[who.index];
    if (status != Status::events_full) entry.tried = who.generation;
    if (status != Status::ok && status != Status::not_stored && status != Status::damaged) {
      return status;
    }
    entry.generation = who.generation;
    entry.id_hash = detail::hash_of_text(id);
    entry.save_hash = status == Status::ok ? hash_of_state(world, who).value_or(0) : 0;
    return Status::ok;
  }

  Status save(World& world, Character who) const {
    if (!is_loaded(world, who)) {
      if (const Status status = load(world, who); status != Status::ok) return status;
    }
    const auto hash = hash_of_state(world, who);
    if (!hash || *hash == entries[who.index].save_hash) return hash.status();
    // The store is read before each write, since it may have changed behind the game's back.
    const detail::Shelf place = shelf(id_of(world, who));
    Status status = place.make_way();
    if (status == Status::ok) status = place.set(0, export_character(world, who, text_room).text);
    if (status == Status::ok) entries[who.index].save_hash = *hash;
    return status;
  }

  /// What the store refuses waits for the next round; a full event queue, for the next call.
  Status load_newcomers(World& world) {
    if (spawns_seen == detail::core(world).spawns) return Status::ok;
    Status first = Status::ok;
    for (auto who = next_character(world); who; who = next_character(world, who)) {
      if (entries[who->index].tried == who->generation) continue;
      keep_first_failure(first, load(world, *who));
      if (entries[who->index].tried != who->generation) return first;
    }
    spawns_seen = detail::core(world).spawns;
    return first;
  }
};

std::size_t Autosave::bytes_needed(const World& world, const AutosaveOptions& options) {
  return sizeof(Ledger) + sizeof(SlotEntry) * detail::core(world).options.characters +
         key_size_for(world) + options.save_size;
}

Result<Autosave> Autosave::create(const World& world, const AutosaveOptions& options,
                                  std::span<std::byte> memory) {
  const std::size_t size = bytes_needed(world, options);
  if (memory.size() < size) return Status::buffer_too_small;
  if (reinterpret_cast<std::uintptr_t>(memory.data()) % alignof(Ledger) != 0)
    return Status::misaligned;
  std::memset(memory.data(), 0, size);

  Autosave autosave;
  autosave.ledger_ = reinterpret_cast<Ledger*>(memory.data());
  const std::span entries(reinterpret_cast<SlotEntry*>(autosave.ledger_ + 1),
                          detail::core(world).options.characters);
  const std::span key_room(reinterpret_cast<char*>(entries.data() + entries.size()),
                           key_size_for(world));
  *autosave.ledger_ = {.debounce = std::max<Time>(options.debounce, std::chrono::seconds(1)),
                       .entries = entries,
                       .key_room = key_room,
                       .text_room = {key_room.data() + key_room.size(), options.save_size}};
  return autosave;
}

Status Autosave::install(const Store& store) {
  if (store.get == nullptr || store.set == nullptr || store.remove == nullptr)
    return Status::bad_value;
  ledger_->store = store;
  ledger_->spawns_seen.reset();
  std::ranges::fill(ledger_->entries, SlotEntry{});
  return Status::ok;
}

Status Autosave::update(World& world, Time real_time) {
  Ledger& ledger = *ledger_;
  if (const Status status = ledger.check_call(world); status != Status::ok) {
    return status == Status::no_store ? Status::ok : status;
  }
  Status first = ledger.load_newcomers(world);
  if (!ledger.last_round || real_time < *ledger.last_round) ledger.last_round = real_time;
  const auto waited = static_cast<std::uint64_t>(real_time.count()) -
                      static_cast<std::uint64_t>(ledger.last_round->count());
  if (waited < static_cast<std::uint64_t>(ledger.debounce.count())) return first;
  ledger.last_round = real_time;
  keep_first_failure(first, flush(world));
  return first;
}

Status Autosave::flush(World& world) {
  if (const Status status = ledger_->check_call(world); status != Status::ok) return status;
  Status first = Status::ok;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    keep_first_failure(first, ledger_->save(world, *who));
  }
  return first;
}

Status Autosave::flush(World& world, Character who) {
  if (const Status status = ledger_->check_call(world); status != Status::ok) return status;
  return detail::core(world).has(who) ? ledger_->save(world, who) : Status::stale_character;
}

bool Autosave::is_dirty(const World& world, Character who) {
  if (!detail::core(world).has(who)) return false;
  if (ledger_->check_call(world) != Status::ok || !ledger_->is_loaded(world, who)) return true;
  const auto hash = ledger_->hash_of_state(world, who);
  return !hash || *hash != ledger_->entries[who.index].save_hash;
}

SaveState Autosave::check(std::string_view id) {
  const auto save = ledger_->shelf(id).get(0);
  switch (save ? detail::read_save(*save).status() : save.status()) {
    case Status::ok:
      return SaveState::loaded;
    case Status::not_stored:
      return SaveState::missing;
    case Status::damaged:
      return SaveState::damaged;
    case Status::newer:
      return SaveState::newer;
    default:
      return SaveState::store_failed;
  }
}

Result<std::size_t> Autosave::list_copies(std::string_view id, std::span<std::uint32_t> numbers) {
  std::size_t count = 0;
  for (std::uint32_t number = 1; number <= max_copies; ++number) {
    const Status status = read_copy(id, number).status();
    if (status == Status::not_stored) continue;
    if (status != Status::ok && status != Status::buffer_too_small) return status;
    if (count < numbers.size()) numbers[count] = number;
    ++count;
  }
  return count;
}

Result<std::string_view> Autosave::read_copy(std::string_view id, std::uint32_t number) {
  if (number == 0 || number > max_copies) return Status::not_stored;
  return ledger_->shelf(id).get(number);
}

Status Autosave::clear_copies(std::string_view id) {
  Status first = Status::ok;
  for (std::uint32_t number = 1; number <= max_copies; ++number) {
    keep_first_failure(first, ledger_->shelf(id).remove(number));
  }
  return first;
}

Status Autosave::clear(std::string_view id) {
  const Status status = ledger_->shelf(id).remove(0);
  return status == Status::ok ? clear_copies(id) : status;
}

}  // namespace mien
