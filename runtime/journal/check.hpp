#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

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
  void add(std::span<const std::byte> bytes) {
    for (; !bytes.empty() && count_ % 8 != 0; bytes = bytes.subspan(1)) add(bytes[0]);
    std::uint64_t sum = sum_;
    const std::size_t whole = bytes.size() / 8 * 8;
    for (std::size_t at = 0; at < whole; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      sum = stirred(sum, word);
    }
    sum_ = sum;
    count_ += whole;
    for (const std::byte each : bytes.subspan(whole)) add(each);
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }

  [[nodiscard]] CheckEntry entry() const {
    const std::uint64_t sum = stirred(stirred(sum_, word_), count_);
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
    if (++count_ % 8 != 0) return;
    sum_ = stirred(sum_, word_);
    word_ = 0;
  }

  std::uint64_t sum_ = 0;
  /// The bytes past the last whole word.
  std::uint64_t word_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace mien::detail
