#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "mien/catalog.hpp"
#include "mien/status.hpp"

namespace mien {

/// Game time, both as a length and as a point since the world's creation.
using Time = std::chrono::duration<std::int64_t, std::micro>;

/// Limits that are left at their defaults grow with `characters`: to 8 pairs, 256 kept bytes, 2
/// names, objects and messages, 1 rate and 1 short event for each. With thoughts, it is 32 pairs.
struct WorldOptions {
  /// Characters alive at once.
  std::uint32_t characters = 64;
  /// Relationship values that have been written: one for each character, axis and target. There is
  /// room for as many relationship facts besides.
  std::uint32_t pairs = 1024;
  /// Distinct texts, on top of one id for each of `characters`: subjects given at spawn, texts in
  /// facts, and targets that are neither spawned nor declared in the catalog.
  std::uint32_t names = 256;
  /// Rates replaced by set_rate at once.
  std::uint32_t rates = 256;
  /// Events waiting to be drained; at least 1.
  std::uint32_t events = 256;
  /// The longest id, target or subject, and the longest reason, in bytes; each at most 65,535.
  std::uint32_t name_length = 64;
  std::uint32_t reason_length = 128;
  /// Room for what loaded saves hold and the catalog does not know: about the size of its text.
  std::uint32_t kept_bytes = 16384;
  /// These two cost nothing with a catalog that has no behavior. Objects placed at once.
  std::uint32_t objects = 256;
  /// Events, invocations and candidates that have been sent to characters, by the game or by
  /// steps, and are not yet heard; at least 1. What a step sends to a search counts as one, as
  /// long as all recipients are no more than `characters` plus 16 times this.
  std::uint32_t messages = 256;
  /// Living characters that have a profile; by default, all. Only these take presence's memory.
  std::uint32_t profiles = UINT32_MAX;
  /// The copies of thoughts that each character can remember, beside those with `while`; from 1 to
  /// 60,000. It costs nothing with a catalog that has none.
  std::uint32_t thoughts = 64;
  /// Room for the living characters' scripts, rules, goals and machines. By default each has room
  /// for the catalog's largest character. With a number, each takes only what its own kind needs;
  /// list_capacities() tells how much that has been.
  std::uint32_t behavior_bytes = UINT32_MAX;

  /// The time of day at time 0, below 24 hours.
  Time start{};
  std::uint64_t seed = 0;
};

class World;

namespace detail {

/// What ties a world to its Autosave. It is in the view, since no snapshot may bring it back.
struct AutosaveLink {
  /// Keeps the last state of a character that is being removed. Null with no Autosave.
  Status (*leave)(World&, std::uint32_t character) = nullptr;
  /// Tells which character flush(world, who) has just written.
  std::uint64_t flushed = 0;
  /// A snapshot has been restored, which holds the characters of a lower spawn order than this.
  bool is_restored = false;
  std::uint32_t restored_spawns = 0;
};

struct Recorder;

/// What ties a world to its Journal.
struct JournalLink {
  Recorder* recorder = nullptr;
  /// The number of the call that is the first on this world, if a reload has made it.
  std::uint64_t first_call = 0;
};

}  // namespace detail

/// A view of the caller's memory, which holds all state and no pointer. There is nothing to
/// destroy. Calls that take a const World may run side by side; any other needs the world to
/// itself. Worlds share nothing but their catalog.
class World {
 public:
  /// The size of the memory that create() needs.
  static Result<std::size_t> bytes_needed(const Catalog& catalog, const WorldOptions& options);

  /// `memory` must be aligned to 8, and stay in place while the world is in use.
  static Result<World> create(const Catalog& catalog, const WorldOptions& options,
                              std::span<std::byte> memory);

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }

 private:
  friend class Result<World>;
  friend struct detail::Access;
  World() = default;

  Catalog catalog_;
  std::byte* memory_ = nullptr;
  mutable detail::AutosaveLink autosave_;
  detail::JournalLink journal_;
};

[[nodiscard]] Time now(const World& world);

struct [[nodiscard]] Progress {
  /// `events_full` or `budget_spent` when it stopped early; `bad_time` for a negative or
  /// overflowing step.
  Status status = Status::ok;
  Time reached{};
  /// The part of the step that is left after stopping early.
  Time remaining{};
  /// How much it has done, in the units of AdvanceOptions::budget.
  std::uint64_t work = 0;
};

struct AdvanceOptions {
  /// Stops, with `ok` and the rest of the step remaining, after an instant in which an action has
  /// started. A game that skips hours can then finish each action at the right time.
  bool stop_at_action = false;
  /// Stops, with `budget_spent`, once it has done this much work, so that a game can spread a busy
  /// instant over frames. 0 is no limit. Work is counted, not timed: a character who reacts to
  /// something takes about 40.
  std::uint32_t budget = 0;
};

/// Moves game time on, and queues what happens on the way. How time is sliced changes no result,
/// and characters to whom nothing happens cost nothing.
///
/// After `events_full`, drain the events and advance by `remaining`, even if that is zero. After
/// `budget_spent`, add `remaining` to the next frame's step. Writes may be made in between.
Progress advance(World& world, Time step, AdvanceOptions options = {});

/// Takes whole seconds, hours and the like, for which the compiler would otherwise find
/// std::advance.
template <class Rep, class Period>
Progress advance(World& world, std::chrono::duration<Rep, Period> step,
                 AdvanceOptions options = {}) {
  static_assert(std::is_convertible_v<decltype(step), Time>,
                "convert the step with std::chrono::round<mien::Time>");
  using Wide = std::chrono::duration<Time::rep, Period>;
  // Not Time::max(), since <windows.h> has a macro of that name.
  constexpr Time longest(INT64_MAX);
  const bool fits =
      Wide(step) >= Wide::zero() && Wide(step) <= std::chrono::duration_cast<Wide>(longest);
  return advance(world, fits ? Time(step) : longest, options);
}

}  // namespace mien
