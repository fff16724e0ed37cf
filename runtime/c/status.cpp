#include "mien/c/status.h"

#include "runtime/c/call.hpp"

using namespace mien;
using namespace mien::c;

static_assert(MIEN_VERSION_NUMBER == MIEN_PROJECT_VERSION_NUMBER);

#define MIEN_STATUS(name, c_name, message) static_assert(is(Status::name, c_name));
#include "mien/statuses.inc"
#undef MIEN_STATUS

namespace {

/// What does not fit a Status is no status, like the largest that does.
Status narrowed(mien_status status) {
  return static_cast<Status>(std::min<mien_status>(status, UINT8_MAX));
}

}  // namespace

uint32_t mien_version() {
  return MIEN_VERSION_NUMBER;
}

const char* mien_status_name(mien_status status) {
  if (status == MIEN_BAD_CALL) return "bad_call";
  if (status == MIEN_NONE) return "none";
  return name(narrowed(status));
}

const char* mien_status_message(mien_status status) {
  if (status == MIEN_BAD_CALL) {
    return "A handle or a pointer is null, a struct_size is not set, or a number names nothing in "
           "its enum; check the call's arguments.";
  }
  if (status == MIEN_NONE) return "There is no further event or character, or no position.";
  return message(narrowed(status));
}
