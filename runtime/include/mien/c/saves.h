#ifndef MIEN_C_SAVES_H
#define MIEN_C_SAVES_H

#include "mien/c/base.h"
#include "mien/c/catalog.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

/// A save is JSON, keyed by name, so it outlives edits of the catalog.
MIEN_API mien_status mien_export_character(const mien_world* world, mien_character who,
                                           char* buffer, size_t capacity, size_t* size);
MIEN_API mien_status mien_import_character(mien_world* world, mien_character who, mien_text save);
MIEN_API mien_status mien_export_world(const mien_world* world, char* buffer, size_t capacity,
                                       size_t* size);
MIEN_API mien_status mien_import_world(mien_world* world, mien_text save);

/// Why a save was refused: the place of the fault, the room that it needs, or both.
typedef struct mien_save_fault {
  uint32_t struct_size;
  /// From 1, and 0 if the fault has no place. A column counts bytes.
  size_t line;
  size_t column;
  /// The key whose value is wrong or missing, if it is known. It may point into the save.
  mien_text key;
  /// The member of mien_world_options that is too low, and a value that is enough.
  mien_text limit;
  uint64_t needed;
} mien_save_fault;

/// The same as the two above, but they say why they refuse.
MIEN_API mien_status mien_import_character_with_fault(mien_world* world, mien_character who,
                                                      mien_text save, mien_save_fault* fault);
MIEN_API mien_status mien_import_world_with_fault(mien_world* world, mien_text save,
                                                  mien_save_fault* fault);

/// A snapshot is for rollback and replay. It fits only the same blob, limits and build of Mien.
MIEN_API size_t mien_snapshot_size(const mien_world* world);
MIEN_API mien_status mien_take_snapshot(const mien_world* world, void* buffer, size_t capacity);
MIEN_API mien_status mien_restore_snapshot(mien_world* world, const void* snapshot, size_t size);

/// Builds the world anew on another catalog, in other memory. Character handles stay valid; look
/// ids up again. After success the old world, its memory and its blob can go. Failure gives null,
/// so keep the old handle in another variable.
MIEN_API mien_status mien_bytes_needed_to_reload(const mien_world* world,
                                                 const mien_catalog* catalog, size_t* size);
MIEN_API mien_status mien_reload(const mien_world* world, const mien_catalog* catalog, void* memory,
                                 size_t memory_size, mien_world** reloaded);

/// The same, but each limit becomes the greater of the world's and this one. With null, none rises.
MIEN_API mien_status mien_bytes_needed_to_reload_with(const mien_world* world,
                                                      const mien_catalog* catalog,
                                                      const mien_world_options* limits,
                                                      size_t* size);
MIEN_API mien_status mien_reload_with(const mien_world* world, const mien_catalog* catalog,
                                      const mien_world_options* limits, void* memory,
                                      size_t memory_size, mien_world** reloaded);

/// Gives the text's size, and copies the text if it fits. MIEN_NOT_STORED says that there surely is
/// none, so never give it for a read that failed.
typedef mien_status (*mien_store_get)(void* context, mien_text key, char* buffer, size_t capacity,
                                      size_t* size);
/// Must leave the old text or the new one, whole, whatever happens.
typedef mien_status (*mien_store_set)(void* context, mien_text key, mien_text text);
/// A key that is not there is MIEN_OK.
typedef mien_status (*mien_store_remove)(void* context, mien_text key);

/// Where saves are kept: texts under keys. Any other status than those above counts as
/// MIEN_STORE_FAILED. No exception or longjmp may leave these calls.
typedef struct mien_store {
  uint32_t struct_size;
  void* context;
  mien_store_get get;
  mien_store_set set;
  mien_store_remove remove;
} mien_store;

/// Keeps each character of one world in a store, under its id, and the world's facts and clock
/// under the empty id. There is nothing to destroy.
typedef struct mien_autosave mien_autosave;

typedef struct mien_autosave_options {
  uint32_t struct_size;
  /// The largest save of one character, in bytes. The default is 65,536.
  uint32_t save_size;
  /// The real time between rounds of writing. The default is 10 seconds.
  mien_time debounce;
} mien_autosave_options;

MIEN_API mien_status mien_autosave_bytes_needed(const mien_world* world,
                                                const mien_autosave_options* options, size_t* size);
MIEN_API mien_status mien_autosave_create(const mien_world* world,
                                          const mien_autosave_options* options, void* memory,
                                          size_t memory_size, mien_autosave** autosave);
/// For a world that goes on with no autosave: removed characters no longer leave their last state.
MIEN_API mien_status mien_autosave_detach(mien_world* world);

/// Nothing is read or written before this. `store` is copied, and its context must stay valid.
MIEN_API mien_status mien_autosave_install(mien_autosave* autosave, const mien_store* store);

/// Call it each frame with the time of any steady clock. It waits for at most one write.
MIEN_API mien_status mien_autosave_update(mien_autosave* autosave, mien_world* world,
                                          mien_time real_time);
MIEN_API mien_status mien_autosave_flush(mien_autosave* autosave, mien_world* world);
MIEN_API mien_status mien_autosave_flush_character(mien_autosave* autosave, mien_world* world,
                                                   mien_character who);
MIEN_API mien_bool mien_autosave_is_dirty(mien_autosave* autosave, const mien_world* world,
                                          mien_character who);

typedef struct mien_autosave_fault {
  uint32_t struct_size;
  mien_status status;
  /// Whose save it was. It is empty for the world's, and where it was nobody's.
  mien_text id;
  /// The option that is too low, such as "save_size" or "pairs", and a value that is enough.
  mien_text limit;
  uint64_t needed;
} mien_autosave_fault;

/// Tells of the failure that an update or a flush has just returned. Valid until the next of them.
MIEN_API mien_status mien_autosave_last_fault(const mien_autosave* autosave,
                                              mien_autosave_fault* fault);

typedef uint32_t mien_save_state;
enum {
  MIEN_SAVE_MISSING = 0,
  MIEN_SAVE_LOADED = 1,
  MIEN_SAVE_DAMAGED = 2,
  MIEN_SAVE_NEWER = 3,
  MIEN_SAVE_STORE_FAILED = 4
};

/// What the store holds for an id. It writes nothing.
MIEN_API mien_status mien_autosave_check(mien_autosave* autosave, mien_text id,
                                         mien_save_state* state);

/// The saves that have been copied aside. A text that is read is valid until the next call.
MIEN_API mien_status mien_autosave_list_copies(mien_autosave* autosave, mien_text id,
                                               uint32_t* numbers, size_t capacity, size_t* count);
MIEN_API mien_status mien_autosave_read_copy(mien_autosave* autosave, mien_text id, uint32_t number,
                                             mien_text* text);
MIEN_API mien_status mien_autosave_clear_copies(mien_autosave* autosave, mien_text id);
/// Removes the save and its copies.
MIEN_API mien_status mien_autosave_clear(mien_autosave* autosave, mien_text id);

#endif
