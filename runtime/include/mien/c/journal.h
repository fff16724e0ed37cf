#ifndef MIEN_C_JOURNAL_H
#define MIEN_C_JOURNAL_H

#include "mien/c/base.h"
#include "mien/c/catalog.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

/// Records the calls that change one world, for `mien replay`. It never refuses or changes one.
typedef struct mien_journal mien_journal;

/// `memory` must be aligned to 8, and outlive the recorded worlds. Beside 512 bytes, it must hold
/// all that is written between two drains. That includes the blob, and each save that is loaded.
MIEN_API mien_status mien_journal_create(void* memory, size_t memory_size, mien_journal** journal);
/// In place of mien_world_create().
MIEN_API mien_status mien_journal_create_world(mien_journal* journal, const mien_catalog* catalog,
                                               const mien_world_options* options, void* memory,
                                               size_t memory_size, mien_world** world);
/// Takes the bytes that wait, to be appended to a file. They are valid until the next call that
/// changes the world. It gives them also with MIEN_JOURNAL_FULL and MIEN_JOURNAL_STOPPED.
MIEN_API mien_status mien_journal_drain(mien_journal* journal, const void** bytes, size_t* size);
/// Records no more. Drain it once again.
MIEN_API mien_status mien_journal_stop(mien_journal* journal);

#endif
