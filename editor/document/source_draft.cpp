#include "editor/document/source_draft.hpp"

#include <utility>

namespace mien::editor {

void SourceDraft::type(LiveDocument& document, const std::string& file, std::string text,
                       double now) {
  if (gesture_ == 0 || now - last_typed_ > pause) gesture_ = document.new_gesture();
  last_typed_ = now;
  typed_ = text;
  ahead_ = true;
  document.apply(
      {.label = "Typing", .steps = {ReplaceText{file, std::move(text)}}, .gesture = gesture_});
}

const ParsedFile* SourceDraft::catch_up(const DocumentView& view, const std::string& file) {
  const bool nothing_new = ahead_ ? view.busy : shown_.lock() == view.snapshot;
  if (nothing_new) return nullptr;
  ahead_ = false;
  shown_ = view.snapshot;
  const ParsedFile* parsed = view.snapshot->file(file);
  // It was changed by other means, such as undo.
  if (parsed != nullptr && parsed->source->text() != typed_) end_gesture();
  return parsed;
}

}  // namespace mien::editor
