#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/playground/activity_log.hpp"
#include "editor/playground/breakpoints.hpp"
#include "editor/playground/fact_text.hpp"
#include "editor/playground/timeline.hpp"
#include "editor/playground/value_log.hpp"
#include "editor/playground/watched_play.hpp"

namespace mien::editor {

/// One value of a character.
struct Reading {
  double value = 0;
  double baseline = 0;
  BandId band;
};

struct Prompt {
  std::string language;
  std::string text;
  /// The estimate that the runtime holds against the budget.
  std::uint64_t tokens = 0;
  bool fell_back = false;
};

struct LoggedCrossing {
  Time time{};
  playtest::CrossingRecord crossing;
};

/// A world on the real runtime to try a catalog in. One of its cast is shown at a time, and what is
/// played is recorded. One that watches a play shows it in the same way, but refuses all calls.
class Playground {
 public:
  static constexpr std::size_t max_logged = 1000;

  /// `character` is as for pick().
  Playground(std::shared_ptr<const playtest::CompiledCatalog> catalog, std::string_view character);
  Playground(PlayMaker make, Moment moment);
  Playground(const Playground&) = delete;
  Playground& operator=(const Playground&) = delete;

  /// Carries on with another blob, through the runtime's reload. Each reload starts from the world
  /// as it was last played, so a half-typed catalog does no lasting harm to its values.
  void follow(std::shared_ptr<const playtest::CompiledCatalog> catalog);

  /// These three are for one that watches. It takes work() to get to a moment.
  void watch(PlayMaker make, Moment moment);
  void go_to(Moment moment);
  /// True if more is left to do.
  bool work(Deadline deadline);
  /// Null unless it watches.
  [[nodiscard]] const WatchedPlay* watched() const { return watched_ ? &*watched_ : nullptr; }

  /// Starts over with this cast, which is not empty, and with calls for which arranges_map().
  void arrange(std::vector<CastMember> cast, std::vector<RecordedCall> calls);
  /// Shows one of the catalog's characters, or with no name the plain one. A newcomer is as it
  /// would be had it been there from the start.
  void pick(std::string_view character);
  /// Shows one of the cast.
  void show(std::string_view id);
  /// Adds and shows a newcomer, even if the cast has one of this character already.
  void add(std::string_view character, const Point& at);
  /// As if it had never been there. False for the last of the cast, which stays.
  bool dismiss(const std::string& id);
  /// Replaces the traits that the shown character has on top of its own, as from the start.
  void set_traits(std::vector<std::string> traits);
  /// Whom relationships and prompts are about: any text. A refusal changes nothing.
  Status set_target(std::string_view target);

  /// For the shown character, and toward the target if the axis is a relationship.
  Status set_value(AxisId axis, double value);
  /// Sets its own value so that, with what thoughts add, it comes as near to `sum` as it can.
  Status drag_value(AxisId axis, double sum);
  /// For the shown character, toward the target, or for the world, by the fact's scope. `text` is
  /// as typed.
  Status set_fact(FactId fact, std::string_view text);
  /// Has the runtime judge a model's reply to `line`. One that acts is recorded.
  playtest::Exchange hear(call::Reply reply, std::string_view line);
  /// Plays a call::Send or a call::Invoke for the shown character.
  template <class Message>
  Status tell(const std::string& name, const std::vector<TypedArgument>& typed = {}) {
    const std::optional<playtest::OwnedArguments> arguments = argument_values(typed);
    return arguments ? play(Message{shown().id, name, *arguments}) : Status::bad_value;
  }
  /// A call that is refused is not recorded.
  Status play(playtest::Call call);
  /// It ends early at a breakpoint. A watched play refuses at its end.
  Status advance(Time length, Breakpoints* breakpoints = nullptr);
  /// Back to time 0, with the shown character alone; if has_behavior(), with the cast and the map
  /// as they were then.
  void restart();
  /// Shows how things stood at a time up to end(). What came later stays until something is played.
  void scrub(Time time);

