#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>
#include <utility>

#ifdef Status
#error "Xlib makes Status a macro. After its headers write: #undef Status, then typedef int Status;"
#endif

namespace mien {

// clang-format off
/// How a call went. A call that does not return `ok` has changed nothing, except that `advance`
/// keeps the time it has reached. statuses.inc lists and explains the values.
enum class [[nodiscard]] Status : std::uint8_t {
#define MIEN_STATUS(name, c_name, message) name,
#include "mien/statuses.inc"
#undef MIEN_STATUS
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
