#ifndef MIEN_C_STATUS_H
#define MIEN_C_STATUS_H

#include "mien/c/base.h"

/// How a call went. A call that does not return MIEN_OK has changed nothing, except that
/// mien_advance() keeps the time it has reached.
typedef uint32_t mien_status;
enum {
  MIEN_OK = 0,

  // Files and blobs
  MIEN_FILE_NOT_FOUND = 1,
  MIEN_FILE_FAILED = 2,
  MIEN_NOT_A_BLOB = 3,
  MIEN_DAMAGED = 4,
  MIEN_NEWER = 5,
  MIEN_MISALIGNED = 6,
  MIEN_MISSING_LAYER = 7,

  // Room
  MIEN_BAD_LIMITS = 8,
  MIEN_BUFFER_TOO_SMALL = 9,
  MIEN_CHARACTERS_FULL = 10,
  MIEN_PAIRS_FULL = 11,
  MIEN_NAMES_FULL = 12,
  MIEN_RATES_FULL = 13,
  MIEN_EVENTS_FULL = 14,
  MIEN_TOO_LONG = 15,

  // Names and handles
  MIEN_STALE_CHARACTER = 16,
  MIEN_UNKNOWN_CHARACTER = 17,
  MIEN_UNKNOWN_AXIS = 18,
  MIEN_UNKNOWN_BAND = 19,
  MIEN_UNKNOWN_TRAIT = 20,
  MIEN_DUPLICATE_ID = 21,
  MIEN_BAD_TEXT = 22,
  MIEN_BAD_TARGET = 23,

  // Numbers and time
  MIEN_NOT_FINITE = 24,
  MIEN_BAD_VALUE = 25,
  MIEN_BAD_RANGE = 26,
  MIEN_BAD_TIME = 27,
  MIEN_MID_INSTANT = 28,

  // Saves
  MIEN_KEPT_FULL = 29,
  MIEN_EVENTS_WAITING = 30,
  MIEN_WRONG_SNAPSHOT = 31,
  MIEN_NO_STORE = 32,
  MIEN_NOT_STORED = 33,
  MIEN_STORE_FAILED = 34,
  MIEN_COPIES_FULL = 35,

  // Replies
  MIEN_MALFORMED = 36,
  MIEN_UNKNOWN_VERB = 37,
  MIEN_VERB_GATED = 38,
  MIEN_AXIS_CLOSED = 39,
  MIEN_BAD_PARAMS = 40,

  // Facts
  MIEN_UNKNOWN_FACT = 41,
  MIEN_WRONG_TYPE = 42,

  // Behavior
  MIEN_UNKNOWN_EVENT = 43,
  MIEN_UNKNOWN_SCRIPT = 44,
  MIEN_UNKNOWN_ACTION = 45,
  MIEN_UNKNOWN_MACHINE = 46,
  MIEN_UNKNOWN_STATE = 47,
  MIEN_UNKNOWN_OBJECT = 48,
  MIEN_STALE_ACTION = 49,
  MIEN_MESSAGES_FULL = 50,
  MIEN_OBJECTS_FULL = 51,

  // Presence
  MIEN_NO_PROFILE = 52,
  MIEN_UNKNOWN_EMOTE = 53,
  MIEN_UNKNOWN_CHANNEL = 54,
  MIEN_LOOKS_FULL = 55,
  MIEN_INTENTS_FULL = 56,
  MIEN_PROFILES_FULL = 57,

  // Autosave
  MIEN_AUTOSAVE_FULL = 58,
  MIEN_SAVES_LOST = 59,

  // Thoughts
  MIEN_UNKNOWN_THOUGHT = 60,
  MIEN_THOUGHTS_FULL = 61,

  // Lines
  MIEN_UNKNOWN_REMARK = 62,

  // Journals
  MIEN_JOURNAL_FULL = 63,
  MIEN_JOURNAL_STOPPED = 64,

  // Crowds
  MIEN_BUDGET_SPENT = 65,
  MIEN_BEHAVIOR_FULL = 66,

  // C alone has these
  MIEN_BAD_CALL = 256,
  /// There is no further event or character, or no position.
  MIEN_NONE = 257
};

/// Such as "not_finite". Static and zero-terminated.
MIEN_API const char* mien_status_name(mien_status status);

/// One English sentence for a log: the cause, and what to do. Static and zero-terminated.
MIEN_API const char* mien_status_message(mien_status status);

#endif
