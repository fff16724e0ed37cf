#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "playtest/journal/replay.hpp"

namespace mien::playtest {

/// Follows a replay, and writes what has been played as a scenario with no stand-in game.
class ScenarioWriter {
 public:
  /// Its blobs are called `stem.mien`, `stem-2.mien` and so on.
  explicit ScenarioWriter(std::string stem) : stem_(std::move(stem)) {}

  /// For ReplayOptions::on_entry.
  void hear(const Replay& replay, const JournalEntry& entry, Status status);

  /// It ends by expecting what up to 100 characters do and feel now.
  [[nodiscard]] std::string text(const Replay& replay);

  /// By file name. They belong beside the scenario.
  std::map<std::string, std::string> blobs;

 private:
  static constexpr int most_expected = 100;

  /// Steps form a tree, since restoring a snapshot goes back to an earlier one.
  struct Written {
    std::size_t before = 0;
    std::string text;
    /// Of an `advance`, which has no text.
    Time length{};
  };

  void add(std::string text);
  void add_time(const Replay& replay);
  void add_call(const Stage& stage, const Call& call);
  std::string file_for(const Stage& stage);

  std::string stem_;
  std::string head_;
  std::string cast_;
  std::set<std::string> ids_;
  bool has_begun_ = false;
  std::vector<Written> steps_{1};
  std::size_t last_ = 0;
  /// A snapshot leads back to this step, so it can't grow.
  std::size_t fixed_ = 0;
  std::map<std::uint64_t, std::size_t> snapshots_;
  Time played_{};
};

}  // namespace mien::playtest
