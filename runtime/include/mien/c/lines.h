#ifndef MIEN_C_LINES_H
#define MIEN_C_LINES_H

#include "mien/c/base.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

typedef struct mien_say_options {
  uint32_t struct_size;
  /// The listener. The default is "player".
  mien_text toward;
  /// The default is the character's language.
  mien_text language;
} mien_say_options;

/// Chooses one of the lines under `remark`, and raises MIEN_EVENT_LINE. `id` lies in the blob, and
/// is empty if no line fits.
MIEN_API mien_status mien_say(mien_world* world, mien_character who, mien_text remark,
                              const mien_say_options* options, mien_text* id);

#endif
