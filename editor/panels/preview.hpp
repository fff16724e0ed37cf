#pragma once

#include <filesystem>
#include <memory>

#include "editor/forms/workspace.hpp"

namespace mien::editor {

/// The playground: a character, its values and its clock, and what a model would be told of it.
class PreviewPanel {
 public:
  /// The cast and the map are kept in this file, unless the path is empty.
  explicit PreviewPanel(std::filesystem::path arrangement = {});
  PreviewPanel(PreviewPanel&&) noexcept;
  PreviewPanel& operator=(PreviewPanel&&) noexcept;
  ~PreviewPanel();

  /// Call it in each frame before any panel is drawn.
  void update(Workspace& workspace);
  void draw(Workspace& workspace);
  /// The tabs that show all the cast of the same playground.
  void draw_world(Workspace& workspace);
  void draw_relationships(Workspace& workspace);

 private:
  struct Sections;

  std::filesystem::path arrangement_;
  /// Made at the first update, when there is a catalog to play.
  std::unique_ptr<Sections> sections_;
};

}  // namespace mien::editor
