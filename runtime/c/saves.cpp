#include "mien/c/saves.h"

#include "mien/reload.hpp"
#include "mien/save.hpp"
#include "mien/snapshot.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

mien_status mien_export_character(const mien_world* world, mien_character who, char* buffer,
                                  size_t capacity, size_t* size) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, export_character(world->world, from_c(who), room));
}

mien_status mien_import_character(mien_world* world, mien_character who, mien_text save) {
  Call call(world);
  const std::string_view text = call.text(save);
  if (call.failed()) return call.fault();
  return to_c(import_character(world->world, from_c(who), text));
}

mien_status mien_export_world(const mien_world* world, char* buffer, size_t capacity,
                              size_t* size) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, export_world(world->world, room));
}

mien_status mien_import_world(mien_world* world, mien_text save) {
  Call call(world);
  const std::string_view text = call.text(save);
  if (call.failed()) return call.fault();
  return to_c(import_world(world->world, text));
}

size_t mien_snapshot_size(const mien_world* world) {
  return world == nullptr ? 0 : snapshot_size(world->world);
}

mien_status mien_take_snapshot(const mien_world* world, void* buffer, size_t capacity) {
  Call call(world);
  const auto room = call.bytes(buffer, capacity);
  if (call.failed()) return call.fault();
  return to_c(take_snapshot(world->world, room));
}

mien_status mien_restore_snapshot(mien_world* world, const void* snapshot, size_t size) {
  Call call(world);
  const auto bytes = call.bytes(snapshot, size);
  if (call.failed()) return call.fault();
  return to_c(restore_snapshot(world->world, bytes));
}

mien_status mien_bytes_needed_to_reload(const mien_world* world, const mien_catalog* catalog,
                                        size_t* size) {
  if (world == nullptr || catalog == nullptr) return MIEN_BAD_CALL;
  return give_world_size(size, bytes_needed_to_reload(world->world, catalog->catalog));
}

mien_status mien_reload(const mien_world* world, const mien_catalog* catalog, void* memory,
                        size_t memory_size, mien_world** reloaded) {
  Call call(world, catalog);
  const auto room = call.room_for(reloaded, memory, memory_size);
  if (call.failed()) return call.fault();
  return give_world(reloaded, memory, reload(world->world, catalog->catalog, room));
}
