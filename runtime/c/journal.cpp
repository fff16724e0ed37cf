#include "mien/c/journal.h"

#include "mien/journal.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

/// The journal's own memory follows it.
struct mien_journal {
  Journal journal;
};

mien_status mien_journal_create(void* memory, size_t memory_size, mien_journal** journal) {
  Call call;
  const auto room = call.room_for(journal, memory, memory_size);
  if (call.failed()) return call.fault();
  const Result<Journal> made = Journal::create(room);
  if (made) *journal = new (memory) mien_journal{*made};
  return to_c(made.status());
}

mien_status mien_journal_create_world(mien_journal* journal, const mien_catalog* catalog,
                                      const mien_world_options* options, void* memory,
                                      size_t memory_size, mien_world** world) {
  Call call(journal, catalog);
  const WorldOptions limits = mien::c::read_options(call, options);
  const auto room = call.room_for(world, memory, memory_size);
  if (call.failed()) return call.fault();
  return give_world(world, memory, journal->journal.create_world(catalog->catalog, limits, room));
}

mien_status mien_journal_drain(mien_journal* journal, const void** bytes, size_t* size) {
  if (journal == nullptr || bytes == nullptr || size == nullptr) return MIEN_BAD_CALL;
  const std::span<const std::byte> drained = journal->journal.drain();
  *bytes = drained.data();
  *size = drained.size();
  return to_c(journal->journal.status());
}

mien_status mien_journal_stop(mien_journal* journal) {
  if (journal == nullptr) return MIEN_BAD_CALL;
  journal->journal.stop();
  return MIEN_OK;
}
