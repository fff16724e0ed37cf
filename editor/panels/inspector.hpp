#pragma once

#include <memory>

#include "editor/forms/workspace.hpp"

namespace mien::editor {

/// The form of whatever is selected.
class InspectorPanel {
 public:
  InspectorPanel();
  ~InspectorPanel();

  void draw(Workspace& workspace);

 private:
  /// All that is remembered of one selection.
  struct Page;

  void follow_selection(Workspace& workspace);

  std::unique_ptr<Page> page_;
  int pages_shown_ = 0;
};

}  // namespace mien::editor
