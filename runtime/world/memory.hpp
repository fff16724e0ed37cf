#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "runtime/catalog/content.hpp"

// A world's memory holds no pointer, so a copy of its bytes is a copy of the world. Its parts find
// each other by offset, and all of it starts as zero bytes.

namespace mien::detail {

inline constexpr std::size_t world_alignment = 8;

/// An array elsewhere in the same memory, found relative to this object.
template <class T>
class Region {
 public:
  Region() = default;
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;

  [[nodiscard]] T* data() const {
    // Through an integer, or a compiler would take the array for a part of this object.
    const std::uintptr_t address =
        reinterpret_cast<std::uintptr_t>(this) + static_cast<std::uintptr_t>(offset_);
    return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
  }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  friend class Planner;
  std::ptrdiff_t offset_ = 0;
};

/// Hands out a world's memory, front to back. With no memory it only measures, so that one
/// function both sizes a layer and lays it out.
class Planner {
 public:
  explicit Planner(std::byte* memory) : memory_(memory) {}

  /// Room for one T, which is returned; while measuring, `stand_in` is.
  template <class T>
  T& place(T& stand_in) {
    std::byte* address = take(1, sizeof(T));
    return address != nullptr ? *reinterpret_cast<T*>(address) : stand_in;
  }

  /// Room for `count` elements, each of `stride` bytes.
  template <class T>
  void place(Region<T>& region, std::uint64_t count, std::uint64_t stride = sizeof(T)) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= world_alignment);
    place_array(region.offset_, count, stride);
  }

  /// Fails the plan unless `count` things can be numbered in 32 bits, with one left for `nothing`.
  std::uint32_t number(std::uint64_t count);

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }
  [[nodiscard]] bool too_large() const { return too_large_; }

  static constexpr std::uint64_t align(std::uint64_t size) {
    return (size + world_alignment - 1) / world_alignment * world_alignment;
  }

 private:
  std::byte* take(std::uint64_t count, std::uint64_t stride);
  void place_array(std::ptrdiff_t& offset, std::uint64_t count, std::uint64_t stride);

  std::byte* memory_;
  std::uint64_t size_ = 0;
  bool too_large_ = false;
};

/// A reference to an element of a pool, where zero bytes refer to nothing.
class Link {
 public:
  Link() = default;
  explicit Link(std::uint32_t index) : successor_(index + 1) {}

  explicit operator bool() const { return successor_ != 0; }
  [[nodiscard]] std::uint32_t index() const { return successor_ - 1; }
  friend bool operator==(Link, Link) = default;

 private:
  std::uint32_t successor_ = 0;
};

/// A fixed number of T, taken and given back in any order. It chains free ones through `next`.
template <class T, Link T::*next = &T::next>
class Pool {
 public:
  void plan(Planner& planner, std::uint64_t capacity) {
    capacity_ = planner.number(capacity);
    planner.place(items_, capacity);
  }

  T& operator[](std::uint32_t index) const { return items_[index]; }
  T& operator[](Link link) const { return items_[link.index()]; }

  [[nodiscard]] std::uint32_t room() const { return capacity_ - taken_; }
  [[nodiscard]] std::uint32_t taken() const { return taken_; }
  /// No element from here on has ever been taken.
  [[nodiscard]] std::uint32_t extent() const { return extent_; }

  /// Needs room. The element is as it was given back, or zero.
  Link take() {
    ++taken_;
    if (!free_) return Link(extent_++);
    const Link link = free_;
    free_ = (*this)[link].*next;
    return link;
  }

  void give_back(Link link) {
    --taken_;
    (*this)[link].*next = free_;
    free_ = link;
  }

 private:
  Region<T> items_;
  std::uint32_t capacity_ = 0;
  std::uint32_t taken_ = 0;
  std::uint32_t extent_ = 0;
  Link free_;
};

/// The heads of a hash table's chains.
class Buckets {
 public:
  void plan(Planner& planner, std::uint64_t elements) {
    count_ = planner.number(elements + 1);
    planner.place(heads_, count_);
  }

  Link& operator[](std::uint64_t key) const {
    const std::uint64_t spread = (key * 0x9E3779B97F4A7C15) >> 32;
    return heads_[static_cast<std::size_t>((spread * count_) >> 32)];
  }

 private:
  Region<Link> heads_;
  std::uint32_t count_ = 0;
};

/// Takes `link` out of the chain that starts at `head` and runs through the member `next`.
template <class T>
void unchain(const Pool<T>& pool, Link& head, Link T::*next, Link link) {
  Link* from = &head;
  while (*from != link) from = &(pool[*from].*next);
  *from = pool[link].*next;
}

/// These two are for a list that runs through the members `next` and `previous`.
template <class T>
void push_front(const Pool<T>& pool, Link& head, Link link) {
  pool[link].previous = {};
  pool[link].next = head;
  if (head) pool[head].previous = link;
  head = link;
}

template <class T>
void unlist(const Pool<T>& pool, Link& head, Link link) {
  const T& gone = pool[link];
  (gone.previous ? pool[gone.previous].next : head) = gone.next;
  if (gone.next) pool[gone.next].previous = gone.previous;
}

/// Asks the processor to start loading memory that will be needed soon. It changes no result, and a
/// build for size does without it.
inline void prefetch([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t size) {
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
  constexpr std::size_t cache_line = 64;
  const auto* bytes = static_cast<const char*>(first);
  for (std::size_t offset = 0; offset < size; offset += cache_line) {
    __builtin_prefetch(bytes + offset);
  }
  __builtin_prefetch(bytes + size - 1);
  // Without this, GCC drops a call to a function that does nothing else.
  __asm__ volatile("");
#endif
}

}  // namespace mien::detail
