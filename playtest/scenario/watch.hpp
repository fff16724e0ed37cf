#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/conditions/condition.hpp"
#include "playtest/calls/reading.hpp"
#include "playtest/scenario/hooked_layers.hpp"
#include "runtime/conditions/evaluate.hpp"

// Waiting for a condition, to the microsecond and without changing what is played.

namespace mien::playtest {

/// A watch that holds, as the world was at that moment.
struct Sighting {
  /// Its place among a Watcher's watches.
  std::size_t watch = 0;
  Time time{};
  /// Whom it concerns: the one that it was tried on, if any, and then those that it names.
  std::vector<std::string> who;
  /// All that it reads, as in "food is 9.5 (starving), asleep is false".
  std::string values;
  /// The condition's own, before any negation.
  Answer answer = Answer::yes;
};

/// A condition as in `expect`, compiled for one catalog. If a name in it has no owner, as in
/// `food == starving`, it is tried on each subject by itself. Threads may share one.
struct Watch {
  std::string text;
  Location location;
  /// It holds when the condition is false or unknown.
  bool is_negated = false;
  /// The ids to try it on. With none, it is tried on everyone who lives.
  std::vector<std::string> subjects;
  /// The catalog's characters that `each` names, with their heirs.
  std::set<std::string> subject_kinds;

  std::shared_ptr<const CompiledCatalog> catalog;
  compiler::conditions::Condition condition;
  /// What the code is bound to. An empty id stands for the subject.
  std::vector<std::string> characters;
  std::vector<std::string> targets;

  /// Whether the world runs its blob. In one that does not, it never holds: read it again.
  [[nodiscard]] bool fits(const World& world) const;
  /// One for each subject for whom it holds now.
  [[nodiscard]] std::vector<Sighting> sightings(const World& world) const;
  /// When it may next change by time passing alone, or `limit`. That stands until something
  /// happens in the world.
  [[nodiscard]] Time next_change(const World& world, Time limit) const;
};

/// Empty after a fault. If `toward` is not empty, `target` stands for it. With `has_subject`, names
/// need no owner.
[[nodiscard]] std::optional<Watch> read_watch(const compiler::yaml::Node& scalar,
                                              std::string_view toward, bool has_subject,
                                              StepContext& context);

struct WatchText {
  /// Null after a fault.
  std::shared_ptr<const Watch> watch;
  /// For render_text(). They are in a file named "condition".
  std::vector<Diagnostic> diagnostics;
  compiler::Sources sources;
};

/// Reads what a person has typed. `ids` are the characters that it may name, alive or not.
[[nodiscard]] WatchText read_watch(std::string_view text,
                                   std::shared_ptr<const CompiledCatalog> catalog,
                                   std::span<const std::string> ids);

/// Tells when watches come to hold. It looks after each instant and between its rounds, so it also
/// sees what characters undo at once. A subject is told of again only after the watch has ceased to
/// hold for it. A world can have only one at a time.
class Watcher {
 public:
  explicit Watcher(std::vector<std::shared_ptr<const Watch>> watches = {});

  /// Starts afresh, so that what holds already is news.
  void watch(std::vector<std::shared_ptr<const Watch>> watches);
  [[nodiscard]] bool is_idle() const { return watches_.empty(); }

  /// What came to hold before, during or after `act`, which may make any calls but must let no
  /// time pass.
  std::vector<Sighting> during(World& world, const std::function<void()>& act);

  /// Moves on by `length`, or to the end of the first instant in which something is sighted.
  std::vector<Sighting> advance(Stage& stage, Time length);
  /// The same for a world with no stand-in game. `run` advances it by the time given, which may be
  /// zero, and drains its events.
  std::vector<Sighting> advance(World& world, Time length, const std::function<void(Time)>& run);

  /// Its `before_round` is taken. It may be left attached.
  HookedLayers layers;

 private:
  void look(const World& world);
  std::vector<Sighting> move(World& world, Time length, const std::function<void(Time)>& run,
                             const StandIn* stand_in);

  std::vector<std::shared_ptr<const Watch>> watches_;
  /// For each watch and character's index, the generation for which it held at the last look.
  std::vector<std::vector<std::uint32_t>> held_;
  std::vector<Sighting> found_;
};

}  // namespace mien::playtest
