#pragma once

#include <cstdint>

#include "runtime/world/layer.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

/// When each character is next due, earliest first and then by spawn order: a heap with four
/// children to a node. A character that is never due is not in it.
class Schedule {
 public:
  void plan(Planner& planner, std::uint32_t characters);

  [[nodiscard]] Time next_due() const { return size_ > 0 ? heap_[0].due : never; }
  /// Needs a next_due() other than `never`.
  [[nodiscard]] std::uint32_t next_character() const { return heap_[0].character; }
  /// Who comes after next_character(), or that one again if it is alone.
  [[nodiscard]] std::uint32_t runner_up() const;

  [[nodiscard]] Time due(std::uint32_t character) const {
    const Link place = places_[character];
    return place ? heap_[place.index()].due : never;
  }

  void set(std::uint32_t character, std::uint32_t spawn_order, Time due);
  void cancel(std::uint32_t character);

 private:
  struct Entry {
    Time due;
    std::uint32_t spawn_order;
    std::uint32_t character;

    bool operator<(const Entry& other) const {
      return due != other.due ? due < other.due : spawn_order < other.spawn_order;
    }
  };

  [[nodiscard]] std::size_t least_child(std::size_t first) const;
  void sift(std::size_t hole, Entry entry);

  Region<Entry> heap_;
  Region<Link> places_;
  std::uint32_t size_ = 0;
};

}  // namespace mien::detail
