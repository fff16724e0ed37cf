#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/forms/workspace.hpp"
#include "editor/panels/outline_dialogs.hpp"
#include "editor/panels/outline_sections.hpp"

namespace mien::editor {

/// Lists a catalog's things, and adds, renames, reorders and deletes them.
class OutlinePanel {
 public:
  enum class Action : std::uint8_t { duplicate, rename, remove, move_up, move_down };

  void draw(Workspace& workspace);

  /// Both are about the selection.
  [[nodiscard]] bool can(Action action, const Workspace& workspace) const;
  void perform(Action action, Workspace& workspace);

  void add(const outline::Section& section) { add_dialog_.open(section); }
  void find() { focus_search_ = true; }
  /// Selects whatever the request that has just been made turns out to touch.
  void follow_next_change() { following_ = true; }

 private:
  struct Row {
    enum class Kind : std::uint8_t {
      unreadable,
      settings,
      group,
      section,
      file,
      thing,
      purpose,
      scenarios,
      scenario
    };
    Kind kind = Kind::thing;
    const outline::Section* section = nullptr;
    /// Into things_, or into the snapshot's files. A section has its count here.
    std::size_t index = 0;
  };

  struct Renaming {
    Address thing;
    std::string name;
    bool take_focus = true;
    /// Frames that its row may yet be out of sight, since scrolling to it takes a few.
    int patience = 6;
  };

  // outline.cpp
  void refresh(Workspace& workspace);
  void fold_if_long();
  void list_rows(const Snapshot& snapshot);
  void list_section(const outline::Section& section, const std::string& query);
  void list_scenarios(const Snapshot& snapshot, const std::string& query);
  [[nodiscard]] const outline::Thing* selected(const Workspace& workspace) const;
  [[nodiscard]] const outline::Thing* neighbor(const outline::Thing& thing, int step) const;
  [[nodiscard]] bool is_selected(const Row& row, const Workspace& workspace) const;
  void select(const Row& row, Workspace& workspace);
  void step_selection(int step, Workspace& workspace);
  /// The thing with the very name, unless another has been picked with the arrows.
  void select_what_was_sought(Workspace& workspace);
  void take_keys(Workspace& workspace);
  void draw_search(Workspace& workspace);
  void draw_menu(Workspace& workspace);

  // outline_rows.cpp
  void draw_rows(Workspace& workspace);
  void scroll_to_selection(const Workspace& workspace);
  void draw_row(const Row& row, Workspace& workspace);
  void draw_section(const Row& row, const Snapshot& snapshot);
  void draw_thing(const Row& row, Workspace& workspace);
  void draw_scenarios(const Row& row, Workspace& workspace);
  void draw_scenario(const std::string& file, Workspace& workspace);
  void draw_renaming(const outline::Thing& thing, Workspace& workspace);
  void draw_drag(float top, Workspace& workspace);

  std::optional<std::uint64_t> revision_;
  std::vector<outline::Thing> things_;
  /// Of each thing, once there is a search.
  std::vector<std::string> words_;
  std::vector<Row> rows_;
  bool rows_are_stale_ = true;
  std::string search_;
  std::set<const outline::Section*> folded_;
  bool scenarios_are_folded_ = false;
  /// The selection that was last scrolled to.
  Address shown_;
  bool must_scroll_ = false;
  bool following_ = false;
  bool focus_search_ = false;
  bool stepped_since_search_ = false;
  bool focus_rows_ = true;
  bool open_menu_ = false;
  bool dragging_ = false;
  std::optional<Renaming> renaming_;
  outline::AddDialog add_dialog_;
  outline::DeleteDialog delete_dialog_;
};

}  // namespace mien::editor
