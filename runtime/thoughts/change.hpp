#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/thoughts/thoughts.hpp"

namespace mien::detail {

/// Copies that come and go at one moment. Bands follow only in finish(), so one copy that takes
/// the place of another causes no crossing there and back.
class ThoughtChange {
 public:
  /// A load raises no event. With `postponed`, the caller moves the bands.
  enum class Crossings : std::uint8_t { raised, silent, postponed };

  ThoughtChange(World& world, const StateView& view, Crossings crossings = Crossings::raised)
      : world_(world), mind_(view), crossings_(crossings) {}

  /// Whether there are pairs for all of a thought's amounts, or room for them.
  [[nodiscard]] bool has_pairs_for(const ThoughtCopy& copy) const;
  /// Needs room for the copy, which takes its own hold of its target. It becomes the newest.
  void add(const ThoughtCopy& copy) {
    add_without_pairs(copy);
    add_pairs(copy);
  }
  void add_without_pairs(const ThoughtCopy& copy);
  /// Those after it move up.
  void remove(std::size_t place);
  void remove_if(const auto& is_doomed) {
    for (std::size_t place = 0; place < mind_.copies().size();) {
      if (is_doomed(mind_.copies()[place])) {
        remove(place);
      } else {
        ++place;
      }
    }
  }
  /// Has finish() give a copy that is there already the pairs and the bands that it calls for.
  void review(const ThoughtCopy& copy);

  /// May use the event queue's reserve.
  void finish();

 private:
  struct Entry {
    ThoughtCopy copy;
    bool has_come;
  };

  void each_value_of(const ThoughtCopy& copy, const auto& visit) const;
  void note(const ThoughtCopy& copy, bool has_come);
  void hold_still(const ThoughtCopy& copy) const;
  void add_pairs(const ThoughtCopy& copy) const;
  void follow_with_band(ValueKey key, const Entry& entry, double push) const;
  void drop_if_unused(ValueKey key) const;

  World& world_;
  const Mind mind_;
  Crossings crossings_;
  std::array<Entry, 64> entries_{};
  std::size_t count_ = 0;
};

/// Puts the character's earliest end into the schedule.
void schedule_end(const Mind& mind);

/// Drops the character's pairs toward a target, and its thoughts about that one.
Status forget_target(World& world, std::uint32_t character, Link target);

/// These two are the public calls, for a living character and a declared thought. The event queue
/// must not be full.
Status remember_thought(World& world, std::uint32_t character, std::uint32_t thought,
                        std::string_view about);
Status forget_copies(World& world, std::uint32_t character, std::uint32_t thought,
                     std::string_view about);

}  // namespace mien::detail
