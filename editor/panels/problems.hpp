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

/// Lists what is wrong with a catalog, errors first.
class ProblemsPanel {
 public:
  void draw(Workspace& workspace);

  /// Goes to the next problem, or with -1 to the previous one, and around at the ends.
  void step(int step, Workspace& workspace);
  /// Both are about the problem last gone to, or else the first that has a one-click fix.
  [[nodiscard]] bool can_fix(const Workspace& workspace) const;
  void fix(Workspace& workspace);

  /// As of the last draw().
  [[nodiscard]] std::size_t errors() const { return errors_; }
  [[nodiscard]] std::size_t warnings() const { return order_.size() - errors_; }

 private:
  void refresh(const Snapshot& snapshot);
  void draw_row(std::size_t row, Workspace& workspace);

  std::optional<std::uint64_t> revision_;
  /// Into the snapshot's problems.
  std::vector<std::size_t> order_;
  std::size_t errors_ = 0;
  /// These two are rows.
  std::optional<std::size_t> current_;
  std::optional<std::size_t> first_fixable_;
  bool must_scroll_ = false;
};

}  // namespace mien::editor
