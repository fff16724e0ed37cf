#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "runtime/behavior/blocks.hpp"
#include "runtime/behavior/character_index.hpp"
#include "runtime/behavior/distance_watches.hpp"
#include "runtime/behavior/inbox.hpp"
#include "runtime/behavior/object_index.hpp"
#include "runtime/behavior/program.hpp"
#include "runtime/behavior/readers.hpp"
#include "runtime/behavior/slots.hpp"
#include "runtime/behavior/watchers.hpp"
#include "runtime/world/schedule.hpp"

// Behavior's part of a world's memory.

namespace mien::detail {

/// Where those parts of a character's block start that are the same for all. They count from its
/// Pursuit. Its action's arguments, which are seldom read, take the `arguments` bytes before that.
struct BlockLayout {
  std::size_t arguments;
  std::size_t visit;
  std::size_t scripts;
};

/// The passes of a round that go through only some characters, as bits.
enum Concerns : std::uint8_t {
  for_preparing = 1,
  for_rules = 2,
  for_machines = 4,
  for_goals = 8,
  for_all = 16
};

/// What a pass knows of a character before it has read any of its own memory.
struct PassEntry {
  std::uint16_t concerns;
  /// How much of its block is worth asking for early; at least 1.
  std::uint16_t busy_bytes;
};

/// Events, by their numbers. Two that share a bit cost only a needless look.
using EventBits = std::uint64_t;
[[nodiscard]] inline EventBits event_bit(std::uint32_t event) {
  return event != nothing ? EventBits{1} << event % 64 : 0;
}

/// The same for the parts after the scripts, which each of the catalog's characters has in its own
/// sizes. With it goes what can concern that character.
struct RepertoireLayout {
  blob::Repertoire repertoire;
  std::uint32_t rules;
  std::uint32_t goals;
  std::uint32_t machines;
  std::uint32_t cooldowns;
  std::uint32_t frames;
  std::uint32_t passed_over;
  std::uint32_t end;
  std::uint8_t concerns;
  /// Something of it hears `crossing`.
  bool hears_crossings;
  std::array<std::uint8_t, 6> padding;
  /// The changes after which its goals are weighed again.
  Inputs reads_of_goals;
  EventBits events_of_rules;
  EventBits events_of_scripts;
  EventBits events_of_goals;
};

/// How far a round has got, so that a full event queue or the budget can stop it anywhere.
struct Round {
  /// 0 between rounds.
  std::uint32_t pass;
  /// The participant and the message that it is at, and the rule or machine within either.
  std::uint32_t place;
  std::uint32_t message;
  std::uint32_t member;
  std::uint32_t messages;
  /// How many participants are in order, and how many have joined behind those.
  std::uint32_t characters;
  std::uint32_t latecomers;
  /// The part of `world_dirty` whose watchers have already joined it.
  Inputs shared;
  /// How many of `awake` gather_readers() has been through, and how many gather_written().
  std::uint32_t gathered;
  std::uint32_t written;
  /// The game has written something since it stopped, and has removed a participant.
  bool has_writes;
  bool has_removals;
};

struct Participant {
  std::uint32_t spawn_order;
  std::uint32_t character;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the default
  friend auto operator<=>(const Participant&, const Participant&) = default;
};

/// Someone whom a search has found, or who may take the first role of a shared goal.
struct Candidate {
  double rank;
  /// `nothing` for one who is not alive.
  std::uint32_t spawn_order;
  Link id;
};

/// What is known of an expression without running it.
struct ExpressionInfo {
  Inputs reads;
  /// If it is just a bool fact of the character's: that fact's word.
  Link flag;
  bool may_be_sampled;
  /// A `when` that draws can't be waited for, and to wait for a sampled one would cost more.
  bool is_worth_waiting_for;
  /// It reads `target` or `owner`.
  bool differs_by_object;
  bool reads_another;
  /// Time changes it only where the clock passes a constant, and so for everyone at once.
  bool follows_clock_alone;
  /// It does so, and reads neither a distance nor another character. So no write moves its
  /// forecast.
  bool has_fixed_forecast;
  /// For one that follows the clock alone, in microseconds since the first midnight: a time, and
  /// the next change after it.
  std::uint64_t forecast_from;
  std::uint64_t forecast;
};

/// The same for one of a repertoire's rules, scripts or goals.
struct MemberInfo {
  /// Of a script or a goal: its first word among its character's frames.
  std::uint32_t frame_place;
  /// Of a rule or a script: its `when`, if that alone triggers it, and otherwise `nothing`.
  std::uint32_t condition;
  /// The changes that may trigger it. With a period or a cooldown, that is `any_input`.
  Inputs triggers;
  /// Of a script.
  Inputs reads_of_while;
};

inline constexpr Inputs any_input = ~Inputs{0};

struct StepInfo {
  /// It has a timeout, or one that holds it in its routine has.
  bool is_timed;
  /// It is timed, or waits for a time or a condition.
  bool ends_by_itself;
  std::array<std::uint8_t, 2> padding;
  /// A `do` in a list: the `do` that follows it, or that begins the routine which it ends. It is
  /// nothing if there is none, or if either has a timeout.
  Link next_action;
};

struct BehaviorStorage {
  ProgramPlaces program;
  /// These are apart from the blocks, since much that is done to a crowd needs nothing else.
  Region<Head> heads;
  Blocks blocks;
  BlockLayout layout;
  Region<ExpressionInfo> expression_info;
  Inputs all_reads;
  /// Without eligibility, so a spawn and a load mark these as changed too.
  Inputs reads_of_rates;
  Region<MemberInfo> member_info;
  /// For those who were spawned as none of the catalog's characters, and then for each of them.
  Region<RepertoireLayout> repertoire_layouts;
  Region<PassEntry> in_passes;
  Region<StepInfo> step_info;
  bool has_timeouts;
  bool has_held_thoughts;

