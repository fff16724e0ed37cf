#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/document/live_document.hpp"
#include "editor/document/rename.hpp"
#include "editor/playground/scenario_runs.hpp"

namespace mien::editor {

/// A band whose words are to be tried on a language model.
struct AskedProbe {
  std::string axis;
  std::string band;
  /// Its text, as a claim about the speaker.
  std::string claim;
};

/// A scenario or a journal for the World tab to show.
struct AskedPlay {
  /// One of the snapshot's files. If empty, it is the journal.
  std::string scenario;
  std::filesystem::path journal;
  /// In place of the scenario's own.
  std::optional<std::uint64_t> seed;
  Moment moment;
  /// Whom to show, if anyone.
  std::string who;
  /// What goes wrong at that moment with this seed.
  std::string failure;
};

/// In ems. With 0, the days take what they need.
struct WorldPanes {
  float side = 19;
  float days = 0;
  friend bool operator==(const WorldPanes&, const WorldPanes&) = default;
};

/// What the panels of one open catalog share. Each panel is a class with `draw(Workspace&)`, which
/// fills the current ImGui window, and keeps to itself whatever else it must remember.
struct Workspace {
  LiveDocument& document;
  /// Taken at the start of each frame.
  DocumentView view;

  /// What the inspector shows: a named thing (`axes`, `trust`), a language's phrasing, or with an
  /// empty path the catalog's settings.
  Address selection;
  /// A field for the inspector to scroll to and focus. It clears this when it has.
  std::optional<Address> reveal_field;
  /// The same for the source view.
  std::optional<Location> reveal_source;
  /// A panel's wish that the inspector come to the front. The window clears it.
  bool show_inspector = false;
  /// Set by the window.
  bool source_in_front = false;
  /// The file that the tab in front shows, if any.
  std::string file_in_front;
  /// Until offer_former_name() has dealt with it.
  std::optional<AskedRename> asked_rename;
  /// The preview takes it, and opens its dialog.
  std::optional<AskedProbe> asked_probe;
  /// The same for these two, for which the window also brings a tab to the front.
  std::optional<AskedPlay> asked_play;
  std::optional<std::string> asked_simulation;

  /// The steps at which the clock pauses, and those that the preview's character is at.
  std::vector<Address> breakpoints;
  std::vector<Address> running_steps;
  WorldPanes world_panes;
  ScenarioRuns scenarios;

  /// Asks to see a scenario where it first fails, or else at its start.
  void watch(const std::string& file) {
    const ScenarioResult* result = scenarios.result_of(file);
    if (result != nullptr && !result->failures.empty()) return watch(result->failures.front());
    asked_play = {.scenario = file, .moment = {.time = Time::zero()}};
  }
  void watch(const ScenarioFailure& failure) {
    asked_play = {
        .scenario = failure.problem.address.file, .moment = failure.moment, .who = failure.who};
  }

  [[nodiscard]] const Snapshot& snapshot() const { return *view.snapshot; }
};

}  // namespace mien::editor
