#include "mien/status.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace mien {
namespace {

#define MIEN_STATUS(name, c_name, message) #name "\0" message "\0"
/// Every name and message in order, each followed by a zero. In a program, that takes a kilobyte
/// less than a table of pointers would.
constexpr const char* all_wordings =
#include "mien/statuses.inc"
    MIEN_STATUS(invalid, , "This is not a status.");
#undef MIEN_STATUS

#define MIEN_STATUS(name, c_name, message) Status::name,
constexpr std::size_t status_count =
    std::array{
#include "mien/statuses.inc"
    }
        .size();
#undef MIEN_STATUS

const char* after(const char* words) {
  while (*words++ != 0) continue;
  return words;
}

}  // namespace

const char* name(Status status) {
  const char* words = all_wordings;
  const std::size_t place = std::min(static_cast<std::size_t>(status), status_count);
  for (std::size_t skipped = 0; skipped < 2 * place; ++skipped) words = after(words);
  return words;
}

const char* message(Status status) {
  return after(name(status));
}

}  // namespace mien
