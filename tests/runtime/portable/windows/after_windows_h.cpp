// Every public header, after the macros of <windows.h>. MinGW's lacks `min` and `max` in C++, so
// tests/release/project/headers_test.py has those.

#include <windows.h>

#include "mien/file_store.hpp"
#include "mien/mapped_file.hpp"
#include "mien/mien.h"
#include "mien/owned_world.hpp"
