#ifndef MIEN_C_THOUGHTS_H
#define MIEN_C_THOUGHTS_H

#include "mien/c/base.h"
#include "mien/c/model.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// `about` is any target, or empty for no one.

MIEN_API mien_status mien_remember(mien_world* world, mien_character who, mien_text thought,
                                   mien_text about);
/// With no target, it drops every copy.
MIEN_API mien_status mien_forget_thought(mien_world* world, mien_character who, mien_text thought,
                                         mien_text about);

/// A character's copies of one thought about one target.
typedef struct mien_thought {
  uint32_t struct_size;
  uint32_t copies;
  mien_text name;
  mien_text about;
  /// Until the last copy ends, if it `ends`.
  mien_time left;
  mien_bool ends;
  /// It has `while`.
  mien_bool held;
} mien_thought;

/// The newest first.
MIEN_API mien_status mien_list_thoughts(const mien_world* world, mien_character who,
                                        mien_thought* thoughts, size_t capacity, size_t* count);

/// What all of those copies do to one value just now.
typedef struct mien_thought_amount {
  uint32_t struct_size;
  mien_id axis;
  mien_text toward;
  double adds;
  double pulls;
} mien_thought_amount;

MIEN_API mien_status mien_list_thought_amounts(const mien_world* world, mien_character who,
                                               mien_text thought, mien_text about,
                                               mien_thought_amount* amounts, size_t capacity,
                                               size_t* count);

/// Writes a thought's text. The options' `toward` is whom it is about.
MIEN_API mien_status mien_describe_thought(const mien_world* world, mien_character who,
                                           mien_text thought, const mien_describe_options* options,
                                           char* buffer, size_t capacity,
                                           mien_description* description);

/// The value without what thoughts add.
MIEN_API mien_status mien_own_value_of(const mien_world* world, mien_character who, mien_id axis,
                                       mien_text toward, double* value);

#endif
