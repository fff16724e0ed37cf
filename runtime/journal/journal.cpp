#include "mien/journal.hpp"

#include <new>

#include "runtime/journal/fields.hpp"
#include "runtime/journal/format.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {

struct JournalState : Recorder {
  JournalOutput out;
  Status status = Status::ok;
  bool has_world = false;
  /// That of the world that is being recorded.
  std::uint64_t first_call = 0;
  std::uint64_t last_frame_time = 0;

  /// An advance or a run of takes that is not written yet, since the next call may add to it.
  Entry open = Entry::count;
  /// Microseconds, or events.
  std::uint64_t open_amount = 0;
  /// Where the open advance ends, unless it stops early.
  Time open_end{};
};

namespace {

constexpr std::size_t least_journal_memory = 256;
static_assert(sizeof(JournalState) + 2 * journal_signature.size() < least_journal_memory);

void write_entry(JournalState& journal, Entry entry, const auto& write_fields) {
  if (journal.status != Status::ok) return;
  journal.out.byte(entry);
  write_fields(journal.out);
  if (!journal.out.end_entry(static_cast<std::byte>(Entry::full)))
    journal.status = Status::journal_full;
}

void close_open_entry(JournalState& journal) {
  if (journal.open == Entry::count) return;
  write_entry(journal, std::exchange(journal.open, Entry::count),
              [&](JournalOutput& out) { out.whole(journal.open_amount); });
}

void add_to_open_entry(JournalState& journal, Entry entry, std::uint64_t amount, bool may_merge) {
  if (journal.open != entry || !may_merge) {
    close_open_entry(journal);
    journal.open = entry;
    journal.open_amount = 0;
  }
  journal.open_amount += amount;
}

/// Two advances equal their sum only if nothing in the first could stop the second.
void note_advance(JournalState& journal, const World& world, Entry entry, Time step) {
  add_to_open_entry(
      journal, entry, static_cast<std::uint64_t>(step.count()),
      core(world).events.empty() && !core(world).action_started && now(world) == journal.open_end);
  journal.open_end = now(world) + step;
}

void follow_reload(JournalState& journal, const World& world) {
  close_open_entry(journal);
  journal.first_call = Access::journal(world).first_call;
  if (journal.first_call != journal.calls && journal.status == Status::ok)
    journal.status = Status::journal_stopped;
  write_entry(journal, Entry::reload,
              [&](JournalOutput& out) { write_world_and_blob(world, out); });
}

void write_call(const World& world, Entry entry, const void* const* fields) {
  auto& journal = static_cast<JournalState&>(*Access::journal(world).recorder);
  ++journal.calls;
  if (journal.status != Status::ok) return;
  if (Access::journal(world).first_call != journal.first_call) follow_reload(journal, world);
  if (entry == Entry::take) return add_to_open_entry(journal, entry, 1, true);
  if (entry == Entry::advance || entry == Entry::advance_to_action)
    return note_advance(journal, world, entry, *static_cast<const Time*>(fields[0]));

  close_open_entry(journal);
  write_entry(journal, entry, [&](JournalOutput& out) {
    for (const char letter : fields_of(entry)) {
      if (letter != 'd') {
        write_field(world, letter, *fields++, out);
        continue;
      }
      const auto time = static_cast<std::uint64_t>(static_cast<const Time*>(*fields++)->count());
      out.whole(time - std::exchange(journal.last_frame_time, time));
    }
  });
}

/// Most of a crowd's entries are moves, so these are written in one piece where nothing else is
/// due.
void write_move(const World& world, std::string_view id, const Point& point) {
  auto& journal = static_cast<JournalState&>(*Access::journal(world).recorder);
  const bool is_simple = journal.status == Status::ok && journal.open == Entry::count &&
                         Access::journal(world).first_call == journal.first_call && !id.empty() &&
                         id.size() < 0x80;
  std::byte* const entry =
      is_simple ? journal.out.place_entry(2 + id.size() + sizeof point) : nullptr;
  if (entry == nullptr) [[unlikely]]
    return record_as(Entry::move, world, std::string_view(id), point);
  ++journal.calls;
  entry[0] = static_cast<std::byte>(Entry::move);
  entry[1] = static_cast<std::byte>(id.size());
  static_assert(sizeof point == 3 * sizeof(double));
  std::memcpy(entry + 2 + id.size(), &point, sizeof point);
  std::memcpy(entry + 2, id.data(), id.size());
}

}  // namespace
}  // namespace detail

using detail::JournalState;

Result<Journal> Journal::create(std::span<std::byte> memory, JournalSink sink) {
  if (memory.size() < detail::least_journal_memory) return Status::buffer_too_small;
  if (reinterpret_cast<std::uintptr_t>(memory.data()) % detail::world_alignment != 0)
    return Status::misaligned;
  Journal journal;
  journal.state_ = ::new (memory.data()) JournalState{{detail::write_call, detail::write_move},
                                                      {memory.subspan(sizeof(JournalState)), sink}};
  detail::JournalOutput& out = journal.state_->out;
  out.bytes(detail::journal_signature.data(), detail::journal_signature.size());
  out.byte(detail::journal_version);
  out.end_entry({});
  return journal;
}

Result<World> Journal::create_world(const Catalog& catalog, const WorldOptions& options,
                                    std::span<std::byte> memory) {
  if (state_->has_world) return Status::journal_stopped;
  Result<World> world = World::create(catalog, options, memory);
  if (!world) return world;
  state_->has_world = true;
  detail::Access::journal(*world).recorder = state_;
  detail::write_entry(*state_, detail::Entry::create,
                      [&](detail::JournalOutput& out) { write_world_and_blob(*world, out); });
  return world;
}

std::span<const std::byte> Journal::drain() {
  detail::close_open_entry(*state_);
  return state_->out.drain();
}

void Journal::stop() {
  detail::close_open_entry(*state_);
  if (state_->status == Status::ok) state_->status = Status::journal_stopped;
}

Status Journal::status() const {
  return state_->status;
}

}  // namespace mien
