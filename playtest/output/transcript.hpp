#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "playtest/stage/records.hpp"

// Records as text for a terminal. No control character from a scenario or a catalog gets through.

namespace mien::playtest {

/// What a character does, as a plain sentence. Empty for an action that is done or cancelled.
[[nodiscard]] std::string sentence_for(const ActionRecord& action);
[[nodiscard]] std::string sentence_for(const ScriptRecord& script);
[[nodiscard]] std::string sentence_for(const TransitionRecord& transition);
[[nodiscard]] std::string sentence_for(const CueRecord& cue);
[[nodiscard]] std::string sentence_for(const LineRecord& line);

/// Tells records in order, by the clock, with a heading for each day after the first.
class Transcript {
 public:
  /// `start` is the clock at time 0.
  explicit Transcript(Time start) : start_(start) {}

  /// Whole lines, or nothing for an action that ends quietly or is only done again, and for a line
  /// that comes over and over within a second.
  [[nodiscard]] std::string tell(const Record& record);

 private:
  struct LastTold {
    std::string walk;
    std::string action;
    /// The character's script has changed since `walk` was told.
    bool walk_is_old = false;
  };

  bool is_news(const Record& record);
  /// How often this has been told in its second, this time included.
  int count_telling(const Record& record);

  Time start_;
  std::int64_t day_ = 1;
  /// By character.
  std::unordered_map<std::string, LastTold> last_told_;
  Time second_{};
  std::unordered_map<std::string, int> tellings_;
};

/// Whole lines on a record for which fails_test() is true, starting with its file and line.
[[nodiscard]] std::string explain_failure(const Record& record);

}  // namespace mien::playtest
