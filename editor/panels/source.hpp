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
  /// Opens the search in the file that is shown.
  void find() { shows_search_ = focus_search_ = true; }

 private:
  /// A file keeps its cursor and scrolling while another is shown.
  struct Page {
    ui::CodeEditor editor;
    SourceDraft draft;
    /// The revision of the scenarios' results that its marks show.
    std::uint64_t marked_runs = 0;
  };
  struct Tally {
    int errors = 0;
    int warnings = 0;
  };

  void follow_requests(Workspace& workspace);
  void count_problems(const DocumentView& view);
  [[nodiscard]] Tally tally_of(const std::string& file) const;
  void draw_file_picker(const DocumentView& view);
  void draw_search(ui::CodeEditor& editor);
  void draw_page(Workspace& workspace, const ParsedFile& file);

  std::string file_;
  std::map<std::string, Page> pages_;
  /// A place in `file_` to go to, once its page has the snapshot's text.
  std::optional<Location> destination_;
  /// The selection that was shown last. While it stays the same, so does the cursor.
  std::optional<Address> followed_;
  std::string sought_;
  bool shows_search_ = false;
  bool focus_search_ = false;
  bool has_keyboard_ = false;
  int last_frame_ = -2;
  /// The tab has come to the front while a change made elsewhere is under way.
  bool arriving_ = false;
  std::weak_ptr<const Snapshot> counted_;
  std::map<std::string, Tally> tallies_;
};

}  // namespace mien::editor
