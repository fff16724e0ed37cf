#pragma once

// All of the runtime. What touches files is apart, in mien::io: mien/mapped_file.hpp,
// mien/file_store.hpp and mien/watched_file.hpp. So is mien/owned_world.hpp, which allocates.
// These rules hold for all that is here:
//
// - Nothing is allocated or thrown, and there is no global state.
// - Text is UTF-8 and is not zero-terminated, unless a call says so. A world copies the texts that
//   it keeps. Names from the catalog point into the blob, and last as long as it does.
// - A Catalog, a World and an Autosave are views: a copy is the same one, over the same memory.
// - Any number of threads may share a Catalog. On any other object, calls that take it as const may
//   run side by side, and the rest need it to themselves.
// - Later releases add enum values, and fields at the ends of structs. So pass over values that you
//   do not know, set options by name, and do not take a struct apart with a structured binding.

#include "mien/autosave.hpp"
#include "mien/behavior.hpp"
#include "mien/capacity.hpp"
#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/events.hpp"
#include "mien/explain.hpp"
#include "mien/facts.hpp"
#include "mien/inspect.hpp"
#include "mien/journal.hpp"
#include "mien/lines.hpp"
#include "mien/places.hpp"
#include "mien/presence.hpp"
#include "mien/prompt.hpp"
#include "mien/reload.hpp"
#include "mien/save.hpp"
#include "mien/snapshot.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/thoughts.hpp"
#include "mien/turn.hpp"
#include "mien/verbs.hpp"
#include "mien/world.hpp"
