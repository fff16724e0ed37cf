#pragma once

#include <memory>
#include <string>
#include <vector>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// What a window shows of a document.
struct DocumentView {
  std::shared_ptr<const Snapshot> snapshot;
  /// The files whose text is not the one on disk.
  std::vector<std::string> modified;
  /// Files that have changed on disk while they have edits here. Each waits for resolve().
  std::vector<std::string> conflicts;
  /// Unsaved work of an editor that ended abruptly has been found, and waits for recover().
  bool recoverable = false;
  /// Empty when there is nothing to undo or redo.
  std::string undo_label;
  std::string redo_label;
  /// Some request is not in this view yet.
  bool busy = false;
  friend bool operator==(const DocumentView&, const DocumentView&) = default;
};

/// Something to tell the designer, such as a failed save or a refused change.
struct Notice {
  bool failure = false;
  std::string text;
};

}  // namespace mien::editor
