#include "editor/app/application.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <system_error>
#include <utility>

#include "compiler/text/files.hpp"
#include "editor/app/catalog_window.hpp"
#include "editor/app/start_screen.hpp"
#include "editor/playground/journal_file.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor::app {
namespace {

/// Whoever picks a `catalog.yaml` means the catalog that it heads.
std::filesystem::path meant_catalog(const std::filesystem::path& picked) {
  return picked.filename() == "catalog.yaml" ? picked.parent_path() : picked;
}

std::filesystem::path full_catalog_path(const std::filesystem::path& path) {
  if (!compiler::network_path_fault(path).empty()) return path;
  std::error_code error;
  const std::filesystem::path full = std::filesystem::absolute(path, error).lexically_normal();
  return error ? path : full.has_filename() ? full : full.parent_path();
}

/// Throws std::invalid_argument for what is plainly something else.
void refuse_other_than_catalog(const std::filesystem::path& path) {
  if (const std::string fault = compiler::network_path_fault(path); !fault.empty()) {
    throw std::invalid_argument("On Windows, " + fault + ".");
  }
  if (!std::filesystem::exists(path)) {
    throw std::invalid_argument("It isn't there. It may have been moved, renamed or deleted.");
  }
  if (std::filesystem::is_directory(path)) {
    if (!compiler::catalog_files(path).empty()) return;
    throw std::invalid_argument("This folder has no catalog in it. File > New makes one.");
  }
  if (compiler::is_blob_file(path)) {
    throw std::invalid_argument("This is a built blob. Open the folder that it was built from.");
  }
  if (is_journal_file(path)) {
    throw std::invalid_argument(
        "This is a journal. Open its catalog, then File > Watch a journal.");
  }
  if (compiler::is_scenario_name(path)) {
    throw std::invalid_argument("This is a scenario. Open the folder of its catalog.");
  }
  if (!compiler::is_yaml_name(path) || !std::filesystem::is_regular_file(path)) {
    throw std::invalid_argument("A catalog is a YAML file, or a folder of them.");
  }
}

}  // namespace

Application::Application() {
  window_.set_zoom(preferences_.zoom);
}

Application::~Application() = default;

void Application::open(const std::filesystem::path& catalog) {
  const std::filesystem::path path = full_catalog_path(catalog);
  std::error_code absent;
  if (catalog_ && std::filesystem::equivalent(path, catalog_->path, absent)) return;
  departure_ = Departure{Departure::Goal::open, path};
}

void Application::run() {
  window_.run([this] { draw(); });
}

std::filesystem::path Application::likely_folder() const {
  std::error_code error;
  for (const std::filesystem::path& recent : recents_) {
    const bool is_folder = std::filesystem::is_directory(recent, error);
    if (is_folder) return recent.parent_path();
  }
  return ui::home_folder();
}

void Application::start_new() {
  new_dialog_.open(likely_folder());
}

void Application::start_open() {
  open_dialog_.open(ui::FileDialog::Mode::open_either, "Open a catalog's folder or file",
                    likely_folder(), {".yaml", ".yml"});
}

void Application::start_build() {
  if (!catalog_->workspace.view.busy && catalog_->workspace.snapshot().blob.empty()) {
    toasts_.add({true, "The catalog can't be built while it has errors. F8 goes to the next one."});
    return;
  }
  std::filesystem::path blob = catalog_->blob;
  if (blob.empty()) blob = std::filesystem::path(catalog_->path).replace_extension(".mien");
  build_dialog_.open(ui::FileDialog::Mode::save, "Build the blob for the game", blob, {".mien"});
}

void Application::start_journal() {
  journal_dialog_.open(ui::FileDialog::Mode::open_file, "Watch the journal of a game",
                       catalog_->path.parent_path());
}

std::unique_ptr<CatalogWindow> Application::try_to_open(const std::filesystem::path& path) {
  std::string reason;
  try {
    refuse_other_than_catalog(path);
    auto opened = std::make_unique<CatalogWindow>(path);
    recents_ = remember_recent(path);
    return opened;
  } catch (const std::filesystem::filesystem_error& error) {
    reason = fmt::format("{}: {}.", path_for_reading(error.path1()), error.code().message());
  } catch (const std::invalid_argument& error) {
    reason = fmt::format("{}\n{}", path_for_reading(path), error.what());
  }
  failure_ = Failure{"Could not open " + path.filename().string(), reason};
  return nullptr;
}

void Application::depart(const Departure& departure) {
  std::unique_ptr<CatalogWindow> next;
  if (departure.goal == Departure::Goal::open) {
    next = try_to_open(departure.next);
    // Work is given up only for a catalog that does open.
    if (!next) return;
  }
  if (departure.stage == Departure::Stage::discarding) catalog_->document.discard();
  catalog_ = std::move(next);
  toasts_.dismiss_all();
  if (departure.goal == Departure::Goal::quit) window_.close();
}

