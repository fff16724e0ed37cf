#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "editor/ui/file_dialog.hpp"
#include "playtest/starter/starter.hpp"

namespace mien::editor::app {

/// Asks for a name, a place and a starter, and writes the catalog.
class NewCatalogDialog {
 public:
  void open(const std::filesystem::path& parent);
  /// Gives the catalog's folder once it is written.
  std::optional<std::filesystem::path> draw();

 private:
  /// Why the folder cannot be used. Empty if it can.
  [[nodiscard]] std::string fault() const;
  void draw_fields();

  bool open_ = false;
  bool take_focus_ = false;
  std::string name_;
  std::filesystem::path parent_;
  playtest::Starter starter_ = playtest::Starter::example;
  /// Of the last try to write it.
  std::string failure_;
  ui::FileDialog place_dialog_;
};

}  // namespace mien::editor::app
