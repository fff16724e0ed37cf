#ifndef MIEN_C_STATE_H
#define MIEN_C_STATE_H

#include "mien/c/base.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// A relationship needs a target (`toward`), and other axes take an empty one.

typedef struct mien_write_options {
  uint32_t struct_size;
  mien_text toward;
  /// Carried by the crossing event, if the write causes one.
  mien_text reason;
} mien_write_options;

MIEN_API mien_status mien_modify(mien_world* world, mien_character who, mien_id axis, double delta,
                                 const mien_write_options* options);
MIEN_API mien_status mien_set(mien_world* world, mien_character who, mien_id axis, double value,
                              const mien_write_options* options);
MIEN_API mien_status mien_set_rate(mien_world* world, mien_character who, mien_id axis,
                                   double per_hour);
MIEN_API mien_status mien_clear_rate(mien_world* world, mien_character who, mien_id axis);
MIEN_API mien_status mien_forget(mien_world* world, mien_character who, mien_text toward);

MIEN_API mien_status mien_value_of(const mien_world* world, mien_character who, mien_id axis,
                                   mien_text toward, double* value);
MIEN_API mien_status mien_baseline_of(const mien_world* world, mien_character who, mien_id axis,
                                      double* value);
/// MIEN_NO_ID if no band covers the value.
MIEN_API mien_status mien_band_of(const mien_world* world, mien_character who, mien_id axis,
                                  mien_text toward, mien_id* band);

/// With neither set it is unknown: there is no such character, axis or band, no band covers the
/// value, or the call is bad. It is a struct so that an `if` cannot take unknown for an answer.
typedef struct mien_answer {
  mien_bool yes;
  mien_bool no;
} mien_answer;

MIEN_API mien_answer mien_at_least_band(const mien_world* world, mien_character who, mien_id axis,
                                        mien_id band, mien_text toward);
MIEN_API mien_answer mien_at_most_band(const mien_world* world, mien_character who, mien_id axis,
                                       mien_id band, mien_text toward);
MIEN_API mien_answer mien_in_band(const mien_world* world, mien_character who, mien_id axis,
                                  mien_id band, mien_text toward);

/// Values stay where they are, and drift by the new traits from now on.
MIEN_API mien_status mien_gain_trait(mien_world* world, mien_character who, mien_text trait);
MIEN_API mien_status mien_lose_trait(mien_world* world, mien_character who, mien_text trait);
MIEN_API mien_answer mien_has_trait(const mien_world* world, mien_character who, mien_text trait);

typedef struct mien_pair {
  uint32_t struct_size;
  mien_id axis;
  mien_text toward;
} mien_pair;

/// The relationship values that have been written, the newest first.
MIEN_API mien_status mien_list_pairs(const mien_world* world, mien_character who, mien_pair* pairs,
                                     size_t capacity, size_t* count);

/// A null value is none. A text that is read is valid until the fact changes.
MIEN_API mien_status mien_set_fact(mien_world* world, mien_character who, mien_id fact,
                                   const mien_value* value);
MIEN_API mien_status mien_fact_of(const mien_world* world, mien_character who, mien_id fact,
                                  mien_value* value);

/// The same for facts with `scope: relationship`.
MIEN_API mien_status mien_set_fact_toward(mien_world* world, mien_character who, mien_id fact,
                                          mien_text toward, const mien_value* value);
MIEN_API mien_status mien_fact_toward(const mien_world* world, mien_character who, mien_id fact,
                                      mien_text toward, mien_value* value);

typedef struct mien_fact_pair {
  uint32_t struct_size;
  mien_id fact;
  mien_text toward;
} mien_fact_pair;

/// The relationship facts that are not at their defaults, the newest first.
MIEN_API mien_status mien_list_fact_pairs(const mien_world* world, mien_character who,
                                          mien_fact_pair* pairs, size_t capacity, size_t* count);

/// For facts with `scope: world`.
MIEN_API mien_status mien_set_world_fact(mien_world* world, mien_id fact, const mien_value* value);
MIEN_API mien_status mien_world_fact_of(const mien_world* world, mien_id fact, mien_value* value);

#endif
