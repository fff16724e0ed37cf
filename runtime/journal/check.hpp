#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/journal/format.hpp"
#include "runtime/world/recording.hpp"

namespace mien::detail {

/// By this a reader finds a check even after a damaged length has led it astray.
inline constexpr std::string_view journal_check_mark = "\xFF\xC1\xF7\xFE";
using CheckEntry = std::array<char, 1 + journal_check_mark.size() + sizeof(std::uint32_t)>;

/// Sums the bytes between two checks. A sink takes them in pieces of any size, so the sum can't be
/// checksum()'s, which needs them all at once. It finds accidents, and is no defense against
/// forgery.
class JournalCheck {
 public:
  explicit JournalCheck(std::uint8_t version = journal_version) : last_lane_(version > 1 ? 3 : 0) {}

  void add(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
      if (last_lane_ != 0 && count_ % sizeof lanes_ == 0 && bytes.size() >= sizeof lanes_) {
        bytes = add_stripes(bytes);
      } else {
        add(bytes[0]);
        bytes = bytes.subspan(1);
      }
    }
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }

  [[nodiscard]] CheckEntry entry() const {
    std::uint64_t sum = lanes_[0];
    for (std::size_t lane = 1; lane <= last_lane_; ++lane) sum = stirred(sum, lanes_[lane]);
    sum = stirred(stirred(sum, word_), count_);
    const auto folded = static_cast<std::uint32_t>(sum ^ sum >> 32U);
    CheckEntry entry{static_cast<char>(Entry::check)};
    std::memcpy(&entry[1], journal_check_mark.data(), journal_check_mark.size());
    std::memcpy(&entry[1 + journal_check_mark.size()], &folded, sizeof folded);
    return entry;
  }

 private:
  /// A round of XXH64.
  static std::uint64_t stirred(std::uint64_t sum, std::uint64_t word) {
    return std::rotl(sum + word * 0xC2B2AE3D27D4EB4F, 31) * 0x9E3779B185EBCA87;
  }
  void add(std::byte next) {
    word_ |= static_cast<std::uint64_t>(next) << count_ % 8 * 8;
    std::uint64_t& lane = lanes_[static_cast<std::size_t>(count_ / 8 & last_lane_)];
    if (++count_ % 8 == 0) lane = stirred(lane, std::exchange(word_, 0));
  }
  /// A stripe is a word for each of four lanes. Returns what is left.
  std::span<const std::byte> add_stripes(std::span<const std::byte> bytes) {
    const std::size_t whole = bytes.size() / sizeof lanes_ * sizeof lanes_;
    const auto word_at = [&](std::size_t at) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      return word;
    };
    auto [a, b, c, d] = lanes_;
    for (std::size_t at = 0; at < whole; at += sizeof lanes_) {
      a = stirred(a, word_at(at));
      b = stirred(b, word_at(at + 8));
      c = stirred(c, word_at(at + 16));
      d = stirred(d, word_at(at + 24));
    }
    lanes_ = {a, b, c, d};
    count_ += whole;
    return bytes.subspan(whole);
  }

  /// Words go to the lanes in turn, so that one need not wait for the sum of the one before.
  std::array<std::uint64_t, 4> lanes_{};
  std::uint32_t last_lane_;
  /// The bytes past the last whole word.
  std::uint64_t word_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace mien::detail
