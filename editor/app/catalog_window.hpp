#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "editor/app/preferences.hpp"
#include "editor/forms/workspace.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/outline.hpp"
#include "editor/panels/preview.hpp"
#include "editor/panels/problems.hpp"
#include "editor/panels/simulation.hpp"
#include "editor/panels/source.hpp"
#include "editor/panels/text_grid.hpp"
#include "editor/panels/translation.hpp"

namespace mien::editor::app {

enum class Tab : std::uint8_t { inspector, texts, source, world, relationships, simulate };

/// An open catalog: its document, its panels and the panes that hold them.
class CatalogWindow {
 public:
  /// Throws as LiveDocument does.
  explicit CatalogWindow(const std::filesystem::path& catalog);

  /// Fills the current ImGui window, as of workspace.view.
  void draw(PaneSizes& sizes);
  /// Gives a small catalog a moment to take in this frame's changes, so the next frame has them.
  void settle();

  [[nodiscard]] Tab tab() const { return tab_; }
  void show(Tab tab) { tab_ = tab; }
  /// In the file, while the source is in front, and else in the outline.
  void find();

  const std::filesystem::path path;
  LiveDocument document;
  Workspace workspace{document, document.view()};
  OutlinePanel outline;
  ProblemsPanel problems;
  TranslationDialogs translation;
  /// Where the blob was last built.
  std::filesystem::path blob;

 private:
  void draw_tabs();
  void take_wishes();
  /// In ems. It is 0 while there is no problem.
  [[nodiscard]] float problems_height(float most);
  void draw_scenario_status();
  void draw_status_bar();
  void ask_about_recovery();
  void ask_about_conflict();

  InspectorPanel inspector_;
  TextGridPanel texts_;
  SourcePanel source_;
  PreviewPanel preview_;
  SimulationPanel simulation_;
  float problems_height_ = 0;
  Tab tab_ = Tab::inspector;
  /// On ImGui's clock.
  double last_at_rest_ = 0;
};

}  // namespace mien::editor::app
