#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "editor/forms/workspace.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {

[[nodiscard]] inline ui::Icon icon_of(Severity severity) {
  return severity == Severity::error ? ui::Icon::error : ui::Icon::warning;
}

/// Lists what is wrong with a catalog: errors, then what fails in its scenarios, then warnings.
class ProblemsPanel {
 public:
  void draw(Workspace& workspace);

  /// Goes to the next problem, or with -1 to the previous one, and around at the ends.
  void step(int step, Workspace& workspace);
  /// Both are about the problem last gone to, or else the first that has a one-click fix.
  [[nodiscard]] bool can_fix(const Workspace& workspace) const;
  void fix(Workspace& workspace);

  /// Takes in the workspace's problems. The counts below are as of the last call.
  void refresh(const Workspace& workspace);
  [[nodiscard]] std::size_t count() const { return rows_.size(); }
  [[nodiscard]] std::size_t errors() const { return errors_; }
  [[nodiscard]] std::size_t failures() const { return failures_; }
  [[nodiscard]] std::size_t warnings() const { return count() - errors_ - failures_; }
  /// In ems: what it takes to show all of them.
  [[nodiscard]] float wanted_height() const;

 private:
  struct Row {
    const Problem* problem = nullptr;
    /// Null unless a scenario has failed.
    const ScenarioFailure* failure = nullptr;
  };

  [[nodiscard]] bool is_up_to_date(const Workspace& workspace) const;
  void draw_row(std::size_t row, Workspace& workspace);

  /// The rows point into these two.
  std::shared_ptr<const Snapshot> snapshot_;
  std::uint64_t runs_revision_ = 0;
  std::vector<Row> rows_;
  std::size_t errors_ = 0;
  std::size_t failures_ = 0;
  /// These two are rows.
  std::optional<std::size_t> current_;
  std::optional<std::size_t> first_fixable_;
  bool must_scroll_ = false;
};

}  // namespace mien::editor
