#include "mien/c/inspect.h"

#include "mien/autosave.hpp"
#include "mien/inspect.hpp"

using namespace mien;

namespace {

template <class Enum>
const char* name_of_number(uint32_t number) {
  return number <= UINT8_MAX ? name(static_cast<Enum>(number)) : "invalid";
}

}  // namespace

const char* mien_axis_kind_name(mien_axis_kind value) {
  return name_of_number<AxisKind>(value);
}

const char* mien_data_type_name(mien_data_type value) {
  return name_of_number<DataType>(value);
}

const char* mien_declared_kind_name(mien_declared value) {
  return name_of_number<Declared>(value);
}

const char* mien_direction_name(mien_direction value) {
  return name_of_number<Direction>(value);
}

const char* mien_event_type_name(mien_event_type value) {
  return name_of_number<EventType>(value);
}

const char* mien_fact_scope_name(mien_fact_scope value) {
  return name_of_number<FactInfo::Scope>(value);
}

const char* mien_gaze_tier_name(mien_gaze_tier value) {
  return name_of_number<GazeTier>(value);
}

const char* mien_gender_name(mien_gender value) {
  return value == MIEN_GENDER_DEFAULT ? "default" : name_of_number<Gender>(value - 1);
}

const char* mien_notice_name(mien_notice value) {
  return name_of_number<Notice::Kind>(value);
}

const char* mien_offer_name(mien_offer value) {
  return name_of_number<Offer>(value);
}

const char* mien_outcome_name(mien_outcome value) {
  return name_of_number<Outcome>(value);
}

const char* mien_provider_name(mien_provider value) {
  return name_of_number<Provider>(value);
}

const char* mien_reason_kind_name(mien_reason_kind value) {
  return name_of_number<Reason::Kind>(value);
}

const char* mien_save_state_name(mien_save_state value) {
  return name_of_number<SaveState>(value);
}

const char* mien_script_change_name(mien_script_change value) {
  return name_of_number<ScriptChange::Kind>(value);
}

const char* mien_state_placement_name(mien_state_placement value) {
  return name_of_number<StatePlacement>(value);
}

const char* mien_unmet_kind_name(mien_unmet_kind value) {
  return name_of_number<Unmet::Kind>(value);
}

const char* mien_value_kind_name(mien_value_kind value) {
  return name_of_number<Value::Kind>(value);
}
