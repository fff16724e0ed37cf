#pragma once

#include <array>
#include <cstdint>

#include "runtime/conditions/inputs.hpp"
#include "runtime/world/clock.hpp"

// What behavior keeps for each character. All of it starts as zero bytes.

namespace mien::detail {

/// The flags of one rule, script, goal or machine of a character.
struct Marks {
  /// The character lists it, or has adopted it.
  bool own : 1;
  /// One of the current states lists it.
  bool by_state : 1;
  /// Its `when` has been true, and not false since. For a goal: it is open.
  bool held : 1;
  /// It is `once` and has fired. For a goal: it has been met.
  bool spent : 1;
  /// It has run away, and waits for an input to change.
  bool off : 1;
  /// It has run in the second half of the instant's allowance.
  bool seen : 1;
  /// A step or the game has disabled this script.
  bool disabled : 1;
  /// For a script: its `while` is false. For a goal: its `when` has been false since it was met.
  /// For a rule that has just been loaded: it fires if its `when` is true.
  bool barred : 1;

  [[nodiscard]] bool eligible() const { return own || by_state; }
};

struct RuleSlot {
  Time period_ends;
  Marks marks;
};

enum class Phase : std::uint8_t { idle, waiting, running, paused };

/// How far a script is with its current step. `again` enters a step whose timeout is already
/// running.
enum class Stage : std::uint8_t { entering, again, blocked, done, failed };

/// Why a script is on the agenda: its `when` holds, it has just been triggered, it was outranked
/// and waits out its `patience`, or a goal runs it.
enum class Claim : std::uint8_t { condition, offer, patience, goal };

/// A step of a script, or of what it has called. `base` is where that routine's frame starts.
struct Cursor {
  std::uint32_t step;
  std::uint32_t base;
};

struct ScriptSlot {
  Time period_ends;
  /// When its patience or its `wait` ends. While it is paused, what remains of the `wait`.
  Time timer;
  std::uint32_t step;
  std::uint16_t base;
  Marks marks;
  Phase phase : 2;
  Stage stage : 3;
  Claim claim : 2;
  /// It is to be ended from outside, as soon as it can be interrupted.
  bool ending : 1;

  [[nodiscard]] Cursor cursor() const { return {step, base}; }
  void move_to(Cursor to, Stage at) {
    step = to.step;
    base = static_cast<std::uint16_t>(to.base);
    stage = at;
  }
};

struct MachineSlot {
  struct Refused {
    std::uint16_t state;
    bool by_from;
  };