  [[nodiscard]] const auto& catalog() const { return catalog_; }
  [[nodiscard]] const playtest::Stage& stage() const { return *stage_; }
  /// If so, characters act on each other, and a change of the cast plays the recording again.
  [[nodiscard]] bool has_behavior() const { return catalog_->has_behavior(); }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  /// The recording up to time(), in the names that the axes have now.
  [[nodiscard]] Recording played() const;
  /// Some of that was played on another blob, so playing it again may end otherwise.
  [[nodiscard]] bool spans_an_edit() const;
  [[nodiscard]] Time time() const { return now(stage_->world()); }
  /// From midnight before time 0.
  [[nodiscard]] Time clock_at(Time time) const {
    const Time start = stage_->limits().start;
    return std::min(time, Time::max() - start) + start;
  }
  /// The latest time that has been played.
  [[nodiscard]] Time end() const { return end_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const std::string& target() const { return target_; }
  /// The plain character stands in while the catalog lacks the one that was picked.
  [[nodiscard]] const CastMember& shown() const { return recording_.cast[shown_]; }

  /// Those that the shown character has, in the catalog's order.
  [[nodiscard]] std::span<const AxisId> axes() const { return axes_; }
  [[nodiscard]] Reading read(AxisId axis) const { return read(shown().id, axis, target_for(axis)); }
  [[nodiscard]] Reading read(const std::string& who, AxisId axis, std::string_view toward) const;
  /// Empty unless it is a relationship.
  [[nodiscard]] std::string_view target_for(AxisId axis) const;
  [[nodiscard]] std::string_view target_for(FactId fact) const;
  /// The catalog's targets, the cast and the placed objects.
  [[nodiscard]] std::vector<std::string_view> known_ids() const;
  /// All of the catalog's, in the order of their ids.
  [[nodiscard]] std::span<const std::string_view> facts() const { return facts_; }
  [[nodiscard]] std::string read(FactId fact) const;
  /// Rises whenever something that is shown may have changed. Never 0.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// One for each of the catalog's languages. They are kept until something changes.
  [[nodiscard]] const std::vector<Prompt>& prompts() const;
  /// Of all the cast and up to end(), the newest first.
  [[nodiscard]] const std::deque<LoggedCrossing>& log() const { return log_; }
  /// Of all the cast and up to end().
  [[nodiscard]] const ActivityLog& activity() const { return activity_; }
  [[nodiscard]] const ValueLog& values() const { return values_; }

 private:
  [[nodiscard]] playtest::RecordSink logger();
  [[nodiscard]] Checkpoint capture() const;
  /// The recording up to end(), in the names that the axes have now.
  [[nodiscard]] Recording whole_recording() const;
  /// The calls up to end(), by the catalog that they were played on. There is at least one.
  [[nodiscard]] std::vector<Segment> segments() const;
  void start(const WorldOptions& room);
  /// Plays these from the start with the recording's cast, each on its own catalog, and goes back
  /// to time() on the present one.
  void replay(std::vector<Segment> segments);
  /// The same for calls that name no axis, on the present catalog alone.
  void start_over(std::vector<RecordedCall> calls);
  /// Shows `last_played_` on the present catalog.
  void resume();
  /// Reloads the stage on the present catalog, with these limits or as much more as it takes.
  Status reload_with_room(WorldOptions limits);
  /// Spawns each member that is missing from the stage or has other traits there, with the state
  /// that the recording gives it.
  void complete_cast(bool rewrites_log);
  void replay_member(const CastMember& member, bool rewrites_log);
  void show_picked();
  void list_shown_parts();
  void show_watched();
  Status advance_watched(Time length, Breakpoints* breakpoints);
  /// Performs a call, and notes the values on the way.
  Status play_and_sample(const playtest::Call& call);
  [[nodiscard]] bool can_pass(Time length) const {
    return length > Time::zero() && length < Time::max() - time();
  }
  /// Returns the time that has passed.
  Time pass_time(Time length, Breakpoints* breakpoints);
  void prepare_to_play();
  /// Finds the picked one in the cast, where it is added if need be. True if it was.
  bool add_picked();
  void take_new_cast();
  /// Calls `act`, and again on a larger stage if the world lacked room.
  Status attempt(const std::function<Status()>& act);
  void record(RecordedCall recorded);
  void mark_changed();
  void note(playtest::Record record);

  std::shared_ptr<const playtest::CompiledCatalog> catalog_;
  Recording recording_;
  /// A watched play shares its own.
  std::shared_ptr<playtest::Stage> stage_;
  WorldOptions room_;
  /// Those on the stage, as they were spawned.
  std::vector<CastMember> on_stage_;
  Timeline timeline_;
  /// The world that an edit is reloaded from. Empty if that is the present stage.
  std::optional<Checkpoint> last_played_;
  /// Where time() is in the recording, after a scrub.
  std::optional<Mark> mark_;
  Time end_{};
  /// The timeline's last checkpoint and the calls since then lead to the stage.
  bool on_timeline_ = false;
  std::deque<LoggedCrossing> log_;
  ActivityLog activity_;
  ValueLog values_;
  bool resuming_ = false;
  std::string picked_;
  /// Tells apart several cast members of the picked character.
  std::string picked_id_;
  /// The id of a plain character that is shown while the catalog lacks the picked one, or has no
  /// characters at all.
  std::string placeholder_id_;
  std::size_t shown_ = 0;
  std::string target_ = "player";
  std::vector<AxisId> axes_;
  std::vector<std::string_view> facts_;
  std::uint64_t revision_ = 0;
  /// Empty when they must be described again.
  mutable std::vector<Prompt> prompts_;
  std::optional<WatchedPlay> watched_;
  /// Of the watched play, as it is shown.
  std::size_t position_ = 0;
};

}  // namespace mien::editor
