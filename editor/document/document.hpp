#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editor/document/change.hpp"
#include "editor/document/draft.hpp"
#include "editor/document/files.hpp"
#include "editor/document/history.hpp"
#include "editor/document/recovery.hpp"
#include "editor/document/view.hpp"

namespace mien::editor {

/// An open catalog with its scenarios, for one thread. Each call does its work before it returns.
/// What is refused or fails gives false, and leaves a notice that says why.
class Document {
 public:
  /// Opens a catalog's file or folder. With no `recovery_folder`, no recovery copies are kept.
  /// Throws std::filesystem::filesystem_error.
  explicit Document(const std::filesystem::path& path,
                    const std::filesystem::path& recovery_folder = {});

  /// These two validate, if the text has changed since either was last called.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();
  [[nodiscard]] DocumentView view();
  [[nodiscard]] std::vector<Notice> take_notices();

  bool apply(const Change& change);
  void undo();
  void redo();

  /// Writes each modified file that is not in conflict. True if none is left modified.
  bool save();
  bool build(const std::filesystem::path& blob);

  /// Reloads what has changed on disk, as a step of undo; a file with edits comes into conflict.
  void check_disk();
  void resolve(const std::string& file, bool keep_mine);

  /// True if the recovery copy lacks some change.
  [[nodiscard]] bool recovery_is_behind() const { return recovery_is_behind_; }
  bool update_recovery();
  /// Answers DocumentView::recoverable. Restoring is a step of undo.
  void recover(bool restore);
  /// Removes this document's recovery copy, until the next change.
  void discard();

 private:
  void text_changed();
  bool keep_for_recovery(const UnsavedWork& work);
  void skip_needless_recovery();
  void restore_work(const UnsavedWork& work);
  void confirm(std::vector<compiler::l10n::Confirmation> confirmations);
  void load_record();
  void save_record();
  void fail(std::string text);

  CatalogLocation location_;
  OpenFiles files_;
  History history_;
  GestureTrail trail_;
  Recovery recovery_;
  compiler::l10n::SourceRecord record_;
  /// The times of the record's files when they were last read.
  std::vector<std::filesystem::file_time_type> record_times_;
  /// For the next snapshot to put into the record.
  std::vector<compiler::l10n::Confirmation> confirmations_;
  std::uint64_t revision_ = 1;
  std::shared_ptr<const Snapshot> snapshot_;
  std::vector<Notice> notices_;
  bool recovery_is_behind_ = false;
  /// Lasting failures that have been told of, so that each is told once.
  bool recovery_fails_ = false;
  bool record_fails_ = false;
  std::map<std::string, std::string> unreadable_;
};

}  // namespace mien::editor
