#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/playground/running_steps.hpp"
#include "playtest/scenario/watch.hpp"

namespace mien::editor {

/// Where the clock pauses: when someone begins a step, or when a condition comes to hold.
class Breakpoints {
 public:
  struct AtStep {
    StepPlace place;
    std::string label;
    friend bool operator==(const AtStep&, const AtStep&) = default;
  };
  struct OnCondition {
    std::string text;
    /// Why it cannot be watched, as of the last compile().
    std::string fault;
  };
  struct Hit {
    /// Empty if it concerns nobody.
    std::string who;
    std::string sentence;
  };

  void set_steps(std::vector<AtStep> steps);
  /// As in a scenario's `expect`. A name with no owner is tried on everyone.
  void add_condition(std::string text);
  void remove_condition(std::size_t position);
  [[nodiscard]] const std::vector<OnCondition>& conditions() const { return conditions_; }
  [[nodiscard]] bool is_empty() const { return steps_.empty() && conditions_.empty(); }

  /// Reads the conditions for this stage's catalog and cast, if those have changed.
  void compile(const playtest::Stage& stage);
  /// Forgets the last hit. What holds at the next look is no news.
  void rearm();
  [[nodiscard]] const std::optional<Hit>& hit() const { return hit_; }

  /// True if there is a hit, now or since rearm().
  bool look(playtest::Stage& stage);
  /// When it must look again, which is after now and no later than `limit`.
  [[nodiscard]] Time next_look(const playtest::Stage& stage, Time limit) const;
  /// Advances to that time. It also sees a condition that is undone in the instant that it comes.
  void advance(playtest::Stage& stage, Time limit);

 private:
  void look_at_steps(const World& world);
  void take(const std::vector<playtest::Sighting>& sightings);

  std::vector<AtStep> steps_;
  std::vector<OnCondition> conditions_;
  std::shared_ptr<const playtest::CompiledCatalog> compiled_for_;
  std::vector<std::string> compiled_ids_;
  std::vector<std::shared_ptr<const playtest::Watch>> watches_;
  playtest::Watcher watcher_;
  /// By character, as of the last look.
  std::map<std::string, Progress, std::less<>> progress_;
  bool is_armed_ = false;
  std::optional<Hit> hit_;
};

}  // namespace mien::editor