void Application::ask_about_unsaved_work(Departure& departure) {
  const Workspace& workspace = catalog_->workspace;
  const std::string title =
      fmt::format("Save your changes to {}?", catalog_->path.filename().string());
  if (!ui::begin_question("unsaved", title)) return;
  std::string files;
  for (const std::string& file : workspace.view.modified) {
    files += (files.empty() ? "" : ", ") + outline::short_file_name(file, workspace.snapshot());
  }
  ui::wrapped(fmt::format("If you don't, what you have changed in {} is lost.", files));
  const auto answer =
      ui::end_question({{"Save", ui::ButtonStyle::primary, ui::Key::enter},
                        {.label = "Don't save", .style = ui::ButtonStyle::danger, .letter = 'D'},
                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer == 0U) {
    catalog_->document.save();
    departure.stage = Departure::Stage::saving;
  }
  if (answer == 1U) departure.stage = Departure::Stage::discarding;
  if (answer == 2U) departure_.reset();
}

void Application::advance_departure() {
  if (!departure_) return;
  // A name that is being typed becomes a change only when its field is left.
  if (departure_->stage == Departure::Stage::leaving_field) {
    departure_->stage = Departure::Stage::asking;
    if (!ui::popup_is_open()) ImGui::ClearActiveID();
    ui::keep_drawing();
    return;
  }
  if (catalog_ && departure_->stage != Departure::Stage::discarding) {
    // This frame's changes are not in the workspace's view.
    const DocumentView view = catalog_->document.view();
    if (view.busy) return;
    if (!view.modified.empty()) {
      if (departure_->stage == Departure::Stage::asking) {
        ask_about_unsaved_work(*departure_);
      } else {
        // The save has failed, and a notice says why.
        departure_.reset();
      }
      return;
    }
  }
  const Departure departure = std::move(*departure_);
  departure_.reset();
  depart(departure);
  ui::keep_drawing();
}

void Application::take_requests() {
  if (window_.take_close_request()) departure_ = Departure{Departure::Goal::quit};
  const auto dropped = window_.take_dropped_paths();
  if (!dropped.empty()) {
    is_journal_file(dropped.front()) ? watch(dropped.front())
                                     : open(meant_catalog(dropped.front()));
  }
  if (journal_ && catalog_ && !departure_) {
    catalog_->workspace.asked_play = {.journal = full_catalog_path(*journal_)};
    journal_.reset();
  } else if (journal_ && !departure_) {
    if (!failure_)
      failure_ = Failure{"Open a catalog first", "A journal is shown beside its catalog."};
    journal_.reset();
  }

  std::string title = "Mien";
  if (catalog_) {
    catalog_->workspace.view = catalog_->document.view();
    for (Notice& notice : catalog_->document.take_notices()) toasts_.add(std::move(notice));
    title = fmt::format("{}{} - Mien", catalog_->path.filename().string(),
                        catalog_->workspace.view.modified.empty() ? "" : "*");
  }
  window_.set_title(title);
}

void Application::draw_content() {
  const ImGuiViewport& viewport = *ImGui::GetMainViewport();
  ImGui::SetNextWindowPos(viewport.WorkPos);
  ImGui::SetNextWindowSize(viewport.WorkSize);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ui::palette().window);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("Mien", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor();
  if (catalog_) {
    catalog_->draw(preferences_.panes);
  } else if (const auto choice = draw_start_screen(recents_)) {
    switch (choice->kind) {
      case StartChoice::Kind::create:
        start_new();
        break;
      case StartChoice::Kind::browse:
        start_open();
        break;
      case StartChoice::Kind::open:
        open(choice->path);
        break;
      case StartChoice::Kind::forget:
        recents_ = forget_recent(choice->path);
        break;
    }
  }
  ImGui::End();
}

void Application::draw_dialogs() {
  if (const auto folder = new_dialog_.draw()) open(*folder);
  if (const auto picked = open_dialog_.draw()) open(meant_catalog(*picked));
  if (const auto blob = build_dialog_.draw(); blob && catalog_) {
    catalog_->blob = *blob;
    catalog_->document.build(*blob);
  }
  if (const auto journal = journal_dialog_.draw()) watch(*journal);
  advance_departure();
  if (failure_ && ui::begin_question("failure", failure_->title)) {
    ui::wrapped(failure_->reason);
    if (ui::end_note()) failure_.reset();
  }
}

void Application::draw() {
  const bool has_keyboard = !ui::popup_is_open();
  take_requests();
  const std::vector<Menu> all = menus();
  const Command* command = draw_menu_bar(all);
  draw_content();
  // After the panels, so that a save has what was typed in this frame.
  if (command == nullptr && has_keyboard) command = pressed_command(all);
  if (command != nullptr) command->run();
  if (has_keyboard && ui::pressed(ui::Key::escape)) toasts_.dismiss_all();
  draw_help(all);
  draw_dialogs();
  toasts_.draw();

  preferences_.zoom = window_.zoom();
  if (preferences_ != saved_preferences_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    save_preferences(saved_preferences_ = preferences_);
  }
  if (catalog_) catalog_->settle();
}

}  // namespace mien::editor::app
