#ifndef MIEN_C_CATALOG_H
#define MIEN_C_CATALOG_H

#include "mien/c/base.h"
#include "mien/c/status.h"

/// A verified, read-only view of a blob, for any number of worlds and threads. The texts that it
/// gives point into the blob.
typedef struct mien_catalog mien_catalog;

MIEN_API size_t mien_catalog_bytes_needed(void);

/// `blob` must be aligned to 8, and stay unchanged while the catalog or a world on it is in use.
/// There is nothing to close.
MIEN_API mien_status mien_catalog_open(const void* blob, size_t blob_size, void* memory,
                                       size_t memory_size, const mien_catalog** catalog);

/// Each gives MIEN_NO_ID for a name that the catalog lacks. A call that is given that says what is
/// unknown.
MIEN_API mien_id mien_find_axis(const mien_catalog* catalog, mien_text name);
MIEN_API mien_id mien_find_band(const mien_catalog* catalog, mien_id axis, mien_text name);
MIEN_API mien_id mien_find_fact(const mien_catalog* catalog, mien_text name);
MIEN_API mien_id mien_find_event(const mien_catalog* catalog, mien_text name);
MIEN_API mien_id mien_find_script(const mien_catalog* catalog, mien_text name);
MIEN_API mien_id mien_find_action(const mien_catalog* catalog, mien_text name);

typedef uint32_t mien_axis_kind;
enum { MIEN_AXIS_MOOD = 0, MIEN_AXIS_NEED = 1, MIEN_AXIS_RELATIONSHIP = 2, MIEN_AXIS_TRAIT = 3 };

typedef struct mien_axis_info {
  uint32_t struct_size;
  mien_axis_kind kind;
  mien_text name;
  double min;
  double max;
  uint32_t band_count;
} mien_axis_info;

typedef struct mien_band_info {
  uint32_t struct_size;
  mien_text name;
  double min;
  double max;
} mien_band_info;

/// Axes count from 0, and so do an axis's bands, lowest first.
MIEN_API uint32_t mien_axis_count(const mien_catalog* catalog);
MIEN_API mien_status mien_axis(const mien_catalog* catalog, mien_id axis, mien_axis_info* info);
MIEN_API mien_status mien_band(const mien_catalog* catalog, mien_id axis, mien_id band,
                               mien_band_info* info);

/// Game seconds per real second.
MIEN_API double mien_clock_scale(const mien_catalog* catalog);

/// The first is the source language. Empty past the last.
MIEN_API uint32_t mien_language_count(const mien_catalog* catalog);
MIEN_API mien_text mien_language(const mien_catalog* catalog, uint32_t index);

#endif
