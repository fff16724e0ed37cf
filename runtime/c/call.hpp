#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>

#include "mien/c/base.h"
#include "mien/c/status.h"
#include "mien/status.hpp"
#include "mien/text.hpp"
#include "mien/value.hpp"

// What crosses between C and C++ in calls of every subject.

namespace mien::c {

[[nodiscard]] inline mien_status to_c(Status status) {
  return static_cast<mien_status>(status);
}
[[nodiscard]] inline mien_text to_c(std::string_view text) {
  return {text.data(), text.size()};
}
[[nodiscard]] inline mien_point to_c(const Point& point) {
  return {point.x, point.y, point.z};
}
[[nodiscard]] mien_value to_c(const Value& value);
[[nodiscard]] mien_argument to_c(const Argument& argument);

[[nodiscard]] inline Point from_c(const mien_point& point) {
  return {point.x, point.y, point.z};
}

/// Whether a C++ enumerator has the number that C is promised.
template <class Enum>
consteval bool is(Enum enumerator, int number) {
  return static_cast<int>(enumerator) == number;
}

using TextList = std::array<std::string_view, MIEN_MAX_LIST>;

/// Reads the arguments of one call, and keeps the first fault among them. What is at fault reads
/// as empty.
class Call {
 public:
  template <class... Handle>
  explicit Call(const Handle*... handles)
      : fault_((... && (handles != nullptr)) ? MIEN_OK : MIEN_BAD_CALL) {}

  [[nodiscard]] bool failed() const { return fault_ != MIEN_OK; }
  [[nodiscard]] mien_status fault() const { return fault_; }

  bool require(bool holds, mien_status otherwise = MIEN_BAD_CALL) {
    if (!holds && fault_ == MIEN_OK) fault_ = otherwise;
    return holds;
  }

  template <class T>
  std::span<T> list(T* data, std::size_t count) {
    return require(data != nullptr || count == 0) ? std::span(data, count) : std::span<T>();
  }
  std::span<std::byte> bytes(void* data, std::size_t size) {
    return list(static_cast<std::byte*>(data), size);
  }
  std::span<const std::byte> bytes(const void* data, std::size_t size) {
    return list(static_cast<const std::byte*>(data), size);
  }

  std::string_view text(mien_text from);
  std::span<const std::string_view> texts(const mien_text* from, std::size_t count, TextList& room);
  Value value(const mien_value* from);

  /// A struct of an earlier release is shorter, and keeps the defaults for the rest. One of a later
  /// release may ask for nothing that this one would pass over.
  template <class Sized>
  Sized options(const Sized* from, Sized defaults = {}) {
    if (from != nullptr && result(from)) read(from, from->struct_size, &defaults, sizeof defaults);
    return defaults;
  }

  /// Checks a struct that give_sized() will fill.
  template <class Sized>
  bool result(const Sized* to) {
    return to == nullptr || require(to->struct_size != 0 && to->struct_size % alignof(Sized) == 0);
  }

  /// Checks the memory that is lent for a new handle, and gives what is left behind that.
  template <class Handle>
  std::span<std::byte> room_for(Handle** handle, void* memory, std::size_t size) {
    if (require(handle != nullptr)) *handle = nullptr;
    return room_after(handle_size<Handle>, bytes(memory, size));
  }

  template <class Handle>
  static constexpr std::size_t handle_size = (sizeof(Handle) + 7) / 8 * 8;

 private:
  void read(const void* from, std::size_t size, void* to, std::size_t known);
  std::span<std::byte> room_after(std::size_t taken, std::span<std::byte> memory);

  mien_status fault_;
};

template <class T, class From>
void give(T* to, const From& from) {
  if (to == nullptr) return;
  if constexpr (std::is_arithmetic_v<T>) {
    *to = static_cast<T>(from);
  } else {
    *to = to_c(from);
  }
}

template <class T, class From>
mien_status give(T* to, const Result<From>& from) {
  if (from) give(to, *from);
  return to_c(from.status());
}

inline mien_status give(std::size_t* size, const Written& written) {
  give(size, written.size);
  return to_c(written.status);
}

/// Fills as much as the caller's release of the struct has, and zeroes what this release lacks.
void fill_sized(void* to, std::uint32_t size, const void* from, std::size_t known);

template <class Sized>
void give_sized(Sized* to, const Sized& from) {
  if (to != nullptr) fill_sized(to, to->struct_size, &from, sizeof from);
}

/// A caller's array of sized structs. C++ items are written into it, and each is then turned into C
/// where it lies, the last first. So a list of any length needs no other memory.
class SizedList {
 public:
  /// Checks that each struct is aligned, and can hold an item.
  SizedList(Call& call, void* to, std::size_t capacity, std::size_t item_size,
            std::size_t alignment);

  /// Starts on as many of `all` as fit, and reports how many there are.
  mien_status begin(const Result<std::size_t>& all, std::size_t* count);
  /// Copies out the last item that is yet to be turned. False if none is left.
  bool take(void* item);
  /// Fills that one's struct.
  void put(const void* converted, std::size_t size) const;

 private:
  std::byte* to_;
  std::size_t left_;
  std::size_t item_size_;
  std::uint32_t stride_ = 0;
};

/// `list` writes the C++ items into a span.
template <class Item, class Sized>
mien_status give_list(Call call, Sized* to, std::size_t capacity, std::size_t* count,
                      const auto& list, const auto& convert) {
  static_assert(sizeof(Item) <= sizeof(Sized) && offsetof(Sized, struct_size) == 0);
  static_assert(alignof(Sized) % alignof(Item) == 0);
  SizedList room(call, to, capacity, sizeof(Item), alignof(Sized));
  if (call.failed()) return call.fault();
  const mien_status status =
      room.begin(list(std::span(reinterpret_cast<Item*>(to), capacity)), count);
  for (Item item; room.take(&item);) {
    const Sized converted = convert(item);
    room.put(&converted, sizeof converted);
  }
  return status;
}

}  // namespace mien::c