  Schedule schedule;
  Inbox inbox;
  Round round;
  Readers readers;
  Watchers watchers;
  DistanceWatches distances;
  /// The characters of this round, in order, and those of the next.
  Region<Participant> participants;
  IndexSet in_round;
  /// Those whom the game has moved while this round was stopped.
  IndexSet moved_in_round;
  Region<std::uint32_t> awake;
  std::uint32_t awake_count;
  /// Some of `awake` have just been loaded. resume_loaded() has finished the first `resumed`.
  bool has_loads;
  std::uint32_t resumed;
  /// From a load until the next advance, and during a reload.
  bool is_restoring;
  /// What has changed for everyone, and the same without what a load has changed.
  Inputs world_dirty;
  Inputs world_changed;
  /// What has been written since this round or the last began, to anyone. Those who have put off
  /// their plans may have missed it.
  Inputs missed;
  /// Counts the game's writes between rounds. Each renews everyone's allowance of activations.
  std::uint32_t game_writes;
  /// Behavior itself is making the calls.
  bool busy;
  /// Someone may be waiting for an object.
  bool watches_vacancies;

  /// The characters that wait for a shared goal, and whether roles must be filled again.
  IndexSet volunteers;
  bool must_cast;
  /// Room for casting to put one goal's volunteers in order.
  Region<Participant> line_up;

  ObjectIndex objects;
  /// For each name, the placed object that has it. Only in a catalog that has objects.
  Region<Link> object_named;
  bool has_objects;
  /// Some `use` has `within` or `distance_cost`, so a move may end a wait for an object.
  bool has_limited_uses;

  /// Kept only in a catalog that has `among` or `within` in a search, or `within` in a role.
  CharacterIndex living;
  /// Room for every name, in a catalog that searches or ranks. It holds nothing between two pieces
  /// of work.
  Region<Candidate> candidates;

  [[nodiscard]] RepertoireLayout& layout_of(Link model) const {
    return repertoire_layouts[model.index() + 1U];
  }
  [[nodiscard]] std::size_t block_size(Link model) const {
    return layout.arguments + std::max<std::size_t>(layout.scripts, layout_of(model).end);
  }
  [[nodiscard]] std::byte* block(std::uint32_t character) const {
    return blocks[character] + layout.arguments;
  }
  [[nodiscard]] Head& head(std::uint32_t character) const { return heads[character]; }
  [[nodiscard]] Pursuit& pursuit(std::uint32_t character) const {
    return *reinterpret_cast<Pursuit*>(block(character));
  }
  [[nodiscard]] Visit& visit(std::uint32_t character) const {
    return *reinterpret_cast<Visit*>(block(character) + layout.visit);
  }

