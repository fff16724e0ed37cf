#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <string>
#include <vector>

#include "compiler/l10n/import.hpp"
#include "editor/forms/workspace.hpp"
#include "editor/ui/file_dialog.hpp"

namespace mien::editor {

/// The way to translators and back. Call draw() in every frame.
class TranslationDialogs {
 public:
  void start_export();
  void start_import();
  void draw(Workspace& workspace);

  /// How an export or an import has ended.
  struct Outcome {
    std::string title;
    std::string text;
    bool failed = false;
    /// The import can be tried again with a language.
    bool needs_language = false;
    /// It can be tried again, with the file winning over the catalog.
    bool has_conflicts = false;
    /// Each entry's key, and why it was skipped or what was taken.
    std::vector<compiler::l10n::EntryNotice> skipped;
    std::vector<std::pair<std::string, std::string>> taken;
    Change change;
  };

 private:
  enum class Stage : std::uint8_t { closed, options, start_file, file, language, working, report };

  void draw_options(Workspace& workspace);
  void draw_file(Workspace& workspace);
  void draw_language(Workspace& workspace);
  void draw_working(Workspace& workspace);
  void draw_report(Workspace& workspace);

  Stage stage_ = Stage::closed;
  bool is_import_ = false;
  bool overwrites_ = false;
  bool as_po_ = false;
  std::string typed_tag_;
  std::string tag_;
  std::filesystem::path file_;
  ui::FileDialog file_dialog_;
  /// The work is done on another thread, from the snapshot of this revision.
  std::future<Outcome> work_;
  std::uint64_t revision_ = 0;
  Outcome outcome_;
};

}  // namespace mien::editor
