#include "mien/autosave.hpp"

#include "mien/c/saves.h"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

static_assert(is(SaveState::missing, MIEN_SAVE_MISSING));
static_assert(is(SaveState::loaded, MIEN_SAVE_LOADED));
static_assert(is(SaveState::damaged, MIEN_SAVE_DAMAGED));
static_assert(is(SaveState::newer, MIEN_SAVE_NEWER));
static_assert(is(SaveState::store_failed, MIEN_SAVE_STORE_FAILED));

/// The autosave's own memory follows it.
struct mien_autosave {
  Autosave autosave;
  mien_store store{};
};

namespace {

AutosaveOptions read_options(Call& call, const mien_autosave_options* options) {
  const mien_autosave_options given = call.options(options);
  AutosaveOptions read;
  if (given.debounce != 0) read.debounce = Time(given.debounce);
  if (given.save_size != 0) read.save_size = given.save_size;
  return read;
}

Status outcome(mien_status status) {
  return status == MIEN_OK ? Status::ok : Status::store_failed;
}

Result<std::size_t> get_from(void* context, std::string_view key, std::span<char> buffer) {
  const auto& store = *static_cast<const mien_store*>(context);
  std::size_t size = 0;
  const mien_status status =
      store.get(store.context, to_c(key), buffer.data(), buffer.size(), &size);
  if (status == MIEN_OK) return size;
  return status == MIEN_NOT_STORED ? Status::not_stored : Status::store_failed;
}

Status set_in(void* context, std::string_view key, std::string_view text) {
  const auto& store = *static_cast<const mien_store*>(context);
  return outcome(store.set(store.context, to_c(key), to_c(text)));
}

Status remove_from(void* context, std::string_view key) {
  const auto& store = *static_cast<const mien_store*>(context);
  return outcome(store.remove(store.context, to_c(key)));
}

}  // namespace

mien_status mien_autosave_bytes_needed(const mien_world* world,
                                       const mien_autosave_options* options, size_t* size) {
  Call call(world);
  const AutosaveOptions read = read_options(call, options);
  if (call.failed()) return call.fault();
  give(size, Call::handle_size<mien_autosave> + Autosave::bytes_needed(world->world, read));
  return MIEN_OK;
}

mien_status mien_autosave_create(const mien_world* world, const mien_autosave_options* options,
                                 void* memory, size_t memory_size, mien_autosave** autosave) {
  Call call(world);
  const AutosaveOptions read = read_options(call, options);
  const auto room = call.room_for(autosave, memory, memory_size);
  if (call.failed()) return call.fault();
  const auto made = Autosave::create(world->world, read, room);
  if (made) *autosave = new (memory) mien_autosave{*made};
  return to_c(made.status());
}

mien_status mien_autosave_detach(mien_world* world) {
  if (world == nullptr) return MIEN_BAD_CALL;
  Autosave::detach(world->world);
  return MIEN_OK;
}

mien_status mien_autosave_install(mien_autosave* autosave, const mien_store* store) {
  Call call(autosave, store);
  const mien_store given = call.options(store);
  call.require(given.get != nullptr && given.set != nullptr && given.remove != nullptr);
  if (call.failed()) return call.fault();
  autosave->store = given;
  return to_c(autosave->autosave.install({&autosave->store, get_from, set_in, remove_from}));
}

mien_status mien_autosave_update(mien_autosave* autosave, mien_world* world, mien_time real_time) {
  if (autosave == nullptr || world == nullptr) return MIEN_BAD_CALL;
  return to_c(autosave->autosave.update(world->world, Time(real_time)));
}

mien_status mien_autosave_flush(mien_autosave* autosave, mien_world* world) {
  if (autosave == nullptr || world == nullptr) return MIEN_BAD_CALL;
  return to_c(autosave->autosave.flush(world->world));
}

mien_status mien_autosave_flush_character(mien_autosave* autosave, mien_world* world,
                                          mien_character who) {
  if (autosave == nullptr || world == nullptr) return MIEN_BAD_CALL;
  return to_c(autosave->autosave.flush(world->world, from_c(who)));
}

mien_bool mien_autosave_is_dirty(mien_autosave* autosave, const mien_world* world,
                                 mien_character who) {
  return autosave != nullptr && world != nullptr &&
         autosave->autosave.is_dirty(world->world, from_c(who));
}

mien_status mien_autosave_last_fault(const mien_autosave* autosave, mien_autosave_fault* fault) {
  Call call(autosave);
  call.result(fault);
  if (call.failed()) return call.fault();
  const AutosaveFault last = autosave->autosave.last_fault();
  give_sized(fault, {.status = to_c(last.status),
                     .id = to_c(last.id),
                     .limit = to_c(last.limit),
                     .needed = last.needed});
  return MIEN_OK;
}

mien_status mien_autosave_check(mien_autosave* autosave, mien_text id, mien_save_state* state) {
  Call call(autosave);
  const std::string_view key = call.text(id);
  if (!call.failed()) give(state, autosave->autosave.check(key));
  return call.fault();
}

mien_status mien_autosave_list_copies(mien_autosave* autosave, mien_text id, uint32_t* numbers,
                                      size_t capacity, size_t* count) {
  Call call(autosave);
  const std::string_view key = call.text(id);
  const auto room = call.list(numbers, capacity);
  if (call.failed()) return call.fault();
  return give(count, autosave->autosave.list_copies(key, room));
}

mien_status mien_autosave_read_copy(mien_autosave* autosave, mien_text id, uint32_t number,
                                    mien_text* text) {
  Call call(autosave);
  const std::string_view key = call.text(id);
  if (call.failed()) return call.fault();
  return give(text, autosave->autosave.read_copy(key, number));
}

mien_status mien_autosave_clear_copies(mien_autosave* autosave, mien_text id) {
  Call call(autosave);
  const std::string_view key = call.text(id);
  if (call.failed()) return call.fault();
  return to_c(autosave->autosave.clear_copies(key));
}

mien_status mien_autosave_clear(mien_autosave* autosave, mien_text id) {
  Call call(autosave);
  const std::string_view key = call.text(id);
  if (call.failed()) return call.fault();
  return to_c(autosave->autosave.clear(key));
}
