#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "mien/journal.hpp"
#include "runtime/journal/check.hpp"

namespace mien::detail {

/// The bytes that wait to be drained. What does not fit goes to the sink; with none, it is lost.
class JournalOutput {
 public:
  /// The end of `room` is kept for the mark that says that it is full, and for a check.
  JournalOutput(std::span<std::byte> room, JournalSink sink)
      : data_(room.data()), capacity_(room.size() - 1 - sizeof(CheckEntry)), sink_(sink) {}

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
    } else if (unchecked() >= bytes_to_a_check && size_ + sizeof(CheckEntry) <= capacity_) {
      write_check();
    }
    whole_entries_ = size_;
    return !has_lost_;
  }

  /// Room for a whole entry of this size, for the caller to fill. It is null, and nothing is taken,
  /// if the entry would need the sink or be followed by a check.
  [[nodiscard]] std::byte* place_entry(std::size_t size) {
    if (size > capacity_ - size_ || unchecked() + size >= bytes_to_a_check) return nullptr;
    whole_entries_ = size_ + size;
    return data_ + std::exchange(size_, whole_entries_);
  }

  /// Only between entries.
  std::span<const std::byte> drain() {
    if (unchecked() > 0) write_check();
    return take();
  }

 private:
  /// Damage costs a replay all since the last check, so those come between drains too.
  static constexpr std::uint64_t bytes_to_a_check = 4096;

  [[nodiscard]] std::uint64_t unchecked() const { return check_.count() + (size_ - summed_); }

  void write_check() {
    check_.add({data_ + summed_, size_ - summed_});
    const CheckEntry entry = std::exchange(check_, JournalCheck()).entry();
    std::memcpy(data_ + size_, entry.data(), entry.size());
    summed_ = size_ += entry.size();
  }

  std::span<const std::byte> take() {
    check_.add({data_ + summed_, size_ - summed_});
    whole_entries_ = summed_ = 0;
    return {data_, std::exchange(size_, 0)};
  }

  void overflow(const void* from, std::size_t count) {
    has_lost_ = sink_.write == nullptr;
    if (has_lost_) return;
    sink_.write(sink_.context, take());
    if (count <= capacity_) return bytes(from, count);
    const std::span large(static_cast<const std::byte*>(from), count);
    check_.add(large);
    sink_.write(sink_.context, large);
  }

  std::byte* data_;
  std::size_t capacity_;
  JournalSink sink_;
  std::size_t size_ = 0;
  std::size_t whole_entries_ = 0;
  /// How many of the waiting bytes need not be added to `check_`.
  std::size_t summed_ = 0;
  JournalCheck check_{journal_version};
  bool has_lost_ = false;
};

}  // namespace mien::detail
