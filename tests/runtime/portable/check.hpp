#pragma once

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "mien/status.hpp"

// In place of Catch2, which not every platform has. The first failure ends the program.

#define CHECK(...) \
  ::mien::portable::check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define OK(...) ::mien::portable::check_ok(__VA_ARGS__, __FILE__, __LINE__)
#define TAKE(...) ::mien::portable::take(__VA_ARGS__, __FILE__, __LINE__)

namespace mien::portable {

inline void check(bool holds, const char* what, const char* file, int line) {
  if (holds) return;
  std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
  std::exit(1);
}

inline void check_ok(Status status, const char* file, int line) {
  if (status != Status::ok) check(false, name(status), file, line);
}

template <class T>
T take(Result<T> result, const char* file, int line) {
  check_ok(result.status(), file, line);
  return std::move(*result);
}

}  // namespace mien::portable
