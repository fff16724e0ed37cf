#pragma once

#include <array>
#include <span>
#include <string_view>

#include "mien/value.hpp"
#include "runtime/world/core.hpp"

// Each public call that changes a world tells its journal, if it has one. The writer is reached by
// a pointer, so a game that does not record links none of it.

namespace mien {

template <class Id>
class IdOrName;
struct FactId;
struct EventId;
struct ScriptId;
struct EmoteId;
struct ChannelId;
struct LookOptions;

namespace detail {

/// An entry's first byte. These are stored, so new ones go at the end.
enum class Entry : std::uint8_t {
  create = 1,
  reload,
  full,
  advance,
  advance_to_action,
  advance_with_budget,
  take,
  spawn,
  remove,
  modify,
  set,
  set_rate,
  clear_rate,
  forget_target,
  gain,
  lose,
  remember,
  forget,
  set_fact,
  set_world_fact,
  say,
  reply,
  send,
  invoke,
  send_around,
  invoke_around,
  disable,
  enable,
  propose,
  finish,
  move,
  clear_position,
  place,
  remove_object,
  facing,
  present,
  emote,
  look,
  unlook,
  write_intent,
  withdraw_intent,
  load_character,
  load_world,
  load_clock,
  snapshot,
  restore,
  check,
  count,
};

template <class T>
inline constexpr char field_letter = '?';
template <>
inline constexpr char field_letter<Character> = 'w';
template <>
inline constexpr char field_letter<std::string_view> = 't';
template <>
inline constexpr char field_letter<std::span<const std::string_view>> = 'l';
template <>
inline constexpr char field_letter<bool> = 'b';
template <>
inline constexpr char field_letter<double> = 'n';
template <>
inline constexpr char field_letter<std::uint64_t> = 'u';
template <>
inline constexpr char field_letter<Time> = 'd';
template <>
inline constexpr char field_letter<Point> = 'p';
template <>
inline constexpr char field_letter<Value> = 'v';
template <>
inline constexpr char field_letter<std::span<const Argument>> = 'a';
template <>
inline constexpr char field_letter<SpawnOptions> = 's';
template <>
inline constexpr char field_letter<LookOptions> = 'o';
template <>
inline constexpr char field_letter<IdOrName<AxisId>> = 'A';
template <>
inline constexpr char field_letter<IdOrName<FactId>> = 'F';
template <>
inline constexpr char field_letter<IdOrName<EventId>> = 'E';
template <>
inline constexpr char field_letter<IdOrName<ScriptId>> = 'S';
template <>
inline constexpr char field_letter<IdOrName<EmoteId>> = 'M';
template <>
inline constexpr char field_letter<IdOrName<ChannelId>> = 'C';

/// What a call gives for its entry, as a letter for the type of each field.
[[nodiscard]] constexpr std::string_view fields_of(Entry entry) {
  // clang-format off
  switch (entry) {
    case Entry::create: case Entry::reload: case Entry::full: case Entry::take: case Entry::check:
    case Entry::count:
      return "";
    case Entry::advance: case Entry::advance_to_action: return "d";
    case Entry::advance_with_budget: return "ubu";
    case Entry::spawn: return "tts";
    case Entry::remove: return "w";
    case Entry::modify: case Entry::set: return "wAtnt";
    case Entry::set_rate: return "wAn";
    case Entry::clear_rate: return "wA";
    case Entry::forget_target: case Entry::gain: case Entry::lose: case Entry::load_character:
      return "wt";
    case Entry::remember: case Entry::forget: return "wtt";
    case Entry::set_fact: return "wFvt";
    case Entry::set_world_fact: return "Fv";
    case Entry::say: return "wttt";
    case Entry::reply: return "wttl";
    case Entry::send: return "wEa";
    case Entry::invoke: return "wSa";
    case Entry::send_around: return "Eapn";
    case Entry::invoke_around: return "Sapn";
    case Entry::disable: case Entry::enable: return "wS";
    case Entry::propose: return "wtl";
    case Entry::finish: return "wb";
    case Entry::move: return "tp";
    case Entry::clear_position: case Entry::remove_object: case Entry::load_world:
    case Entry::load_clock: return "t";
    case Entry::place: return "tttp";
    case Entry::facing: return "wn";
    case Entry::present: return "wd";
    case Entry::emote: return "wM";
    case Entry::look: return "wvo";
    case Entry::unlook: return "wv";
    case Entry::write_intent: return "wCtnv";
    case Entry::withdraw_intent: return "wCt";
    case Entry::snapshot: case Entry::restore: return "u";
  }
  // clang-format on
  return "";
}

/// The part of a journal that worlds know.
struct Recorder {
  void (*write)(const World&, Entry, const void* const* fields);
  /// The same, for the entry that a crowd has most of.
  void (*write_move)(const World&, std::string_view id, const Point&);
  /// How many calls it has been told of.
  std::uint64_t calls = 0;
};

/// For an entry that is chosen at run time, among some that have these fields.
template <class... Field>
void record_as(Entry entry, const World& world, const Field&... fields) {
  const Recorder* recorder = Access::journal(world).recorder;
  if (recorder == nullptr) [[likely]]
    return;
  const std::array<const void*, sizeof...(Field)> given{&fields...};
  recorder->write(world, entry, given.data());
}

template <Entry entry, class... Field>
void record(const World& world, const Field&... fields) {
  constexpr std::array<char, sizeof...(Field) + 1> letters{field_letter<Field>...};
  static_assert(fields_of(entry) == letters.data());
  if constexpr (entry != Entry::move) {
    record_as(entry, world, fields...);
  } else if (const Recorder* recorder = Access::journal(world).recorder) [[unlikely]] {
    recorder->write_move(world, fields...);
  }
}

/// The same world, for public calls that the runtime makes itself as part of a recorded one.
[[nodiscard]] inline World unrecorded(World world) {
  Access::journal(world) = {};
  return world;
}

}  // namespace detail
}  // namespace mien
