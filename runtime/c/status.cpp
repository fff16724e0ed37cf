#include "mien/c/status.h"

#include "runtime/c/call.hpp"

using namespace mien;
using namespace mien::c;

static_assert(MIEN_VERSION_NUMBER == MIEN_PROJECT_VERSION_NUMBER);

static_assert(is(Status::ok, MIEN_OK));
static_assert(is(Status::file_not_found, MIEN_FILE_NOT_FOUND));
static_assert(is(Status::file_failed, MIEN_FILE_FAILED));
static_assert(is(Status::not_a_blob, MIEN_NOT_A_BLOB));
static_assert(is(Status::damaged, MIEN_DAMAGED));
static_assert(is(Status::newer, MIEN_NEWER));
static_assert(is(Status::misaligned, MIEN_MISALIGNED));
static_assert(is(Status::missing_layer, MIEN_MISSING_LAYER));
static_assert(is(Status::bad_limits, MIEN_BAD_LIMITS));
static_assert(is(Status::buffer_too_small, MIEN_BUFFER_TOO_SMALL));
static_assert(is(Status::characters_full, MIEN_CHARACTERS_FULL));
static_assert(is(Status::pairs_full, MIEN_PAIRS_FULL));
static_assert(is(Status::names_full, MIEN_NAMES_FULL));
static_assert(is(Status::rates_full, MIEN_RATES_FULL));
static_assert(is(Status::events_full, MIEN_EVENTS_FULL));
static_assert(is(Status::too_long, MIEN_TOO_LONG));
static_assert(is(Status::stale_character, MIEN_STALE_CHARACTER));
static_assert(is(Status::unknown_character, MIEN_UNKNOWN_CHARACTER));
static_assert(is(Status::unknown_axis, MIEN_UNKNOWN_AXIS));
static_assert(is(Status::unknown_band, MIEN_UNKNOWN_BAND));
static_assert(is(Status::unknown_trait, MIEN_UNKNOWN_TRAIT));
static_assert(is(Status::duplicate_id, MIEN_DUPLICATE_ID));
static_assert(is(Status::bad_text, MIEN_BAD_TEXT));
static_assert(is(Status::bad_target, MIEN_BAD_TARGET));
static_assert(is(Status::not_finite, MIEN_NOT_FINITE));
static_assert(is(Status::bad_value, MIEN_BAD_VALUE));
static_assert(is(Status::bad_range, MIEN_BAD_RANGE));
static_assert(is(Status::bad_time, MIEN_BAD_TIME));
static_assert(is(Status::mid_instant, MIEN_MID_INSTANT));
static_assert(is(Status::kept_full, MIEN_KEPT_FULL));
static_assert(is(Status::events_waiting, MIEN_EVENTS_WAITING));
static_assert(is(Status::wrong_snapshot, MIEN_WRONG_SNAPSHOT));
static_assert(is(Status::no_store, MIEN_NO_STORE));
static_assert(is(Status::not_stored, MIEN_NOT_STORED));
static_assert(is(Status::store_failed, MIEN_STORE_FAILED));
static_assert(is(Status::copies_full, MIEN_COPIES_FULL));
static_assert(is(Status::malformed, MIEN_MALFORMED));
static_assert(is(Status::unknown_verb, MIEN_UNKNOWN_VERB));
static_assert(is(Status::verb_gated, MIEN_VERB_GATED));
static_assert(is(Status::axis_closed, MIEN_AXIS_CLOSED));
static_assert(is(Status::bad_params, MIEN_BAD_PARAMS));
static_assert(is(Status::unknown_fact, MIEN_UNKNOWN_FACT));
static_assert(is(Status::wrong_type, MIEN_WRONG_TYPE));
static_assert(is(Status::unknown_event, MIEN_UNKNOWN_EVENT));
static_assert(is(Status::unknown_script, MIEN_UNKNOWN_SCRIPT));
static_assert(is(Status::unknown_action, MIEN_UNKNOWN_ACTION));
static_assert(is(Status::unknown_machine, MIEN_UNKNOWN_MACHINE));
static_assert(is(Status::unknown_state, MIEN_UNKNOWN_STATE));
static_assert(is(Status::unknown_object, MIEN_UNKNOWN_OBJECT));
static_assert(is(Status::stale_action, MIEN_STALE_ACTION));
static_assert(is(Status::messages_full, MIEN_MESSAGES_FULL));
static_assert(is(Status::objects_full, MIEN_OBJECTS_FULL));
static_assert(is(Status::no_profile, MIEN_NO_PROFILE));
static_assert(is(Status::unknown_emote, MIEN_UNKNOWN_EMOTE));
static_assert(is(Status::unknown_channel, MIEN_UNKNOWN_CHANNEL));
static_assert(is(Status::looks_full, MIEN_LOOKS_FULL));
static_assert(is(Status::intents_full, MIEN_INTENTS_FULL));
static_assert(is(Status::profiles_full, MIEN_PROFILES_FULL));
static_assert(is(Status::autosave_full, MIEN_AUTOSAVE_FULL));
static_assert(is(Status::saves_lost, MIEN_SAVES_LOST));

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
