#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>
#include <utility>

namespace mien {

// clang-format off
/// How a call went. A call that does not return `ok` has changed nothing, except that `advance`
/// keeps the time it has reached. New values are added at the end; message() explains each.
enum class [[nodiscard]] Status : std::uint8_t {
  ok,

  // Files and blobs
  file_not_found,
  file_failed,
  not_a_blob,
  damaged,
  newer,
  misaligned,
  missing_layer,

  // Room
  bad_limits,
  buffer_too_small,
  characters_full,
  pairs_full,
  names_full,
  rates_full,
  events_full,
  too_long,

  // Names and handles
  stale_character,
  unknown_character,
  unknown_axis,
  unknown_band,
  unknown_trait,
  duplicate_id,
  bad_text,
  bad_target,

  // Numbers and time
  not_finite,
  bad_value,
  bad_range,
  bad_time,
  mid_instant,

  // Saves
  kept_full,
  events_waiting,
  wrong_snapshot,
  no_store,
  not_stored,
  store_failed,
  copies_full,

  // Replies
  malformed,
  unknown_verb,
  verb_gated,
  axis_closed,
  bad_params,

  // Facts
  unknown_fact,
  wrong_type,

  // Behavior
  unknown_event,
  unknown_script,
  unknown_action,
  unknown_machine,
  unknown_state,
  unknown_object,
  stale_action,
  messages_full,
  objects_full,

  // Presence
  no_profile,
  unknown_emote,
  unknown_channel,
  looks_full,
  intents_full,
  profiles_full,

  // Autosave
  autosave_full,
  saves_lost,
};
// clang-format on

/// The enumerator as text, such as "not_finite". Static and zero-terminated.
[[nodiscard]] const char* name(Status status);

/// One English sentence for a log: the cause, and what to do. Static and zero-terminated.
[[nodiscard]] const char* message(Status status);

/// A value, or the status that says why there is none. Reading the value of a failure asserts.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Status failure) : status_(failure) {}

  explicit operator bool() const { return status_ == Status::ok; }
  Status status() const { return status_; }

  T& operator*() { return *operator->(); }
  const T& operator*() const { return *operator->(); }
  T* operator->() {
    assert(status_ == Status::ok && "this mien::Result has failed; see its status()");
    return &value_;
  }
  const T* operator->() const {
    assert(status_ == Status::ok && "this mien::Result has failed; see its status()");
    return &value_;
  }
  T value_or(T otherwise) const { return status_ == Status::ok ? value_ : std::move(otherwise); }

 private:
  T value_{};
  Status status_ = Status::ok;
};

}  // namespace mien
