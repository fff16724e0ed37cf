#ifndef MIEN_MIEN_H
#define MIEN_MIEN_H

// The runtime for C99, and for any language that can call C. Each call does what its namesake in
// the C++ headers does, and those say more. These rules hold for all of them:
//
// - Nothing is allocated. A handle lives in memory that you lend, which must be aligned to 8 and
//   stay in place; a `_bytes_needed` call gives its size. A call that fails to make one gives null.
// - Text is UTF-8, as a pointer and a length, and is not zero-terminated.
// - Set `struct_size` to the struct's sizeof, for options and results alike; in an array, that of
//   the first. Such a struct only grows, at its end. A struct without that field never changes.
// - Null options mean the defaults, and so does a field of zero unless its struct says otherwise.
//   A result that you do not want may be null.
// - A null handle, a null pointer with a length, or a missing `struct_size` is MIEN_BAD_CALL.
//   A call that returns no status then returns nothing: zeros, an empty text or MIEN_NO_ID.
// - A call that writes text gives the size of all of it, also with MIEN_BUFFER_TOO_SMALL. A call
//   that lists gives how many there are, and lists as many as fit.
// - Calls that take a handle as const may run side by side. Any other needs it to itself.
// - No number is ever reused. Later releases add values, so pass over those that you do not know.

#include "mien/c/base.h"
#include "mien/c/behavior.h"
#include "mien/c/catalog.h"
#include "mien/c/events.h"
#include "mien/c/files.h"
#include "mien/c/inspect.h"
#include "mien/c/journal.h"
#include "mien/c/lines.h"
#include "mien/c/model.h"
#include "mien/c/presence.h"
#include "mien/c/saves.h"
#include "mien/c/state.h"
#include "mien/c/status.h"
#include "mien/c/thoughts.h"
#include "mien/c/world.h"

#endif
