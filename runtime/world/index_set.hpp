#pragma once

#include <bit>
#include <cstdint>

#include "runtime/world/memory.hpp"

namespace mien::detail {

/// A set of characters or names, by index: a bit for each, and a bit for each word of those that is
/// not 0. So going through a few members skips 4,096 others at a time.
class IndexSet {
 public:
  void plan(Planner& planner, std::uint32_t capacity) {
    summary_size_ = capacity / (word_bits * word_bits) + 1;
    planner.place(summary_, summary_size_ + capacity / word_bits + 1);
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(std::uint32_t index) const {
    return (words()[index / word_bits] & bit(index)) != 0;
  }

  /// False if it was a member already.
  bool insert(std::uint32_t index) {
    if (contains(index)) return false;
    const std::uint32_t word = index / word_bits;
    words()[word] |= bit(index);
    summary_[word / word_bits] |= bit(word);
    ++size_;
    return true;
  }

  void erase(std::uint32_t index) {
    if (!contains(index)) return;
    const std::uint32_t word = index / word_bits;
    words()[word] &= ~bit(index);
    if (words()[word] == 0) summary_[word / word_bits] &= ~bit(word);
    --size_;
  }

  void clear() {
    each_word([&](std::uint32_t word) { words()[word] = summary_[word / word_bits] = 0; });
    size_ = 0;
  }

  /// By ascending index.
  void each(const auto& visit) const {
    each_word([&](std::uint32_t word) { each_bit(words(), word, visit); });
  }

 private:
  static constexpr std::uint32_t word_bits = 64;

  [[nodiscard]] std::uint64_t* words() const { return summary_.data() + summary_size_; }
  static std::uint64_t bit(std::uint32_t place) { return std::uint64_t{1} << place % word_bits; }

  static void each_bit(const std::uint64_t* bits, std::uint32_t word, const auto& visit) {
    for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
      visit(word * word_bits + static_cast<std::uint32_t>(std::countr_zero(rest)));
  }

  void each_word(const auto& visit) const {
    for (std::uint32_t word = 0; word < summary_size_ && size_ > 0; ++word)
      each_bit(summary_.data(), word, visit);
  }

  /// The words follow it.
  Region<std::uint64_t> summary_;
  std::uint32_t summary_size_ = 0;
  std::uint32_t size_ = 0;
};

}  // namespace mien::detail
