#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/document/change.hpp"
#include "editor/document/snapshot.hpp"
#include "editor/document/view.hpp"

namespace mien::editor {

/// A document on a thread of its own, so that a window never waits for parsing, validation or the
/// disk. Requests are carried out in order. It watches the files, and keeps a recovery copy of
/// unsaved work.
class LiveDocument {
 public:
  struct Options {
    /// Where recovery copies are kept. If empty, none are.
    std::filesystem::path recovery_folder;
    /// Called, from any thread, when there is a new view or notice.
    std::function<void()> wake;
  };

  /// Opens a catalog's file or folder. Throws std::filesystem::filesystem_error.
  LiveDocument(const std::filesystem::path& path, Options options);
  /// Carries out what is waiting. Unsaved work stays recoverable, unless discard() has been called.
  ~LiveDocument();

  [[nodiscard]] DocumentView view() const;
  [[nodiscard]] std::vector<Notice> take_notices();
  /// True if nothing is left to do by then.
  bool wait(std::chrono::milliseconds at_most);

  void apply(Change change);
  void undo();
  void redo();
  void save();
  /// Writes the blob, as of all the requests before this one.
  void build(std::filesystem::path blob);
  void resolve(std::string file, bool keep_mine);
  void recover(bool restore);
  /// The designer has chosen to close without saving.
  void discard();

  /// A number for Change::gesture that has not been used.
  [[nodiscard]] std::uint64_t new_gesture();

 private:
  struct Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace mien::editor
