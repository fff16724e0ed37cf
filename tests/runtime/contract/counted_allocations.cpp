#include "tests/runtime/contract/counted_allocations.hpp"

// The linker's --wrap sends the program's calls of each function here.

namespace {
std::size_t counted = 0;
}

std::size_t mien::test::allocation_count() {
  return counted;
}

#define MIEN_COUNT_CALLS(function, parameters, arguments) \
  extern "C" void* __real_##function parameters;          \
  extern "C" void* __wrap_##function parameters {         \
    ++counted;                                            \
    return __real_##function arguments;                   \
  }

MIEN_COUNT_CALLS(malloc, (std::size_t size), (size))
MIEN_COUNT_CALLS(calloc, (std::size_t count, std::size_t size), (count, size))
MIEN_COUNT_CALLS(realloc, (void* block, std::size_t size), (block, size))
MIEN_COUNT_CALLS(_Znwm, (std::size_t size), (size))  // operator new
MIEN_COUNT_CALLS(_Znam, (std::size_t size), (size))  // operator new[]
