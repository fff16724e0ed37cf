#pragma once

#include <memory>

#include "editor/forms/workspace.hpp"

namespace mien::editor {

/// The playground: a character, its values and its clock, and what a model would be told of it.
class PreviewPanel {
 public:
  PreviewPanel();
  PreviewPanel(PreviewPanel&&) noexcept;
  PreviewPanel& operator=(PreviewPanel&&) noexcept;
  ~PreviewPanel();

  void draw(Workspace& workspace);
  /// The tabs that show all the cast of the same playground.
  void draw_world(Workspace& workspace);
  void draw_relationships(Workspace& workspace);

 private:
  struct Sections;

  /// Up to date with the catalog and the selection.
  Sections& follow(const Workspace& workspace);

  /// Made at the first draw, when there is a catalog to play.
  std::unique_ptr<Sections> sections_;
};

}  // namespace mien::editor
