#include "mien/autosave.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "runtime/saves/autosave_round.hpp"
#include "runtime/saves/removals.hpp"

namespace mien {
namespace detail {
namespace {

/// It leaves room for a reload to raise the limits.
Ledger& plan_ledger(Planner& planner, Ledger& stand_in, const World& world,
                    const AutosaveOptions& options) {
  const WorldOptions& limits = core(world).options;
  const std::uint64_t slots = std::uint64_t{limits.characters} * 2 + 1024;
  const std::uint64_t records = slots + limits.characters;
  const std::uint64_t id_size = longest_name(world.catalog(), limits) + 1024;
  const std::uint64_t waiting_size = std::uint64_t{std::max(options.save_size, limits.kept_bytes)} +
                                     limits.characters * std::uint64_t{1024} + 65536;
  Ledger& ledger = planner.place(stand_in);
  ledger.slot_count = planner.number(slots);
  planner.place(ledger.living, slots);
  ledger.records.plan(planner, records);
  ledger.texts.plan(
      planner, records,
      static_cast<std::uint32_t>(std::min<std::uint64_t>(2 * waiting_size, 1U << 31U)));
  const auto place = [&](std::span<char>& room, std::uint64_t size) {
    const std::size_t offset = planner.size();
    Region<char> region;
    planner.place(region, size);
    if (&ledger == &stand_in) return;
    room = {reinterpret_cast<char*>(&ledger) + offset, static_cast<std::size_t>(size)};
  };
  place(ledger.slots.key_room, max_key_prefix + id_size);
  place(ledger.slots.text_room, options.save_size);
  place(ledger.fault_room, id_size);
  return ledger;
}

}  // namespace
}  // namespace detail

using detail::Ledger;
using detail::Link;
using detail::Record;

std::size_t Autosave::bytes_needed(const World& world, const AutosaveOptions& options) {
  detail::Planner planner(nullptr);
  Ledger stand_in{};
  detail::plan_ledger(planner, stand_in, world, options);
  return planner.too_large() ? SIZE_MAX : planner.size();
}

Result<Autosave> Autosave::create(const World& world, const AutosaveOptions& options,
                                  std::span<std::byte> memory) {
  const std::size_t size = bytes_needed(world, options);
  if (memory.size() < size) return Status::buffer_too_small;
  if (reinterpret_cast<std::uintptr_t>(memory.data()) % detail::world_alignment != 0)
    return Status::misaligned;
  std::memset(memory.data(), 0, size);
  new (memory.data()) Ledger{};

  detail::Planner planner(memory.data());
  Ledger stand_in{};
  Autosave autosave;
  autosave.ledger_ = &detail::plan_ledger(planner, stand_in, world, options);
  autosave.ledger_->debounce = std::max<Time>(options.debounce, std::chrono::seconds(1));
  detail::Access::autosave(world).leave = detail::leave_and_keep_last_state;
  return autosave;
}

void Autosave::detach(World& world) {
  detail::Access::autosave(world).leave = nullptr;
  drop_removals(detail::core(world), removals_size(detail::core(world)));
}

Status Autosave::install(const Store& store) {
  if (store.get == nullptr || store.set == nullptr || store.remove == nullptr)
    return Status::bad_value;
  Ledger& ledger = *ledger_;
  for (std::uint32_t index = 0; ledger.has_store() && index < ledger.records.extent(); ++index) {
    Record& record = ledger.records[index];
    record.stored = {};
    record.lacks_text = false;
    if (record.role == Record::Role::save && !record.has_earned) {
      ledger.set_role(Link(index), Record::Role::free);
    }
  }
  ledger.slots.store = store;
  ledger.cast_seen.reset();
  return Status::ok;
}

Status Autosave::update(World& world, Time real_time) {
  return update_store(*ledger_, world, real_time);
}

Status Autosave::flush(World& world) {
  return flush_store(*ledger_, world);
}

Status Autosave::flush(World& world, Character who) {
  return flush_store(*ledger_, world, who);
}

AutosaveFault Autosave::fault() const {
  return ledger_->fault;
}

bool Autosave::is_dirty(const World& world, Character who) {
  if (!detail::core(world).has(who)) return false;
  const Link link = who.index < ledger_->slot_count ? ledger_->living[who.index] : Link();
  if (!link || ledger_->records[link].generation != who.generation ||
      ledger_->id(link) != id_of(world, who)) {
    return true;
  }
  const Written own = export_character(world, who, ledger_->slots.text_room);
  return own.status != Status::ok ||
         detail::hash_of_text(own.text) != ledger_->records[link].stored.agreed;
}

SaveState Autosave::check(std::string_view id) {
  const auto save = ledger_->slots.get(id, 0);
  switch (save ? detail::check_stored(id, *save) : save.status()) {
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
  for (std::uint32_t number = 1; number <= early_copy; ++number) {
    const Status status = read_copy(id, number).status();
    if (status == Status::not_stored) continue;
    if (status != Status::ok && status != Status::buffer_too_small) return status;
    if (count < numbers.size()) numbers[count] = number;
    ++count;
  }
  return count;
}

Result<std::string_view> Autosave::read_copy(std::string_view id, std::uint32_t number) {
  if (number == 0 || number > early_copy) return Status::not_stored;
  return ledger_->slots.get(id, number);
}

Status Autosave::clear_copies(std::string_view id) {
  Status first = Status::ok;
  for (std::uint32_t number = 1; number <= early_copy; ++number) {
    const Status status = ledger_->slots.remove(id, number);
    if (first == Status::ok) first = status;
  }
  return first;
}

Status Autosave::clear(std::string_view id) {
  Ledger& ledger = *ledger_;
  if (const Status status = ledger.slots.remove(id, 0); status != Status::ok) return status;
  for (std::uint32_t index = 0; index < ledger.records.extent(); ++index) {
    const Link link(index);
    if (ledger.records[link].role == Record::Role::free || ledger.id(link) != id) continue;
    if (ledger.records[link].waits()) {
      ledger.set_role(link, Record::Role::free);
    } else {
      ledger.set_text(link, id, {});
    }
  }
  return clear_copies(id);
}

}  // namespace mien
