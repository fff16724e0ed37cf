#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mien/behavior.hpp"
#include "playtest/stage/presenter.hpp"
#include "playtest/stage/records.hpp"

namespace mien::playtest {

/// A straight line at 1 m per game second.
struct Walk {
  Point from;
  Point to;
  Time began{};
  /// Its arrival, unless it was cut short.
  Time stops{};
  /// When the world is next told where the walker is.
  Time reports{};
};

struct LiveAction {
  ActionHandle handle;
  std::string name;
  /// The placed object that the character is using, if any.
  std::string object;
  /// In the order in which the action declares them.
  OwnedArguments args;
  /// Time::max() for one that waits for finish().
  Time ends = Time::max();
};

/// What the stand-in game knows of one character.
struct Actor {
  /// Kept here, as the world has forgotten it by the time that a removal's events are read.
  std::string id;
  std::optional<LiveAction> action;
  /// A walk that was cut short is kept until the world has been told where it ended.
  std::optional<Walk> walk;
  /// The names of its cues so far.
  std::vector<std::string> cues;
  std::optional<LineRecord> last_line;
};

struct PlacedObject {
  /// One of the catalog's `objects`.
  std::string kind;
  /// A walk to it gets nowhere, and never ends.
  bool unreachable = false;
  /// Empty for none.
  std::string owner;
};

/// Plays the game's part: it carries out actions, and walks. It is plain state, so a copy of it
/// belongs with a snapshot of its world. A Stage drives it.
class StandIn {
 public:
  /// Empty for a character that has done nothing yet.
  [[nodiscard]] const Actor& actor(Character who) const;
  /// By id. The world knows where they are.
  [[nodiscard]] const auto& objects() const { return objects_; }

  Status place(World& world, const std::string& id, const PlacedObject& object, const Point& at);
  Status remove_object(World& world, std::string_view id);
  /// With no point, the target has no position from now on. A walker goes on from its new place.
  Status move(World& world, std::string_view id, const std::optional<Point>& to);
  /// Ends the live action ahead of its time. A walk that is done has arrived.
  Status finish(World& world, Character who, Outcome outcome, const RecordSink& sink);

  /// Takes note of any event, and records those of behavior. `on_time` says that the event
  /// is read at the time that it happened, however time is sliced.
  void hear(const World& world, const Event& event, bool on_time, const RecordSink& sink);
  /// The id that a character has or had.
  [[nodiscard]] std::string id_of(const World& world, Character who) const;

  /// When act() next has something to do; Time::max() for never.
  [[nodiscard]] Time due() const { return agenda_.empty() ? Time::max() : agenda_.begin()->first; }
  /// Moves walkers and finishes actions, as far as is due now. False if nothing was.
  bool act(World& world, const RecordSink& sink);
  /// Has the actions that are due now wait for finish(), with a notice for each.
  void stall(const World& world, const RecordSink& sink);

  Presenter presenter;
  /// If not, it only notes what it hears.
  bool acts = true;

 private:
  /// A handle's index and generation.
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  static Key key_of(Character who) { return {who.index, who.generation}; }
  void plan(Time time, Character who);
  void start(const World& world, const Event& event, Actor& actor);
  void set_out(const World& world, Actor& actor, const Point& from, const Point& to);
  void cut_walk(Character who, Time time, bool on_time);
  void recover(const World& world);
  void walk_on(World& world, Character who, const RecordSink& sink);

  std::map<Key, Actor> actors_;
  std::map<std::string, PlacedObject, std::less<>> objects_;
  /// When act() must attend to whom. An entry may be out of date.
  std::set<std::pair<Time, Key>> agenda_;
  /// Those who have begun a walk since the last act(), and the yaw of their way.
  std::vector<std::pair<Character, double>> departures_;
  /// The time of the last act(). After a load the world's time may differ.
  Time acted_{};
};

}  // namespace mien::playtest
