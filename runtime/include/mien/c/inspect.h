#ifndef MIEN_C_INSPECT_H
#define MIEN_C_INSPECT_H

#include "mien/c/base.h"
#include "mien/c/behavior.h"
#include "mien/c/catalog.h"
#include "mien/c/events.h"
#include "mien/c/model.h"
#include "mien/c/presence.h"
#include "mien/c/saves.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// What a catalog declares, and why a condition does not hold, for an engine's inspector. None of
// these calls changes anything. Names point into the blob.

/// A state stands for the exits that lead to it from the current one, and for its `accept`.
typedef uint32_t mien_unmet_kind;
enum {
  MIEN_UNMET_SCRIPT = 0,
  MIEN_UNMET_RULE = 1,
  MIEN_UNMET_STATE = 2,
  MIEN_UNMET_GOAL = 3,
  MIEN_UNMET_VERB = 4,
  MIEN_UNMET_LINE = 5
};

/// Something that a condition holds back.
typedef struct mien_unmet {
  uint32_t struct_size;
  mien_unmet_kind kind;
  /// A line's is like `greet.sore`.
  mien_text name;
  /// A state's.
  mien_text machine;
  /// The terms that are false or unknown, such as `meals >= 1 (meals is 0)`, in the caller's
  /// buffer.
  mien_text terms;
} mien_unmet;

/// Lists as many as fit. `count` is how many there are, and `size` the bytes that the terms of all
/// take. With MIEN_BUFFER_TOO_SMALL, the terms of some that are listed are empty. `toward` is
/// `target` in the conditions of verbs and lines; empty is "player".
MIEN_API mien_status mien_why_not(const mien_world* world, mien_character who, mien_text toward,
                                  mien_unmet* unmet, size_t capacity, size_t* count, char* buffer,
                                  size_t buffer_capacity, size_t* size);

/// The lists of a catalog, beside its axes. A place among facts, events, actions or scripts is the
/// id that other calls take.
typedef uint32_t mien_declared;
enum {
  MIEN_DECLARED_FACT = 0,
  MIEN_DECLARED_EVENT = 1,
  MIEN_DECLARED_ACTION = 2,
  MIEN_DECLARED_CUE = 3,
  MIEN_DECLARED_SCRIPT = 4,
  MIEN_DECLARED_OBJECT = 5,
  MIEN_DECLARED_CHARACTER = 6,
  MIEN_DECLARED_TRAIT = 7,
  MIEN_DECLARED_THOUGHT = 8,
  MIEN_DECLARED_TARGET = 9,
  MIEN_DECLARED_REMARK = 10,
  MIEN_DECLARED_MACHINE = 11,
  MIEN_DECLARED_RULE = 12,
  MIEN_DECLARED_GOAL = 13
};

typedef uint32_t mien_data_type;
enum {
  MIEN_TYPE_BOOLEAN = 0,
  MIEN_TYPE_NUMBER = 1,
  MIEN_TYPE_INTEGER = 2,
  MIEN_TYPE_TARGET = 3,
  MIEN_TYPE_POINT = 4,
  MIEN_TYPE_TEXT = 5,
  MIEN_TYPE_CHOICE = 6
};

typedef uint32_t mien_fact_scope;
enum { MIEN_SCOPE_CHARACTER = 0, MIEN_SCOPE_WORLD = 1, MIEN_SCOPE_RELATIONSHIP = 2 };

/// The type of a fact or a parameter. Other structs hold it, so it never grows.
typedef struct mien_type_info {
  mien_data_type kind;
  /// It is a number or an integer with a range. Otherwise `min` and `max` are 0.
  mien_bool bounded;
  double min;
  double max;
  /// Of a choice: a run of places for mien_choice_name().
  uint32_t first_choice;
  uint32_t choice_count;
} mien_type_info;

typedef struct mien_declared_info {
  uint32_t struct_size;
  /// Only events, actions, cues and scripts have parameters.
  uint32_t param_count;
  mien_text name;
} mien_declared_info;

typedef struct mien_param_info {
  uint32_t struct_size;
  mien_text name;
  mien_type_info type;
} mien_param_info;

typedef struct mien_fact_info {
  uint32_t struct_size;
  mien_fact_scope scope;
  mien_text name;
  mien_type_info type;
  mien_value default_value;
} mien_fact_info;

MIEN_API uint32_t mien_declared_count(const mien_catalog* catalog, mien_declared kind);

/// These three give MIEN_NONE past the last.
MIEN_API mien_status mien_declared_info_at(const mien_catalog* catalog, mien_declared kind,
                                           mien_id index, mien_declared_info* info);
MIEN_API mien_status mien_param_info_at(const mien_catalog* catalog, mien_declared kind,
                                        mien_id index, uint32_t param, mien_param_info* info);
MIEN_API mien_status mien_fact_info_at(const mien_catalog* catalog, mien_id fact,
                                       mien_fact_info* info);

/// Empty past the last.
MIEN_API mien_text mien_choice_name(const mien_catalog* catalog, uint32_t choice);

/// A value's name in the C++ API, such as "gate_false", or "invalid". Static and zero-terminated.
MIEN_API const char* mien_axis_kind_name(mien_axis_kind value);
MIEN_API const char* mien_data_type_name(mien_data_type value);
MIEN_API const char* mien_declared_kind_name(mien_declared value);
MIEN_API const char* mien_direction_name(mien_direction value);
MIEN_API const char* mien_event_type_name(mien_event_type value);
MIEN_API const char* mien_fact_scope_name(mien_fact_scope value);
MIEN_API const char* mien_gaze_tier_name(mien_gaze_tier value);
MIEN_API const char* mien_gender_name(mien_gender value);
MIEN_API const char* mien_notice_name(mien_notice value);
MIEN_API const char* mien_offer_name(mien_offer value);
MIEN_API const char* mien_outcome_name(mien_outcome value);
MIEN_API const char* mien_provider_name(mien_provider value);
MIEN_API const char* mien_reason_kind_name(mien_reason_kind value);
MIEN_API const char* mien_save_state_name(mien_save_state value);
MIEN_API const char* mien_script_change_name(mien_script_change value);
MIEN_API const char* mien_state_placement_name(mien_state_placement value);
MIEN_API const char* mien_unmet_kind_name(mien_unmet_kind value);
MIEN_API const char* mien_value_kind_name(mien_value_kind value);

#endif
