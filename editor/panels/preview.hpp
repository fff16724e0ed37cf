#pragma once

#include <memory>

#include "editor/panels/workspace.hpp"

namespace mien::editor {

/// The playground: a character, its values and its clock, and what a model would be told of it.
class PreviewPanel {
 public:
  PreviewPanel();
  PreviewPanel(PreviewPanel&&) noexcept;
  PreviewPanel& operator=(PreviewPanel&&) noexcept;
  ~PreviewPanel();

  void draw(Workspace& workspace);

 private:
  struct Sections;
  /// Made at the first draw, when there is a catalog to play.
  std::unique_ptr<Sections> sections_;
};

}  // namespace mien::editor
