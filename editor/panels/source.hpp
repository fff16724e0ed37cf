#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "editor/document/source_draft.hpp"
#include "editor/forms/workspace.hpp"
#include "editor/ui/code_editor.hpp"

namespace mien::editor {

/// The YAML itself, one file at a time.
class SourcePanel {
 public:
  void draw(Workspace& workspace);

 private:
  /// A file keeps its cursor and scrolling while another is shown.
  struct Page {
    ui::CodeEditor editor;
    SourceDraft draft;
  };
  struct Tally {
    int errors = 0;
    int warnings = 0;
  };

  void follow_requests(Workspace& workspace);
  void count_problems(const DocumentView& view);
  [[nodiscard]] Tally tally_of(const std::string& file) const;
  void draw_file_picker(const DocumentView& view);
  void draw_page(Workspace& workspace, const ParsedFile& file);

  std::string file_;
  std::map<std::string, Page> pages_;
  /// A place in `file_` to go to, once its page has the snapshot's text.
  std::optional<Location> destination_;
  /// The selection that was shown last. While it stays the same, so does the cursor.
  std::optional<Address> followed_;
  bool has_keyboard_ = false;
  int last_frame_ = -2;
  /// The tab has come to the front while a change made elsewhere is under way.
  bool arriving_ = false;
  std::weak_ptr<const Snapshot> counted_;
  std::map<std::string, Tally> tallies_;
};

}  // namespace mien::editor
