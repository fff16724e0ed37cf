#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/world.hpp"

namespace mien {

/// New types are added at the end, so pass over those that you do not know.
enum class EventType : std::uint8_t { crossing, restored };

enum class Direction : std::uint8_t { down, up };

/// A character's held band has changed.
struct Crossing {
  AxisId axis;
  /// Either position is BandId::none where no band covers the value.
  BandId from;
  BandId to;
  Direction direction = Direction::up;
  /// Empty unless the axis is a relationship.
  std::string_view target;
  /// The write's reason, or "drift".
  std::string_view reason;
};

/// A load or a reload has replaced state, with no crossings. Whatever the game derives from bands
/// needs a fresh look.
struct Restored {
  /// How many values and keys had no place in the catalog. They are kept, and saved back.
  std::uint32_t kept = 0;
  /// Their names, for a log: "awe/player, luck". It ends in "..." if not all of them fit.
  std::string_view kept_names;
};

/// Only the member that `type` names is filled in. Its texts stay valid until the next event is
/// taken, whatever else is done to the world.
struct Event {
  EventType type = EventType::crossing;
  /// The exact time at which it happened.
  Time time{};
  /// The default handle, for an event of the whole world.
  Character who;
  Crossing crossing;
  Restored restored;
};

/// Takes the oldest event from the queue.
[[nodiscard]] std::optional<Event> next_event(World& world);

/// The range that drain_events() returns.
class EventDrain {
 public:
  class Iterator {
   public:
    const Event& operator*() const { return *event_; }
    Iterator& operator++() {
      event_ = next_event(*world_);
      return *this;
    }
    bool operator==(std::default_sentinel_t) const { return !event_; }

   private:
    friend class EventDrain;
    explicit Iterator(World& world) : world_(&world), event_(next_event(world)) {}

    World* world_;
    std::optional<Event> event_;
  };

  explicit EventDrain(World& world) : world_(&world) {}
  [[nodiscard]] Iterator begin() const { return Iterator(*world_); }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  World* world_;
};

/// For a range-for loop, which takes each event in turn, those raised inside the loop included.
/// Leaving the loop early keeps the rest queued.
[[nodiscard]] inline EventDrain drain_events(World& world) {
  return EventDrain(world);
}

}  // namespace mien
