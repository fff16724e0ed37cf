#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "compiler/l10n/place.hpp"
#include "editor/forms/workspace.hpp"
#include "editor/panels/text_grid_rows.hpp"

namespace mien::editor {

/// Turns what is typed in the grid's cells into changes, one step of undo for each visit to a cell.
/// It remembers what it has sent until the snapshot has caught up.
class CellTyping {
 public:
  /// Call it at the start of each frame.
  void catch_up(const DocumentView& view);

  void begin(Workspace& workspace, const l10n::Item& item, const std::string& tag);
  /// Sends text() as it is now.
  void send(Workspace& workspace);
  /// A text that has been emptied is taken out of the file.
  void finish(Workspace& workspace);
  void abandon() { visit_.reset(); }

  [[nodiscard]] bool is_active() const { return visit_.has_value(); }
  [[nodiscard]] bool is_in(const l10n::Item& item, const std::string& tag) const;
  /// Only while it is active.
  [[nodiscard]] std::string& text() { return visit_->text; }
  /// What was sent for a cell and is not in the snapshot yet, or null.
  [[nodiscard]] const std::string* pending(const l10n::Item& item, const std::string& tag) const;

 private:
  using CellName = std::pair<std::string, std::string>;
  struct Visit {
    CellName cell;
    l10n::TextPlace place;
    /// The place is an entry of a map, and not a bare text.
    bool can_erase = false;
    bool was_own = false;
    std::string initial;
    std::string text;
    std::uint64_t gesture = 0;
    bool has_sent = false;
  };

  void apply(Workspace& workspace, bool erase);

  std::optional<Visit> visit_;
  std::map<CellName, std::string> pending_;
  /// Keys of texts that have become maps, though the snapshot may still have them bare.
  std::set<std::string> made_maps_;
};

}  // namespace mien::editor
