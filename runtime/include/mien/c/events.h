#ifndef MIEN_C_EVENTS_H
#define MIEN_C_EVENTS_H

#include "mien/c/base.h"
#include "mien/c/behavior.h"
#include "mien/c/status.h"
#include "mien/c/world.h"

typedef uint32_t mien_event_type;
enum {
  /// A held band has changed: `axis`, `from_band`, `to_band`, `direction`, `target`, `reason`.
  MIEN_EVENT_CROSSING = 0,
  /// A load or a reload has replaced state: `kept`, `kept_names`.
  MIEN_EVENT_RESTORED = 1,
  /// Carry it out, and call mien_finish_action(): `handle`, `action`, `name`, `object`,
  /// `arguments`, `takes`.
  MIEN_EVENT_ACTION_STARTED = 2,
  /// `handle`, and unless a reload has dropped it, `action` and `name`.
  MIEN_EVENT_ACTION_CANCELLED = 3,
  /// `change`, `name`, `goal`, `reason`.
  MIEN_EVENT_SCRIPT = 4,
  /// The machine's `name`, `from_state`, `to_state`.
  MIEN_EVENT_TRANSITION = 5,
  /// Something for the engine to play: `name`, `arguments`.
  MIEN_EVENT_CUE = 6,
  /// Content has gone wrong: `notice`, `status`, and the `name` of the rule, script or machine.
  MIEN_EVENT_NOTICE = 7,
  /// A written line is said: its id as `name`, the listener as `target`, and `text`.
  MIEN_EVENT_LINE = 8
};

typedef uint32_t mien_direction;
enum { MIEN_DIRECTION_DOWN = 0, MIEN_DIRECTION_UP = 1 };

typedef uint32_t mien_script_change;
enum {
  MIEN_SCRIPT_STARTED = 0,
  MIEN_SCRIPT_PAUSED = 1,
  MIEN_SCRIPT_RESUMED = 2,
  MIEN_SCRIPT_FINISHED = 3,
  MIEN_SCRIPT_FAILED = 4,
  MIEN_SCRIPT_ENDED = 5,
  MIEN_SCRIPT_WAITING = 6,
  MIEN_SCRIPT_DROPPED = 7
};

typedef uint32_t mien_notice;
enum {
  MIEN_NOTICE_UNKNOWN_ARGUMENT = 0,
  MIEN_NOTICE_REFUSED = 1,
  MIEN_NOTICE_RUNAWAY = 2,
  MIEN_NOTICE_UNHEARD = 3,
  MIEN_NOTICE_DISPLACED = 4
};

/// Each type fills the fields that it names above, and the others are zero. It has no union, so any
/// language can declare it. Its texts and arguments stay valid until the next event is taken.
typedef struct mien_event {
  uint32_t struct_size;
  mien_event_type type;
  mien_time time;
  /// All zero for an event of the whole world.
  mien_character who;
  mien_text name;
  mien_text reason;

  mien_id axis;
  /// Either is MIEN_NO_ID where no band covers the value.
  mien_id from_band;
  mien_id to_band;
  mien_direction direction;
  mien_text target;

  mien_action_handle handle;
  mien_id action;
  mien_text object;
  const mien_argument* arguments;
  size_t argument_count;
  /// -1 if the catalog does not say.
  mien_time takes;

  mien_text goal;
  mien_text from_state;
  mien_text to_state;
  mien_text kept_names;
  uint32_t kept;
  mien_script_change change;
  mien_notice notice;
  mien_status status;

  /// How much of an action had passed when it was saved. It is 0 unless a load goes on with it.
  mien_time elapsed;
  mien_text text;
} mien_event;

/// Takes the oldest event from the queue. MIEN_NONE if that is empty.
MIEN_API mien_status mien_next_event(mien_world* world, mien_event* event);

#endif
