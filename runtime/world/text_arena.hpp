#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/world/memory.hpp"

namespace mien::detail {

/// At most one text for each owner, of any size, packed into one array. Holes are closed when the
/// end is reached, so a view is valid only until the next make().
class TextArena {
 public:
  void plan(Planner& planner, std::uint64_t owners, std::uint32_t capacity) {
    capacity_ = capacity;
    least_room_ = capacity;
    planner.place(places_, owners);
    planner.place(bytes_, capacity);
  }

  /// How much room a text takes.
  [[nodiscard]] static std::uint64_t footprint(std::uint64_t size) {
    return size == 0 ? 0 : sizeof(Label) + size;
  }
  [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
  [[nodiscard]] std::uint32_t room() const { return capacity_ - used_; }
  [[nodiscard]] std::uint32_t least_room() const { return least_room_; }

  [[nodiscard]] std::string_view text(std::uint32_t owner) const;
  /// Null for an owner with no text. It is aligned to 8 if every text's size is.
  [[nodiscard]] char* start(std::uint32_t owner) const {
    return places_[owner] ? &bytes_[places_[owner].index() + sizeof(Label)] : nullptr;
  }
  void drop(std::uint32_t owner);
  /// Replaces the owner's text with `size` bytes to be filled in. Needs room.
  [[nodiscard]] std::span<char> make(std::uint32_t owner, std::uint32_t size);

  /// Takes bytes off the end of the array, where they stay in place and lower the capacity. Needs
  /// room.
  [[nodiscard]] std::span<char> lend(std::uint32_t size);
  /// The start of the bytes that are lent. The latest loan comes first.
  [[nodiscard]] char* lent() const { return &bytes_[capacity_]; }
  void take_back(std::uint32_t size) { capacity_ += size; }

 private:
  /// Stands before each text.
  struct Label {
    std::uint32_t owner;
    std::uint32_t size;
  };

  [[nodiscard]] Label label_at(std::uint32_t offset) const;
  void close_holes();

  Region<Link> places_;
  Region<char> bytes_;
  std::uint32_t capacity_ = 0;
  std::uint32_t used_ = 0;
  std::uint32_t end_ = 0;
  std::uint32_t least_room_ = 0;
};

}  // namespace mien::detail