  /// The states that refused the last transition. The first `refused_count` are in use.
  std::array<Refused, 5> refused;
  std::uint8_t refused_count;
  Marks marks;
  /// The start state's `on_enter` has yet to run.
  bool starting;
};

struct GoalSlot {
  /// Its `by`, once it is open.
  Time deadline;
  /// It is not chosen before this time, which a failure or its `again` sets.
  Time rests_until;
  /// What remains of `takes`, as of Pursuit::counted.
  Time left;
  /// How many of the goals that go before it are dealt with.
  std::uint32_t prepared;
  /// The next of those is an `after` goal, and has been judged worth it.
  bool committed;
  Marks marks;
};

/// Which goal a character pursues, in a catalog that has goals. Links are to its own slots.
struct Pursuit {
  Time counted;
  Link chosen;
  /// The chosen goal, or one that runs on its behalf, and its script.
  Link acting;
  Link script;
  /// A shared goal that it ranks best.
  Link wanted;
  /// The id of the next character in the ring of those who share its goal. It is held.
  Link partner;
  std::uint8_t role;
  bool role_done;
};

/// A character's use of an object, in a catalog that has objects.
struct Visit {
  /// In the order of the children of an object's routine.
  enum class Part : std::uint8_t { none, walk, enter, run, exit };
  /// The root of the object's routine.
  Cursor root;
  /// Nothing once it has been removed.
  Link object;
  Link next_user;
  Part part;
  /// What becomes of the `use` once `exit` has played.
  Stage then;
  /// It has been loaded, and `object` is yet to be looked up.
  bool unclaimed;
};

/// An object that a character has failed to reach.
struct Shunned {
  Time until;
  /// A hash of the object's id.
  std::int64_t id;
};

/// With equal timeouts, at most ten objects are passed over at once.
inline constexpr std::size_t most_passed_over = 12;

struct Head {
  /// When its allowance of activations began.
  Time window;
  /// When a condition, a period, a patience or a goal must next be evaluated.
  Time wake_at;
  Time action_began;
  /// What has changed, as this round sees it.
  Inputs dirty;
  /// What has changed since this round began, which the next one must see too.
  Inputs fresh;
  /// What would wake the character if it changed. Write it with set_interest(). A distance that
  /// is among the DistanceWatches is not in it.
  Inputs interest;
  /// With `has_runaway`: what has changed since its last round began, other than by a load.
  Inputs changed_while_off;
  /// BehaviorStorage::game_writes, as its allowance began.
  std::uint32_t game_writes;
  /// The serial of the live action, or of the last one.
  std::uint32_t serial;
  /// The serial of the last `go_to` that the game reported done.
  std::uint32_t arrived;
  Link action;
  /// With `owes_cancel`: the generation of the character whose action it was.
  std::uint32_t owed_generation;
  std::uint32_t draws;
  /// With Failure::authored: the number of the `fail` or the `choose`. No blob has room for more.
  std::uint32_t failed_step : 28;
  /// `done` or `failed` once the game has ended its action, until an Agent puts that into the
  /// running script's slot. Otherwise it is `entering`. So finish_action() need not wait for a
  /// slot's memory.
  Stage action_end : 3;
  /// Script slots, counted from 1; 0 is none. `guest` runs beside `running` for as long as it takes
  /// no time. `looped` has just finished a round of its loop, and the game has not been told.
  std::uint16_t running;
  std::uint16_t guest;
  std::uint16_t looped;
  std::uint16_t activations;
  /// The count of activations that each further message of this round starts from; 0 before one.
  std::uint8_t hearing_from;
  Failure failure : 3;
  /// It is listed for the next round.
  bool awake : 1;
  /// Something has run away since its allowance began.
  bool overran : 1;
  bool has_runaway : 1;
  /// A load has ended the live action, and the game is yet to be told.
  bool owes_cancel : 1;
  /// It has been loaded, and has not been in a round since.
  bool loaded : 1;
  /// During a load: the start of one of its actions was never drained.
  bool unannounced : 1;
  /// A script has come, gone or been switched, so which one runs must be decided again.
  bool must_rearrange : 1;
  /// A script that a message, a period or a goal has put on the agenda may be waiting.
  bool has_waiting : 1;
  /// Either has its goals weighed again. Only with `must_weigh` does its agenda wait for that.
  bool must_weigh : 1;
  bool costs_changed : 1;
  /// `interest` and `wake_at` are out of date.
  bool must_replan : 1;
  /// It has left that for the next round, in which it takes part anyway.
  bool has_put_off_plan : 1;
  /// Its plan has a time or a range that any change of its `interest` may move.
  bool has_forecasts : 1;
  /// The running script has left an `atomic`, and takes no step until rivals have had a chance.
  bool checkpoint : 1;
  /// Its scripts' conditions have been evaluated in this round.
  bool evaluated : 1;
  /// A script has stopped running in this round.
  bool vacated : 1;
  /// It has some of the DistanceWatches. Most have none, and that memory stays untouched.
  bool has_distances : 1;
  /// A distance has left its range, which the next round must see.
  bool has_stale_distances : 1;
  /// Its action's arguments may hold something. Most have none, and that memory stays untouched.
  bool has_arguments : 1;

  void set_failed_step(std::uint32_t step) { failed_step = step & 0x0FFF'FFFFU; }

  /// A load can put the beginning before time 0.
  [[nodiscard]] Time action_elapsed(Time now) const {
    return action_began >= Time::zero() ? now - action_began : after(now, -action_began);
  }
};

}  // namespace mien::detail
