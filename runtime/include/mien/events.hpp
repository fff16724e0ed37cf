#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

namespace mien {

/// New types are added at the end, so pass over those that you do not know.
enum class EventType : std::uint8_t {
  crossing,
  restored,
  action_started,
  action_cancelled,
  script,
  transition,
  cue,
  notice,
  line,
};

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
  /// The write's reason, the name of the thought or the trait that caused it, or "drift".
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

/// One start of an action.
struct ActionHandle {
  Character who;
  /// 0 for no action.
  std::uint32_t serial = 0;
  friend bool operator==(ActionHandle, ActionHandle) = default;
};

/// An action's place in its catalog. Like an AxisId, it belongs to one blob.
struct ActionId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(ActionId, ActionId) = default;
};

/// The built-in walk, in every blob. Its arguments are the target `to` and the `point` at which
/// that is; either may be none.
inline constexpr ActionId go_to{0};

/// Something for the game to carry out. Each start has one end: the game's finish_action(), or else
/// an `action_cancelled` event, which has only the handle and, unless a reload has dropped it, the
/// id and the name.
struct Action {
  ActionHandle handle;
  ActionId id;
  std::string_view name;
  /// The id of the placed object that it is part of using, if any.
  std::string_view object;
  Arguments arguments;
  /// The catalog's `takes`, for a game that has no animation to time it by.
  std::optional<Time> takes;
  /// How much of it had passed when it was saved. It is zero unless a load goes on with it.
  Time elapsed{};
};

/// A script's place on its character's agenda has changed.
struct ScriptChange {
  /// An event or an invocation that loses is `waiting` or `dropped`. A script that stops is
  /// `finished`, `failed`, or `ended` from outside. Rounds of a `loop` raise nothing.
  enum class Kind : std::uint8_t {
    started,
    paused,
    resumed,
    finished,
    failed,
    ended,
    waiting,
    dropped,
  };

  Kind kind = Kind::started;
  std::string_view name;
  /// The goal that it runs for, if any.
  std::string_view goal;
  /// Why it failed: the text of a `fail`, or words for a log. A script that is paused has one if
  /// it waits for an object.
  std::string_view reason;
};

struct Transition {
  std::string_view machine;
  std::string_view from;
  std::string_view to;
};

/// Something for the engine to play. Nothing waits for it.
struct Cue {
  std::string_view name;
  Arguments arguments;
};

/// A character says one of its written lines.
struct Line {
  /// Such as "greet.sore". It is the same in every language, for voice-over.
  std::string_view id;
  /// The listener's id.
  std::string_view to;
  std::string_view text;
};

/// Content has gone wrong in a way that its designer should hear of.
struct Notice {
  /// New values are added at the end.
  enum class Kind : std::uint8_t {
    /// A step failed, as one of its arguments was unknown.
    unknown_argument,
    /// A step failed with `status`.
    refused,
    /// It ran 256 times in one instant, and is off until an input changes.
    runaway,
    /// A `send` or an `invoke` was for someone who is not there, or who lacks the script.
    unheard,
    /// A copy of the thought `source` has given way to another, for lack of WorldOptions::thoughts.
    displaced,
  };

  Kind kind = Kind::unknown_argument;
  Status status = Status::ok;
  /// The rule, script, machine or thought.
  std::string_view source;
};

/// Read only the member that `type` names; both kinds of action event have `action`. Its texts stay
/// valid until the next event is taken, whatever else is done to the world.
struct Event {
  Event() : crossing() {}

  EventType type = EventType::crossing;
  /// The exact time at which it happened.
  Time time{};
  /// The default handle, for an event of the whole world. It is stale in the events that removing
  /// a character raises.
  Character who;
  union {
    Crossing crossing;
    Restored restored;
    Action action;
    ScriptChange script;
    Transition transition;
    Cue cue;
    Notice notice;
    Line line;
  };
};

namespace detail {
/// next_event() into an event that is there already. False if none waits.
bool take_event(World& world, Event& event);
}  // namespace detail

/// Takes the oldest event from the queue.
[[nodiscard]] inline std::optional<Event> next_event(World& world) {
  // Made in one piece: an empty optional that is filled later is zeroed whole first.
  std::optional<Event> event(std::in_place);
  if (!detail::take_event(world, *event)) event.reset();
  return event;
}

/// The range that drain_events() returns.
class EventDrain {
 public:
  class Iterator {
   public:
    const Event& operator*() const { return event_; }
    Iterator& operator++() {
      has_event_ = detail::take_event(*world_, event_);
      return *this;
    }
    bool operator==(std::default_sentinel_t) const { return !has_event_; }

   private:
    friend class EventDrain;
    explicit Iterator(World& world) : world_(&world) { ++*this; }

    World* world_;
    Event event_;
    bool has_event_ = false;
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
