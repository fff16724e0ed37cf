#include "mien/c/saves.h"

#include "mien/reload.hpp"
#include "mien/save.hpp"
#include "mien/snapshot.hpp"
#include "runtime/c/handles.hpp"

using namespace mien;
using namespace mien::c;

namespace {

mien_status import_with_fault(Call call, mien_text save, mien_save_fault* to, const auto& load) {
  const std::string_view text = call.text(save);
  call.result(to);
  if (call.failed()) return call.fault();
  SaveFault fault;
  const Status status = load(text, &fault);
  give_sized(to, {.line = fault.line,
                  .column = fault.column,
                  .key = to_c(fault.key),
                  .limit = to_c(fault.limit),
                  .needed = fault.needed});
  return to_c(status);
}

}  // namespace

mien_status mien_export_character(const mien_world* world, mien_character who, char* buffer,
                                  size_t capacity, size_t* size) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, export_character(world->world, from_c(who), room));
}

mien_status mien_import_character(mien_world* world, mien_character who, mien_text save) {
  return mien_import_character_with_fault(world, who, save, nullptr);
}

mien_status mien_import_character_with_fault(mien_world* world, mien_character who, mien_text save,
                                             mien_save_fault* fault) {
  return import_with_fault(Call(world), save, fault, [&](std::string_view text, SaveFault* found) {
    return import_character(world->world, from_c(who), text, found);
  });
}

mien_status mien_export_world(const mien_world* world, char* buffer, size_t capacity,
                              size_t* size) {
  Call call(world);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  return give(size, export_world(world->world, room));
}

mien_status mien_import_world(mien_world* world, mien_text save) {
  return mien_import_world_with_fault(world, save, nullptr);
}

mien_status mien_import_world_with_fault(mien_world* world, mien_text save,
                                         mien_save_fault* fault) {
  return import_with_fault(Call(world), save, fault, [&](std::string_view text, SaveFault* found) {
    return import_world(world->world, text, found);
  });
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
  return mien_bytes_needed_to_reload_with(world, catalog, nullptr, size);
}

mien_status mien_bytes_needed_to_reload_with(const mien_world* world, const mien_catalog* catalog,
                                             const mien_world_options* limits, size_t* size) {
  Call call(world, catalog);
  const WorldOptions raised = read_options(call, limits);
  if (call.failed()) return call.fault();
  return give_world_size(size, limits != nullptr
                                   ? bytes_needed_to_reload(world->world, catalog->catalog, raised)
                                   : bytes_needed_to_reload(world->world, catalog->catalog));
}

mien_status mien_reload(const mien_world* world, const mien_catalog* catalog, void* memory,
                        size_t memory_size, mien_world** reloaded) {
  return mien_reload_with(world, catalog, nullptr, memory, memory_size, reloaded);
}

mien_status mien_reload_with(const mien_world* world, const mien_catalog* catalog,
                             const mien_world_options* limits, void* memory, size_t memory_size,
                             mien_world** reloaded) {
  Call call(world, catalog);
  const WorldOptions raised = read_options(call, limits);
  const auto room = call.room_for(reloaded, memory, memory_size);
  if (call.failed()) return call.fault();
  return give_world(reloaded, memory,
                    limits != nullptr ? reload(world->world, catalog->catalog, raised, room)
                                      : reload(world->world, catalog->catalog, room));
}
