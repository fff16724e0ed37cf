#pragma once

// All of the runtime. What touches files is apart, in mien::io: mien/mapped_file.hpp,
// mien/file_store.hpp and mien/watched_file.hpp.

#include "mien/autosave.hpp"
#include "mien/behavior.hpp"
#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/events.hpp"
#include "mien/explain.hpp"
#include "mien/facts.hpp"
#include "mien/places.hpp"
#include "mien/presence.hpp"
#include "mien/prompt.hpp"
#include "mien/reload.hpp"
#include "mien/save.hpp"
#include "mien/snapshot.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/verbs.hpp"
#include "mien/world.hpp"
