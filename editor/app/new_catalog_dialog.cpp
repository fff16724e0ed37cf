#include "editor/app/new_catalog_dialog.hpp"

#include <stdexcept>
#include <system_error>

#include "editor/app/start_screen.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor::app {

void NewCatalogDialog::open(const std::filesystem::path& parent) {
  open_ = take_focus_ = true;
  parent_ = parent;
  name_.clear();
  failure_.clear();
}

std::string NewCatalogDialog::fault() const {
  if (name_.find_first_of("/\\") != std::string::npos || name_.starts_with('.')) {
    return "A name has no slash, and doesn't start with a dot.";
  }
  // Any YAML in the folder would become part of the catalog.
  const std::filesystem::path folder = parent_ / name_;
  std::error_code error;
  const bool free =
      name_.empty() || !std::filesystem::exists(folder, error) ||
      (std::filesystem::is_directory(folder, error) && std::filesystem::is_empty(folder, error));
  return free ? "" : path_for_reading(folder) + " exists already.";
}

void NewCatalogDialog::draw_fields() {
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ui::FieldResult field =
      ui::text_field("##name", name_,
                     {.hint = "A name for its folder, such as village", .take_focus = take_focus_});
  take_focus_ = field.entered || (take_focus_ && !field.active);
  if (field.changed) failure_.clear();
  const std::string complaint = failure_.empty() ? fault() : failure_;
  if (complaint.empty()) {
    ui::wrapped("It goes in " + path_for_reading(parent_ / name_), ui::palette().muted);
  } else {
    ui::wrapped(complaint, ui::palette().error);
  }

  using playtest::Starter;
  if (ui::pressed(ui::Key::up)) starter_ = Starter::example;
  if (ui::pressed(ui::Key::down)) starter_ = Starter::empty;
  const auto offer = [&](Starter starter, const char* label, const char* help) {
    if (!ui::option(label, help, starter_ == starter)) return;
    starter_ = starter;
    take_focus_ = true;
  };
  offer(Starter::example, "A small example", "Three axes, a trait and a character to play with.");
  offer(Starter::empty, "Empty", "Nothing but a language.");
}

std::optional<std::filesystem::path> NewCatalogDialog::draw() {
  if (const auto place = place_dialog_.draw()) {
    parent_ = *place;
    failure_.clear();
  }
  if (!open_ || place_dialog_.is_open() || !ui::begin_question("new", "New catalog"))
    return std::nullopt;
  draw_fields();
  const auto answer = ui::end_question(
      {{"Create", ui::ButtonStyle::primary, ui::Key::enter, !name_.empty() && fault().empty()},
       {"Choose another place…"},
       {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (!answer) return std::nullopt;
  take_focus_ = true;
  if (*answer == 1) {
    place_dialog_.open(ui::FileDialog::Mode::pick_folder, "Where should the catalog go?", parent_);
  }
  if (*answer == 2) open_ = false;
  if (*answer != 0) return std::nullopt;

  try {
    playtest::write_starter(parent_ / name_, starter_);
    open_ = false;
    return parent_ / name_;
  } catch (const std::filesystem::filesystem_error& error) {
    failure_ = "Could not write " + path_for_reading(error.path1()) + ": " + error.code().message();
  } catch (const std::invalid_argument& error) {
    failure_ = error.what();
  }
  return std::nullopt;
}

}  // namespace mien::editor::app
