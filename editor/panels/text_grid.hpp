#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "editor/forms/workspace.hpp"
#include "editor/panels/text_grid_cells.hpp"
#include "editor/panels/text_grid_rows.hpp"
#include "editor/panels/text_grid_typing.hpp"

namespace mien::editor {

/// Every text of the catalog, by language.
class TextGridPanel {
 public:
  void draw(Workspace& workspace);

 private:
  struct Layout;

  void draw_toolbar();
  void draw_new_language(Workspace& workspace);
  void draw_grid(Workspace& workspace, float height);
  void draw_cells(Workspace& workspace, const Layout& layout);
  void draw_headers(Workspace& workspace, const Layout& layout);
  void draw_field(Workspace& workspace, const Layout& layout);
  void draw_details(Workspace& workspace);
  void follow_keys(Workspace& workspace, const Layout& layout);
  void scroll_to_current(const Layout& layout);
  void begin_typing(Workspace& workspace);
  [[nodiscard]] std::size_t budget() const;

  TextFilter filter_;
  TextRows rows_;
  CellTyping typing_;

  std::size_t row_ = 0;
  std::size_t column_ = 0;
  bool must_scroll_ = false;
  bool must_focus_grid_ = false;
  bool must_focus_field_ = false;
  GridBox field_box_;

  /// What is typed in "Add a language", while that is open.
  std::optional<std::string> new_tag_;
  /// A language that has been added, to scroll to once the snapshot has it.
  std::string awaited_tag_;
};

}  // namespace mien::editor
