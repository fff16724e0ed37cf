#ifndef MIEN_C_BEHAVIOR_H
#define MIEN_C_BEHAVIOR_H

#include "mien/c/base.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

// Each call only leaves word. Characters answer in the next mien_advance(), even one by zero.

MIEN_API mien_status mien_send_event(mien_world* world, mien_character who, mien_id event,
                                     const mien_argument* arguments, size_t count);
MIEN_API mien_status mien_invoke_script(mien_world* world, mien_character who, mien_id script,
                                        const mien_argument* arguments, size_t count);
/// These two reach everyone within so many meters of a point, in spawn order, or with
/// MIEN_MESSAGES_FULL nobody. Those who lack the script are passed over. `reached` may be null.
MIEN_API mien_status mien_send_event_around(mien_world* world, mien_point point, double within,
                                            mien_id event, const mien_argument* arguments,
                                            size_t count, uint32_t* reached);
MIEN_API mien_status mien_invoke_script_around(mien_world* world, mien_point point, double within,
                                               mien_id script, const mien_argument* arguments,
                                               size_t count, uint32_t* reached);
MIEN_API mien_status mien_disable_script(mien_world* world, mien_character who, mien_id script);
MIEN_API mien_status mien_enable_script(mien_world* world, mien_character who, mien_id script);

/// Queues candidates, of which the first that accepts is entered.
MIEN_API mien_status mien_propose_states(mien_world* world, mien_character who, mien_text machine,
                                         const mien_text* states, size_t count);
MIEN_API mien_status mien_state_of(const mien_world* world, mien_character who, mien_text machine,
                                   mien_text* state);

/// The built-in walk, in every blob. Its arguments are the target `to` and its `point`.
#define MIEN_GO_TO 0

/// One start of an action.
typedef struct mien_action_handle {
  mien_character who;
  /// 0 for no action.
  uint32_t serial;
} mien_action_handle;

typedef uint32_t mien_outcome;
enum { MIEN_OUTCOME_DONE = 0, MIEN_OUTCOME_FAILED = 1 };

MIEN_API mien_status mien_finish_action(mien_world* world, mien_action_handle action,
                                        mien_outcome outcome);
/// Ends each as done, and is quicker for a crowd. It passes over those that are stale, and gives
/// how many were not. `ended` may be null.
MIEN_API mien_status mien_finish_actions(mien_world* world, const mien_action_handle* actions,
                                         size_t count, size_t* ended);

/// What runs now. Each name is empty where nothing does.
typedef struct mien_activity {
  uint32_t struct_size;
  mien_action_handle handle;
  mien_text script;
  mien_text goal;
  mien_text object;
  mien_text action;
} mien_activity;

MIEN_API mien_status mien_activity_of(const mien_world* world, mien_character who,
                                      mien_activity* activity);

/// `id` is a character's, a placed object's or any other target's.
MIEN_API mien_status mien_set_position(mien_world* world, mien_text id, mien_point point);
/// The same with no look-up by name.
MIEN_API mien_status mien_set_character_position(mien_world* world, mien_character who,
                                                 mien_point point);

typedef struct mien_move {
  mien_character who;
  mien_point point;
} mien_move;

/// Makes the moves in order. It passes over those that are refused, and gives the status of the
/// first of them.
MIEN_API mien_status mien_set_positions(mien_world* world, const mien_move* moves, size_t count);

MIEN_API mien_status mien_clear_position(mien_world* world, mien_text id);
/// MIEN_NONE if it has none.
MIEN_API mien_status mien_position_of(const mien_world* world, mien_text id, mien_point* point);

/// `object` names one of the catalog's `objects`.
MIEN_API mien_status mien_place_object(mien_world* world, mien_text id, mien_text object,
                                       mien_point point);
/// The same with an `owner`, which the object's `priority` and `when` can read. Empty is none.
MIEN_API mien_status mien_place_owned_object(mien_world* world, mien_text id, mien_text object,
                                             mien_point point, mien_text owner);
MIEN_API mien_status mien_remove_object(mien_world* world, mien_text id);

/// How one script, state or goal stands with a character. mien/explain.hpp explains each.
typedef uint32_t mien_standing;
enum {
  MIEN_STANDING_CURRENT = 0,
  MIEN_STANDING_PAUSED = 1,
  MIEN_STANDING_WAITING = 2,
  MIEN_STANDING_IDLE = 3,
  MIEN_STANDING_DISABLED = 4,
  MIEN_STANDING_NOT_ELIGIBLE = 5,
  MIEN_STANDING_SPENT = 6,
  MIEN_STANDING_RUNAWAY = 7,
  MIEN_STANDING_NOT_ACCEPTED = 8,
  MIEN_STANDING_NOT_FROM_HERE = 9,
  MIEN_STANDING_RESTING = 10,
  MIEN_STANDING_PREPARING = 11,
  MIEN_STANDING_SHORT_OF_ROLES = 12,
  MIEN_STANDING_NO_OBJECT = 13
};

/// Such as "paused". Static and zero-terminated.
MIEN_API const char* mien_standing_name(mien_standing standing);

typedef uint32_t mien_reason_kind;
enum { MIEN_REASON_SCRIPT = 0, MIEN_REASON_STATE = 1, MIEN_REASON_GOAL = 2 };

typedef struct mien_reason {
  uint32_t struct_size;
  mien_reason_kind kind;
  mien_standing standing;
  mien_text name;
  /// A state's.
  mien_text machine;
  /// A script's.
  double priority;
  /// An open goal's. Its score is its worth less its cost.
  double worth;
  double cost;
} mien_reason;

/// Why a character does what it does.
MIEN_API mien_status mien_explain(const mien_world* world, mien_character who, mien_reason* reasons,
                                  size_t capacity, size_t* count);

#endif
