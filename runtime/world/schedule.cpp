#include "runtime/world/schedule.hpp"

#include <algorithm>
#include <utility>

#include "runtime/world/memory.hpp"

namespace mien::detail {
namespace {

constexpr std::size_t children = 4;

}  // namespace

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

std::uint32_t Schedule::runner_up() const {
  return heap_[size_ > 1 ? least_child(1) : 0].character;
}

/// Which child is least cannot be predicted, so this is written to compile without such a branch.
std::size_t Schedule::least_child(std::size_t first) const {
  const Entry* const heap = heap_.data();
  const std::size_t last = size_ - 1;
  const auto lesser = [&](std::size_t a, std::size_t b) {
    const std::size_t b_wins = heap[b] < heap[a] ? 1 : 0;
    return a + (b - a) * b_wins;
  };
  return lesser(lesser(first, std::min(first + 1, last)),
                lesser(std::min(first + 2, last), std::min(first + 3, last)));
}

/// Moves the hole up or down to where `entry` belongs, and fills it.
void Schedule::sift(std::size_t hole, Entry entry) {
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
    if (const std::size_t below = first * children + 1; below + children * children <= size) {
      prefetch(heap + below, children * children * sizeof(Entry));
    }
    const std::size_t least = least_child(first);
    if (!(heap[least] < entry)) break;
    fill_hole(heap[least]);
    hole = least;
  }
  fill_hole(entry);
}

}  // namespace mien::detail
