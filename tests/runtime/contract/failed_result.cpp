// Succeeds only by way of the abort that reading a failed Result must cause.

#undef NDEBUG

#include <csignal>
#include <cstdlib>

#include "mien/status.hpp"

int main() {
  const mien::Result<int> failed = mien::Status::damaged;
  if (failed.value_or(7) != 7 || *mien::Result<int>(0) != 0) return 1;
  if (std::signal(SIGABRT, [](int) { std::_Exit(0); }) == SIG_ERR) return 1;
  return *failed + 1;
}
