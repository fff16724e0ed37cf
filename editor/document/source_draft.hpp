#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "editor/document/live_document.hpp"

namespace mien::editor {

/// Keeps the text that is being typed into one file in step with a document that lags behind it.
class SourceDraft {
 public:
  /// Seconds without typing that end a step of undo.
  static constexpr double pause = 1;

  /// Sends the file's whole text. `now` is in seconds.
  void type(LiveDocument& document, const std::string& file, std::string text, double now);
  /// What is typed next is a new step of undo.
  void end_gesture() { gesture_ = 0; }

  /// Call it with each view, taken after the last type(). Gives the file when its text or its
  /// problems should be shown afresh, and null while the view may lack some of the typing.
  [[nodiscard]] const ParsedFile* catch_up(const DocumentView& view, const std::string& file);

  /// Some typing may not be in the view yet.
  [[nodiscard]] bool ahead() const { return ahead_; }

 private:
  /// What was given last.
  std::weak_ptr<const Snapshot> shown_;
  std::string typed_;
  bool ahead_ = false;
  std::uint64_t gesture_ = 0;
  double last_typed_ = 0;
};

}  // namespace mien::editor
