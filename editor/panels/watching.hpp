#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/forms/workspace.hpp"
#include "editor/playground/journal_file.hpp"
#include "editor/playground/playground.hpp"
#include "playtest/scenario/scenario.hpp"

namespace mien::editor::preview {

/// A scenario or a journal that is shown in place of the designer's own play.
class Watching {
 public:
  explicit Watching(AskedPlay asked);

  /// Follows edits of a scenario or its catalog, and the growth of a journal.
  void update(const Workspace& workspace);
  /// Null while there is nothing to show.
  [[nodiscard]] Playground* playground() { return playground_.get(); }

  /// What is watched, on one line. True when it is closed.
  bool draw_title();
  /// The same with the ways to move in it, and what is wrong. True when it is closed.
  bool draw_bar(Workspace& workspace);

 private:
  void show(PlayMaker make, Moment moment);
  void follow_scenario(const Workspace& workspace);
  void follow_journal();
  void draw_step_buttons(Workspace& workspace);
  void draw_live_button();
  /// What fails at the moment that is shown, or why nothing can be shown.
  [[nodiscard]] std::string trouble(const Workspace& workspace) const;

  AskedPlay asked_;
  std::unique_ptr<Playground> playground_;
  std::shared_ptr<const Snapshot> read_from_;
  std::shared_ptr<const playtest::Scenario> scenario_;
  bool is_playable_ = true;
  std::optional<JournalFile> journal_;
  /// These two are on ImGui's clock.
  double next_poll_ = 0;
  std::optional<double> last_growth_;
};

}  // namespace mien::editor::preview
