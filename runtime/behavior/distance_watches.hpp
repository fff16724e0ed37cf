#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/conditions/distance_ranges.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/world/pairing_heap.hpp"

namespace mien::detail {

/// Who waits for a distance to leave its range. The slack that a range has left is shared between
/// the names at its ends. Each name counts the meters that it travels, and keeps its ends in a heap
/// by the count at which their shares are used up. Only then is a distance measured again, so a
/// move costs nothing for those to whom it can't yet matter.
class DistanceWatches {
 public:
  /// With no watches for each character, it takes no memory.
  void plan(Planner& planner, std::uint32_t characters, std::uint64_t names, std::uint32_t each);

  [[nodiscard]] std::uint32_t per_character() const { return each_; }

  /// Replaces all of a character's. True if it now waits for something new.
  bool replace(std::uint32_t character, std::span<const DistanceRange> ranges) const;

  /// A name has moved by `step`, which is infinite to or from no place. If this is true, a distance
  /// may have left its range.
  [[nodiscard]] bool travel(Link name, const Point& step) const {
    if (each_ == 0 || !travelers_[name.index()].first) return false;
    Traveler& traveler = travelers_[name.index()];
    // The count is rounded up, so that no step is lost in it however far it has got.
    traveler.meters = (traveler.meters + distance_between(step, {}) + 1e-100) * (1 + 0x1p-50);
    return traveler.limit < traveler.meters;
  }

  /// Drops the next watch on that name that is out of its range, and gives its character. Those
  /// that are due before it have their slack shared out anew.
  [[nodiscard]] Link take_out_of_range(const Situation& places, Link name) const;

 private:
  struct End {
    /// The count of its name's meters past which it is due.
    double limit;
    HeapLinks links;
    Link name;
  };
  struct Watch {
    /// It is in use if the first has a name.
    std::array<End, 2> ends;
    double least;
    double most;
  };
  struct Traveler {
    /// It starts anew whenever nobody watches.
    double meters;
    /// That of the first end, whose own memory most moves then need not touch.
    double limit;
    Link first;
  };
  /// An end's link is twice its watch's place, plus 0 or 1.
  struct Order {
    Watch* watches;

    [[nodiscard]] End& end(Link link) const {
      return watches[link.index() / 2].ends[link.index() % 2];
    }
    [[nodiscard]] HeapLinks& links(Link link) const { return end(link).links; }
    [[nodiscard]] bool is_before(Link a, Link b) const { return end(a).limit < end(b).limit; }
  };

  [[nodiscard]] PairingHeap<Order> heap_of(Link name) const {
    return {travelers_[name.index()].first, {watches_.data()}};
  }
  /// The end at `mover`, which has used up its last share, gets more than the other.
  void start(std::uint32_t place, const DistanceRange& range, Link mover = {}) const;
  void stop(std::uint32_t place) const;
  void note_first(Link name) const;

  Region<Watch> watches_;
  Region<Traveler> travelers_;
  std::uint32_t each_ = 0;
};

}  // namespace mien::detail
