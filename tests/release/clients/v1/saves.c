#include <stdio.h>
#include <string.h>

#include "client.h"

static void feed(Inn inn, double hunger) {
  OK(mien_set(inn.world, inn.mara, axis(inn, "hunger"), hunger, NULL));
}

void try_saves(Inn inn) {
  char buffer[2048];
  mien_text save = {buffer, 0};
  feed(inn, 12.5);
  OK(mien_export_character(inn.world, inn.mara, buffer, sizeof buffer, &save.size));
  feed(inn, 1);
  OK(mien_import_character(inn.world, inn.mara, save));
  CHECK(value(inn, "hunger", "") == 12.5);
  drain(inn);
  OK(mien_import_character(inn.world, inn.mara,
                           T("{\"schemaVersion\": 1, \"values\": {\"luck\": 3}}")));
  const mien_event event = take(inn, MIEN_EVENT_RESTORED);
  CHECK(event.kept == 1 && is(event.kept_names, "luck"));

  OK(mien_export_world(inn.world, buffer, sizeof buffer, &save.size));
  OK(mien_advance(inn.world, HOUR, NULL, NULL));
  size_t size = mien_snapshot_size(inn.world);
  void* snapshot = lend(size);
  OK(mien_take_snapshot(inn.world, snapshot, size));
  OK(mien_import_world(inn.world, save));
  CHECK(mien_now(inn.world) == 0);
  OK(mien_restore_snapshot(inn.world, snapshot, size));
  CHECK(mien_now(inn.world) == HOUR);

  const mien_world* old = inn.world;
  drain(inn);
  OK(mien_bytes_needed_to_reload(old, inn.catalog, &size));
  OK(mien_reload(old, inn.catalog, lend(size), size, &inn.world));
  CHECK(inn.world != old && value(inn, "hunger", "") == 10);
  take(inn, MIEN_EVENT_RESTORED);
}

static mien_autosave* autosave_in(Inn inn, const mien_store* store) {
  const mien_autosave_options options = {.struct_size = sizeof options, .save_size = 1024};
  mien_autosave* autosave = NULL;
  size_t size = 0;
  OK(mien_autosave_bytes_needed(inn.world, &options, &size));
  OK(mien_autosave_create(inn.world, &options, lend(size), size, &autosave));
  OK(mien_autosave_install(autosave, store));
  return autosave;
}

/// Holds one text, whatever its key.
typedef struct Slot {
  char text[1024];
  size_t size;
  int broken;
} Slot;

static mien_status get_slot(void* context, mien_text key, char* buffer, size_t capacity,
                            size_t* size) {
  const Slot* slot = context;
  CHECK(key.size > 0);
  if (slot->broken) return 12345;
  *size = slot->size;
  if (slot->size <= capacity) memcpy(buffer, slot->text, slot->size);
  return slot->size == 0 ? MIEN_NOT_STORED : MIEN_OK;
}

static mien_status set_slot(void* context, mien_text key, mien_text text) {
  Slot* slot = context;
  CHECK(has(key.data, key.size, "mara"));
  memcpy(slot->text, text.data, text.size);
  slot->size = text.size;
  return MIEN_OK;
}

static mien_status remove_slot(void* context, mien_text key) {
  CHECK(key.size > 0);
  ((Slot*)context)->size = 0;
  return MIEN_OK;
}

void try_own_store(Inn inn) {
  Slot slot = {.size = 0};
  const mien_store store = {sizeof store, &slot, get_slot, set_slot, remove_slot};
  mien_autosave* autosave = autosave_in(inn, &store);
  OK(mien_autosave_update(autosave, inn.world, 0));
  feed(inn, 33);
  CHECK(mien_autosave_is_dirty(autosave, inn.world, inn.mara));
  OK(mien_autosave_update(autosave, inn.world, 11000000));
  CHECK(has(slot.text, slot.size, "33") && !mien_autosave_is_dirty(autosave, inn.world, inn.mara));

  feed(inn, 44);
  slot.broken = 1;
  CHECK(mien_autosave_flush(autosave, inn.world) == MIEN_STORE_FAILED);
  slot.broken = 0;
  OK(mien_autosave_flush_character(autosave, inn.world, inn.mara));
  CHECK(has(slot.text, slot.size, "44"));
  OK(mien_autosave_clear(autosave, T("mara")));
  CHECK(slot.size == 0);
}

static void try_watching(mien_store store, const char* folder) {
  char path[2048], text[8];
  size_t size = mien_watched_file_bytes_needed();
  mien_watched_file* file = NULL;
  const mien_text cut = {"a\0b", 3};
  CHECK(mien_watched_file_watch(cut, lend(size), size, &file) == MIEN_BAD_TEXT);
  snprintf(path, sizeof path, "%s/mien-news.json", folder);
  OK(mien_watched_file_watch(T(path), lend(size), size, &file));
  OK(store.remove(store.context, T("news")));
  CHECK(!mien_watched_file_changed(file));
  OK(store.set(store.context, T("news"), T("wolves")));
  CHECK(mien_watched_file_read(file, text, 2, &size) == MIEN_BUFFER_TOO_SMALL && size == 6);
  CHECK(mien_watched_file_changed(file));
  OK(mien_watched_file_read(file, text, sizeof text, &size));
  CHECK(has(text, size, "wolves") && !mien_watched_file_changed(file));
}

void try_files(Inn inn, const char* folder) {
  char saves[1024];
  snprintf(saves, sizeof saves, "%s.saves", folder);
  size_t size = mien_file_store_bytes_needed();
  mien_file_store* files = NULL;
  mien_store store = {.struct_size = sizeof store};
  OK(mien_file_store_open(T(saves), lend(size), size, &files));
  OK(mien_file_store_calls(files, &store));
  mien_autosave* autosave = autosave_in(inn, &store);
  OK(mien_autosave_clear(autosave, T("mara")));

  mien_save_state state = MIEN_SAVE_MISSING;
  OK(store.set(store.context, T("save.mara"), T("torn")));
  OK(mien_autosave_check(autosave, T("mara"), &state));
  CHECK(state == MIEN_SAVE_DAMAGED);
  OK(mien_autosave_flush(autosave, inn.world));
  OK(mien_autosave_check(autosave, T("mara"), &state));
  CHECK(state == MIEN_SAVE_LOADED && mien_file_store_last_error(files) == 0);

  uint32_t number = 0;
  mien_text copy = {NULL, 0};
  OK(mien_autosave_list_copies(autosave, T("mara"), &number, 1, &size));
  OK(mien_autosave_read_copy(autosave, T("mara"), number, &copy));
  CHECK(size == 1 && is(copy, "torn"));
  OK(mien_autosave_clear_copies(autosave, T("mara")));
  OK(mien_autosave_list_copies(autosave, T("mara"), NULL, 0, &size));
  CHECK(size == 0);
  try_watching(store, saves);
}