  /// The live action's arguments as they were at its start. Spare variables are unknown.
  [[nodiscard]] std::span<Variable> action_arguments(std::uint32_t character) const {
    return {reinterpret_cast<Variable*>(blocks[character]), layout.arguments / sizeof(Variable)};
  }
  /// The same, for writing them.
  [[nodiscard]] std::span<Variable> new_action_arguments(std::uint32_t character) const {
    head(character).has_arguments = true;
    return action_arguments(character);
  }
  void release_action_arguments(World& world, std::uint32_t character) const {
    if (!head(character).has_arguments) return;
    head(character).has_arguments = false;
    for (Variable& argument : action_arguments(character)) argument.release(world);
  }

  /// Lists the character for the next round.
  void wake(std::uint32_t character) {
    if (!busy) round.has_writes = true;
    Head& state = head(character);
    if (state.awake) return;
    state.awake = true;
    awake[awake_count++] = character;
  }

  /// Lists the character for resume_loaded().
  void note_load(std::uint32_t character) {
    wake(character);
    has_loads = true;
    resumed = 0;
  }

  void set_interest(std::uint32_t character, Inputs interest) {
    watchers.follow(character, std::exchange(head(character).interest, interest), interest);
  }

  /// For one that has come to wait for an object, and may put off its plan.
  void watch_vacancies(std::uint32_t character) {
    watches_vacancies = true;
    set_interest(character, head(character).interest | bit_of(Input::vacancy));
  }

  /// Has a character evaluate the conditions that read a distance, in this round and the next.
  void mark_distances_stale(std::uint32_t character) {
    Head& state = head(character);
    state.dirty |= bit_of(Input::places);
    state.has_stale_distances = state.must_replan = true;
    wake(character);
  }

  void follow_distances(const Situation& places, Link name, const Point& step) {
    if (!distances.travel(name, step)) return;
    while (const Link reader = distances.take_out_of_range(places, name))
      mark_distances_stale(reader.index());
  }

  /// Has a character evaluate the conditions that read these.
  void mark_stale(std::uint32_t character, Inputs changed) {
    Head& state = head(character);
    // During a round, `interest` may be out of date.
    if (!busy && round.pass == 0 && (state.interest & changed) == 0) return;
    state.dirty |= changed;
    state.fresh |= changed;
    wake(character);
  }

  /// Something that a character's conditions may read has changed.
  void touch(std::uint32_t character, Inputs changed) {
    Head& state = head(character);
    if (state.has_runaway && !is_restored_place(changed)) state.changed_while_off |= changed;
    mark_stale(character, changed);
    wake_readers(character, changed);
  }

  /// Wakes those who read this of the character. Whoever waits on another evaluates what it reads
  /// of others in each round that it takes part in, so no more need be noted.
  void wake_readers(std::uint32_t character, Inputs changed) {
    if (!readers.exist() || (changed & ~never_read_by_others) == 0) return;
    const Inputs reviving = is_restored_place(changed) ? 0 : bit_of(Input::time);
    readers.each_reader(character, changed, [&](std::uint32_t reader) {
      if (head(reader).has_runaway) head(reader).changed_while_off |= reviving;
      wake(reader);
    });
  }

  /// As touch(), for a change that the game may have made.
  void note_write(std::uint32_t character, Inputs changed) {
    count_write(changed);
    touch(character, changed);
  }

  void note_write_for_all(Inputs changed) {
    count_write(changed);
    changed &= all_reads | (watches_vacancies ? bit_of(Input::vacancy) : 0);
    world_dirty |= changed;
    if (!is_restored_place(changed)) world_changed |= changed;
  }

  void count_write(Inputs changed) {
    if (busy) return;
    round.has_writes = true;
    missed |= changed;
    if (round.pass == 0 && !is_restored_place(changed)) ++game_writes;
  }

  /// Whether the game is only putting objects and positions back after a load.
  [[nodiscard]] bool is_restored_place(Inputs changed) const {
    return is_restoring && !busy && (changed & (place_bits | bit_of(Input::vacancy))) != 0;
  }
};

[[nodiscard]] inline BehaviorStorage& behavior_storage(const World& world) {
  return layer_memory<BehaviorStorage>(world, LayerId::behavior);
}

}  // namespace mien::detail
