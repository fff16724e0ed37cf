#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>

#include "playtest/stage/stage.hpp"

namespace mien::editor {

/// It lasts until the next one of its lane begins.
struct Stretch {
  Time from{};
  /// Empty while nothing runs.
  std::string name;
  /// The sentence that tells of its start.
  std::string story;
  /// An action that was cut short, and has begun anew.
  bool is_restart = false;
};

/// In order of time.
using Lane = std::deque<Stretch>;

/// The position of the stretch that covers `time`, or 0 before the first.
[[nodiscard]] std::size_t stretch_at(const Lane& lane, Time time);

struct Lanes {
  Lane scripts;
  Lane actions;
  /// By script: its action that was cancelled, until it goes on or starts over.
  std::map<std::string, std::string> cut_short;
  /// The script that started the last action.
  std::string acting;
};

/// What shows in no lane: a notice, a failure, a dropped script, a transition or a cue.
struct Happening {
  Time time{};
  std::string who;
  std::string text;
  bool is_notice = false;
  /// It came from an edit, and is dropped by the next edit unless something is played first.
  bool is_tentative = false;
};

/// Who did what and when, gathered from a stage's records. The oldest gives way at the limits.
class ActivityLog {
 public:
  static constexpr std::size_t max_stretches = 20'000;
  static constexpr std::size_t max_happenings = 1000;

  void note(const playtest::Record& record);
  /// Keeps only a notice or the restart of an action, and that only until drop_tentative().
  void note_tentatively(const playtest::Record& record);
  void drop_tentative();
  /// Play goes on from this stage: drops what came later, and takes up what each character does
  /// there, which a reload may have changed.
  void continue_from(const playtest::Stage& stage);

  /// Empty for one who has done nothing.
  [[nodiscard]] const Lanes& lanes(const std::string& who) const;
  /// The newest first.
  [[nodiscard]] const std::deque<Happening>& happenings() const { return happenings_; }

 private:
  void note_script(Time time, const playtest::ScriptRecord& script);
  void note_action(Time time, const playtest::ActionRecord& action);
  void note_notice(const playtest::Record& record, bool is_tentative);
  void add(Happening happening);

  std::map<std::string, Lanes> lanes_;
  std::deque<Happening> happenings_;
  /// By character.
  std::map<std::string, Stretch> tentative_restarts_;
};

}  // namespace mien::editor
