#include "mien/autosave.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#include "runtime/autosave/work.hpp"
#include "runtime/saves/removals.hpp"

namespace mien {
namespace detail {
namespace {

/// It leaves room for a reload to raise the limits.
AutosaveState& plan_autosave(Planner& planner, AutosaveState& stand_in, const World& world,
                             const AutosaveOptions& options) {
  const WorldOptions& limits = core(world).options;
  const std::uint64_t slots = std::uint64_t{limits.characters} * 2 + 1024;
  const std::uint64_t records = slots + limits.characters;
  const std::uint64_t id_size = longest_name(world.catalog(), limits) + 1024;
  const std::uint64_t waiting_size = std::uint64_t{std::max(options.save_size, limits.kept_bytes)} +
                                     limits.characters * std::uint64_t{1024} + 65536;
  AutosaveState& autosave = planner.place(stand_in);
  autosave.slot_count = planner.number(slots);
  planner.place(autosave.living, slots);
  autosave.records.plan(planner, records);
  autosave.texts.plan(
      planner, records,
      static_cast<std::uint32_t>(std::min<std::uint64_t>(2 * waiting_size, 1U << 31U)));
  const auto place = [&](std::span<char>& room, std::uint64_t size) {
    const std::size_t offset = planner.size();
    Region<char> region;
    planner.place(region, size);
    if (&autosave == &stand_in) return;
    room = {reinterpret_cast<char*>(&autosave) + offset, static_cast<std::size_t>(size)};
  };
  place(autosave.slots.key_room, max_key_prefix + id_size);
  place(autosave.slots.text_room, options.save_size);
  place(autosave.fault_room, id_size);
  return autosave;
}

}  // namespace
}  // namespace detail

using detail::AutosaveState;
using detail::Link;
using detail::Record;

std::size_t Autosave::bytes_needed(const World& world, const AutosaveOptions& options) {
  detail::Planner planner(nullptr);
  AutosaveState stand_in{};
  detail::plan_autosave(planner, stand_in, world, options);
  return planner.too_large() ? SIZE_MAX : planner.size();
}

Result<Autosave> Autosave::create(const World& world, const AutosaveOptions& options,
                                  std::span<std::byte> memory) {
  const std::size_t size = bytes_needed(world, options);
  if (memory.size() < size) return Status::buffer_too_small;
  if (reinterpret_cast<std::uintptr_t>(memory.data()) % detail::world_alignment != 0)
    return Status::misaligned;
  std::memset(memory.data(), 0, size);
  new (memory.data()) AutosaveState{};

  detail::Planner planner(memory.data());
  AutosaveState stand_in{};
  Autosave autosave;
  autosave.state_ = &detail::plan_autosave(planner, stand_in, world, options);
  autosave.state_->debounce = std::max<Time>(options.debounce, std::chrono::seconds(1));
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
  AutosaveState& autosave = *state_;
  for (std::uint32_t index = 0; autosave.has_store() && index < autosave.records.extent();
       ++index) {
    Record& record = autosave.records[index];
    record.stored = {};
    record.lacks_text = false;
    if (record.role == Record::Role::save && !record.has_earned) {
      autosave.set_role(Link(index), Record::Role::free);
    }
  }
  autosave.slots.store = store;
  autosave.characters_seen.reset();
  return Status::ok;
}

Status Autosave::update(World& world, Time real_time) {
  return update_store(*state_, world, real_time);
}

Status Autosave::flush(World& world) {
  return flush_store(*state_, world);
}

Status Autosave::flush(World& world, Character who) {
  return flush_store(*state_, world, who);
}

AutosaveFault Autosave::last_fault() const {
  return state_->fault;
}

bool Autosave::is_dirty(const World& world, Character who) {
  if (!detail::core(world).has(who)) return false;
  const Link link = who.index < state_->slot_count ? state_->living[who.index] : Link();
  if (!link || state_->records[link].generation != who.generation ||
      state_->id(link) != id_of(world, who)) {
    return true;
  }
  const Written own = export_character(world, who, state_->slots.text_room);
  return own.status != Status::ok ||
         detail::hash_of_text(own.text) != state_->records[link].stored.agreed;
}

SaveState Autosave::check(std::string_view id) {
  const auto save = state_->slots.get(id, 0);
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
  return state_->slots.get(id, number);
}

Status Autosave::clear_copies(std::string_view id) {
  Status first = Status::ok;
  for (std::uint32_t number = 1; number <= early_copy; ++number) {
    const Status status = state_->slots.remove(id, number);
    if (first == Status::ok) first = status;
  }
  return first;
}

Status Autosave::clear(std::string_view id) {
  AutosaveState& autosave = *state_;
  if (const Status status = autosave.slots.remove(id, 0); status != Status::ok) return status;
  for (std::uint32_t index = 0; index < autosave.records.extent(); ++index) {
    const Link link(index);
    if (autosave.records[link].role == Record::Role::free || autosave.id(link) != id) continue;
    if (autosave.records[link].waits()) {
      autosave.set_role(link, Record::Role::free);
    } else {
      autosave.set_text(link, id, {});
    }
  }
  return clear_copies(id);
}

}  // namespace mien
