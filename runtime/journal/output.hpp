#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "mien/journal.hpp"

namespace mien::detail {

/// The bytes that wait to be drained. What does not fit goes to the sink; with none, it is lost.
class JournalOutput {
 public:
  /// One byte of `room` is kept for the mark that says that it is full.
  JournalOutput(std::span<std::byte> room, JournalSink sink)
      : data_(room.data()), capacity_(room.size() - 1), sink_(sink) {}

  void bytes(const void* from, std::size_t count) {
    if (count > capacity_ - size_) [[unlikely]]
      return overflow(from, count);
    if (count > 0) std::memcpy(data_ + size_, from, count);
    size_ += count;
  }
  void byte(auto value) {
    const auto single = static_cast<std::byte>(value);
    bytes(&single, 1);
  }
  void whole(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) byte(value | 0x80U);
    byte(value);
  }
  void number(double value) {
    static_assert(std::endian::native == std::endian::little);
    bytes(&value, sizeof value);
  }
  void text(std::string_view value) {
    whole(value.size());
    bytes(value.data(), value.size());
  }

  /// False if a part of this entry was lost. It is then replaced by `mark`.
  bool end_entry(std::byte mark) {
    if (has_lost_) {
      size_ = whole_entries_;
      data_[size_++] = mark;
    }
    whole_entries_ = size_;
    return !has_lost_;
  }

  std::span<const std::byte> drain() {
    whole_entries_ = 0;
    return {data_, std::exchange(size_, 0)};
  }

 private:
  void overflow(const void* from, std::size_t count) {
    has_lost_ = sink_.write == nullptr;
    if (has_lost_) return;
    sink_.write(sink_.context, drain());
    if (count <= capacity_) return bytes(from, count);
    sink_.write(sink_.context, {static_cast<const std::byte*>(from), count});
  }

  std::byte* data_;
  std::size_t capacity_;
  JournalSink sink_;
  std::size_t size_ = 0;
  std::size_t whole_entries_ = 0;
  bool has_lost_ = false;
};

}  // namespace mien::detail
