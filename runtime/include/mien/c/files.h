#ifndef MIEN_C_FILES_H
#define MIEN_C_FILES_H

#include "mien/c/base.h"
#include "mien/c/saves.h"
#include "mien/c/status.h"

// Part of mien::io, and of the shared library. A path has fewer than 2,048 bytes, none of them
// zero.

/// A whole file, mapped read-only until it is closed.
typedef struct mien_mapped_file mien_mapped_file;

MIEN_API size_t mien_mapped_file_bytes_needed(void);
MIEN_API mien_status mien_mapped_file_open(mien_text path, void* memory, size_t memory_size,
                                           mien_mapped_file** file);
/// Aligned for mien_catalog_open().
MIEN_API const void* mien_mapped_file_data(const mien_mapped_file* file);
MIEN_API size_t mien_mapped_file_size(const mien_mapped_file* file);
MIEN_API void mien_mapped_file_close(mien_mapped_file* file);

/// A store with a file for each key, in one folder. There is nothing to close.
typedef struct mien_file_store mien_file_store;

MIEN_API size_t mien_file_store_bytes_needed(void);
MIEN_API mien_status mien_file_store_open(mien_text folder, void* memory, size_t memory_size,
                                          mien_file_store** files);
MIEN_API mien_status mien_file_store_calls(mien_file_store* files, mien_store* store);
/// The errno value of the last call that gave MIEN_STORE_FAILED.
MIEN_API int32_t mien_file_store_last_error(const mien_file_store* files);

/// A file that is read again when it changes, for hot reload. There is nothing to close.
typedef struct mien_watched_file mien_watched_file;

MIEN_API size_t mien_watched_file_bytes_needed(void);
MIEN_API mien_status mien_watched_file_watch(mien_text path, void* memory, size_t memory_size,
                                             mien_watched_file** file);
MIEN_API mien_bool mien_watched_file_changed(const mien_watched_file* file);
/// Gives the file's size. If it fits, it is copied and counts as read; if not, the status is
/// MIEN_BUFFER_TOO_SMALL.
MIEN_API mien_status mien_watched_file_read(mien_watched_file* file, void* buffer, size_t capacity,
                                            size_t* size);

#endif
