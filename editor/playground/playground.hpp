#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/playground/recording.hpp"

namespace mien::editor {

/// One axis of the shown character.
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
/// played is recorded.
class Playground {
 public:
  static constexpr std::size_t max_logged = 200;

  /// `character` is as for pick().
  Playground(std::shared_ptr<const playtest::CompiledCatalog> catalog, std::string_view character);
  Playground(const Playground&) = delete;
  Playground& operator=(const Playground&) = delete;

  /// Carries on with another blob. What that lacks is left out, and returns if a later one has it.
  void follow(std::shared_ptr<const playtest::CompiledCatalog> catalog);

  /// Shows one of the catalog's characters, or with no name the plain one. A newcomer is as it
  /// would be had it been there from the start.
  void pick(std::string_view character);
  /// Replaces the traits that the shown character has on top of its own, as from the start.
  void set_traits(std::vector<std::string> traits);
  /// Whom relationships and prompts are about: any text. A refusal changes nothing.
  Status set_target(std::string_view target);

  /// For the shown character, and toward the target if the axis is a relationship.
  Status set_value(AxisId axis, double value);
  Status advance(Time length);
  /// Back to time 0, with the shown character alone.
  void restart();

  [[nodiscard]] const auto& catalog() const { return catalog_; }
  [[nodiscard]] const playtest::Stage& stage() const { return *stage_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] Time time() const { return now(stage_->world()); }
  [[nodiscard]] const std::string& target() const { return target_; }
  /// The plain character stands in while the catalog lacks the one that was picked.
  [[nodiscard]] const CastMember& shown() const { return recording_.cast[shown_]; }

  /// Those that the shown character has, in the catalog's order.
  [[nodiscard]] std::span<const AxisId> axes() const { return axes_; }
  [[nodiscard]] Reading read(AxisId axis) const;
  /// One for each of the catalog's languages. They are kept until something changes.
  [[nodiscard]] const std::vector<Prompt>& prompts() const;
  /// Of all the cast, the newest first.
  [[nodiscard]] const std::deque<LoggedCrossing>& log() const { return log_; }

 private:
  void replay();
  void show_picked();
  /// The member's position in the cast, where it is added if need be.
  std::size_t enlist(std::string_view character);
  Status play(Move move);
  void note(playtest::Record record);
  [[nodiscard]] std::string_view target_for(AxisId axis) const;

  std::shared_ptr<const playtest::CompiledCatalog> catalog_;
  Recording recording_;
  std::unique_ptr<playtest::Stage> stage_;
  std::deque<LoggedCrossing> log_;
  std::string picked_;
  std::size_t shown_ = 0;
  std::string target_ = "player";
  std::vector<AxisId> axes_;
  /// Empty when they must be described again.
  mutable std::vector<Prompt> prompts_;
};

}  // namespace mien::editor
