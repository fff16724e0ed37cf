// Every public header, after all the macros of <windows.h>.

// MinGW's C++ library defines this, and MSVC's does not.
#include <cstddef>
#undef NOMINMAX
// Nor has that library been written for those two macros, so it comes first.
#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <windows.h>

#include "mien/file_store.hpp"
#include "mien/mapped_file.hpp"
#include "mien/mien.h"
#include "mien/owned_world.hpp"

#if !defined(max) || !defined(near)
#error "<windows.h> has not defined its macros"
#endif
