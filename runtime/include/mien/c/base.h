#ifndef MIEN_C_BASE_H
#define MIEN_C_BASE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define MIEN_LINKAGE extern "C"
#else
#define MIEN_LINKAGE extern
#endif

// On Windows the DLL lists what it exports, so that the same objects serve the static library.
#if defined(__GNUC__) && !defined(_WIN32)
#define MIEN_API MIEN_LINKAGE __attribute__((visibility("default")))
#else
#define MIEN_API MIEN_LINKAGE
#endif

/// These headers' release, as 10000 * major + 100 * minor + patch.
#define MIEN_VERSION_NUMBER 200

/// The library's release. It serves programs that were built for it or for any earlier one.
MIEN_API uint32_t mien_version(void);

/// The most traits or targets that one call takes; more is MIEN_TOO_LONG.
#define MIEN_MAX_LIST 256

/// 0 or 1. As an input, all but 0 is true.
typedef uint32_t mien_bool;

/// Microseconds, both as a length and as a point since the world's creation.
typedef int64_t mien_time;

/// A place in one blob's axes, facts, events, scripts, actions, emotes or channels, or in one
/// axis's bands. Look it up again after opening another blob.
typedef uint32_t mien_id;
#define MIEN_NO_ID UINT32_MAX

typedef struct mien_text {
  const char* data;
  size_t size;
} mien_text;

/// A view of a zero-terminated text. Null gives an empty one.
MIEN_API mien_text mien_text_of(const char* text);

/// In meters; right-handed, with Y up.
typedef struct mien_point {
  double x;
  double y;
  double z;
} mien_point;

typedef uint32_t mien_value_kind;
enum {
  MIEN_VALUE_NONE = 0,
  MIEN_VALUE_BOOLEAN = 1,
  MIEN_VALUE_NUMBER = 2,
  MIEN_VALUE_TEXT = 3,
  MIEN_VALUE_POINT = 4
};

/// `kind` names the member that holds the value. A `target` and a `choice` are texts.
typedef struct mien_value {
  mien_value_kind kind;
  mien_bool boolean;
  double number;
  mien_text text;
  mien_point point;
} mien_value;

typedef struct mien_argument {
  mien_text name;
  mien_value value;
} mien_argument;

#endif
