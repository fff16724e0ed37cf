#pragma once

// All of the runtime. File mapping is apart, in mien/mapped_file.hpp.

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/events.hpp"
#include "mien/prompt.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"
