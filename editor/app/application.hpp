#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/app/commands.hpp"
#include "editor/app/new_catalog_dialog.hpp"
#include "editor/app/preferences.hpp"
#include "editor/app/toasts.hpp"
#include "editor/platform/window.hpp"
#include "editor/ui/file_dialog.hpp"

namespace mien::editor::app {

extern const char* const version;

class CatalogWindow;

/// The editor: a start screen or one open catalog, and the ways from one to another.
class Application {
 public:
  /// Throws platform::WindowError.
  Application();
  ~Application();

  /// Asks first about unsaved work. A failure is shown in the window.
  void open(const std::filesystem::path& catalog);
  /// Shows it in the World tab, once a catalog is open.
  void watch(const std::filesystem::path& journal) { journal_ = journal; }
  void run();

 private:
  /// A wish to leave the open catalog, which waits until its work is safe or given up.
  struct Departure {
    enum class Goal : std::uint8_t { close, quit, open };
    enum class Stage : std::uint8_t { leaving_field, asking, saving, discarding };
    Goal goal = Goal::close;
    std::filesystem::path next;
    Stage stage = Stage::leaving_field;
  };

  struct Failure {
    std::string title;
    std::string reason;
  };

  enum class Help : std::uint8_t { none, shortcuts, about };

  // application.cpp
  void draw();
  void take_requests();
  void draw_content();
  void draw_dialogs();
  void advance_departure();
  void ask_about_unsaved_work(Departure& departure);
  void depart(const Departure& departure);
  [[nodiscard]] std::unique_ptr<CatalogWindow> try_to_open(const std::filesystem::path& path);
  void start_new();
  void start_open();
  void start_build();
  void start_journal();
  [[nodiscard]] std::filesystem::path likely_folder() const;

  // menus.cpp
  [[nodiscard]] std::vector<Menu> menus();
  [[nodiscard]] Menu file_menu();
  [[nodiscard]] Menu recent_menu();
  [[nodiscard]] Menu edit_menu();
  [[nodiscard]] Menu add_menu();
  [[nodiscard]] Menu view_menu();
  void draw_help(std::span<const Menu> menus);

  platform::Window window_{"Mien"};

  Preferences preferences_ = load_preferences();
  Preferences saved_preferences_ = preferences_;
  Recents recents_ = load_recents();
  std::unique_ptr<CatalogWindow> catalog_;
  std::optional<Departure> departure_;
  std::optional<Failure> failure_;
  Help help_ = Help::none;
  Toasts toasts_;
  NewCatalogDialog new_dialog_;
  ui::FileDialog open_dialog_;
  ui::FileDialog build_dialog_;
  ui::FileDialog journal_dialog_;
  std::optional<std::filesystem::path> journal_;
};

}  // namespace mien::editor::app
