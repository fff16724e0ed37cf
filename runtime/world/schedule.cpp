#include "runtime/world/schedule.hpp"

#include <algorithm>
#include <utility>

namespace mien::detail {

void Schedule::plan(Planner& planner, std::uint32_t characters) {
  planner.place(heap_, characters);
  planner.place(places_, characters);
}

void Schedule::set(std::uint32_t character, std::uint32_t spawn_order, Time due) {
  if (due == never) return cancel(character);
  const Link place = places_[character];
  sift(place ? place.index() : size_++, {due, spawn_order, character});
}

void Schedule::cancel(std::uint32_t character) {
  const Link place = std::exchange(places_[character], Link());
  if (place && place.index() != --size_) sift(place.index(), heap_[size_]);
}

/// Moves the hole up or down to where `entry` belongs, and fills it.
void Schedule::sift(std::size_t hole, Entry entry) {
  constexpr std::size_t children = 4;
  Entry* const heap = heap_.data();
  Link* const places = places_.data();
  const std::size_t size = size_;
  const auto fill_hole = [&](const Entry& with) {
    heap[hole] = with;
    places[with.character] = Link(static_cast<std::uint32_t>(hole));
  };

  while (hole > 0 && entry < heap[(hole - 1) / children]) {
    fill_hole(heap[(hole - 1) / children]);
    hole = (hole - 1) / children;
  }
  for (std::size_t first = hole * children + 1; first < size; first = hole * children + 1) {
    const Entry* least = std::min_element(heap + first, heap + std::min(first + children, size));
    if (!(*least < entry)) break;
    fill_hole(*least);
    hole = static_cast<std::size_t>(least - heap);
  }
  fill_hole(entry);
}

}  // namespace mien::detail
