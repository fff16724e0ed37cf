#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "mien/world.hpp"
#include "runtime/world/text_arena.hpp"

namespace mien::detail {

/// Each character's block of slots and frames. By default all have room for the largest. Under a
/// lower WorldOptions::behavior_bytes each takes only its own size, and add() may move them.
class Blocks {
 public:
  void plan(Planner& planner, const WorldOptions& options, std::size_t largest) {
    stride_ = largest;
    limit_ = options.characters * footprint(largest);
    is_packed_ = options.behavior_bytes < std::min<std::uint64_t>(limit_, UINT32_MAX);
    planner.place(strided_, is_packed_ ? 1 : options.characters, largest);
    if (!is_packed_) return;
    limit_ = options.behavior_bytes;
    // With this much to spare, closing holes moves at most 16 bytes for each that is added.
    packed_.plan(planner, options.characters, planner.number(limit_ + limit_ / 16));
  }

  /// How much of the limit a block takes.
  [[nodiscard]] static std::uint64_t footprint(std::size_t size) {
    return TextArena::footprint(size);
  }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t peak() const { return peak_; }
  [[nodiscard]] std::uint64_t room() const { return limit_ - used_; }

  /// That of a slot with no character is all zeros.
  [[nodiscard]] std::byte* operator[](std::uint32_t character) const {
    if (!is_packed_) return &strided_[character * stride_];
    char* const own = packed_.start(character);
    return own != nullptr ? reinterpret_cast<std::byte*>(own) : strided_.data();
  }

  /// Needs room. The block is all zeros.
  void add(std::uint32_t character, std::size_t size) {
    used_ += footprint(size);
    peak_ = std::max(peak_, used_);
    if (is_packed_) std::ranges::fill(packed_.make(character, static_cast<std::uint32_t>(size)), 0);
  }
  /// Needs the block to be all zeros again.
  void remove(std::uint32_t character, std::size_t size) {
    used_ -= footprint(size);
    if (is_packed_) packed_.drop(character);
  }

 private:
  Region<std::byte> strided_;
  TextArena packed_;
  std::size_t stride_ = 0;
  std::uint64_t limit_ = 0;
  std::uint64_t used_ = 0;
  std::uint64_t peak_ = 0;
  bool is_packed_ = false;
};

}  // namespace mien::detail
