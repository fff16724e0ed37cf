#include "editor/panels/outline_dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/ui/question.hpp"

namespace mien::editor::outline {

void AddDialog::open(const Section& section) {
  *this = {};
  section_ = &section;
  take_focus_ = true;
}

void AddDialog::draw_varieties() {
  const auto varieties = section_->editor.varieties;
  if (varieties.empty()) return;
  if (ui::pressed(ui::Key::down)) variety_ = (variety_ + 1) % varieties.size();
  if (ui::pressed(ui::Key::up)) variety_ = (variety_ + varieties.size() - 1) % varieties.size();
  for (std::size_t position = 0; position < varieties.size(); ++position) {
    const Variety& variety = varieties[position];
    if (ui::option(variety.name, variety.help, position == variety_)) {
      variety_ = position;
      take_focus_ = true;
    }
  }
}

std::optional<Change> AddDialog::draw(const Snapshot& snapshot) {
  if (section_ == nullptr || !ui::begin_question("add", fmt::format("New {}", section_->noun))) {
    return std::nullopt;
  }
  const std::string hint = fmt::format("A name, such as {}", section_->editor.example_name);
  const bool faulty = !name_.empty() && !name_fault(*section_, name_, snapshot).empty();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ui::FieldResult field = ui::text_field(
      "##name", name_,
      {.hint = hint, .outline = faulty ? ui::palette().error : 0, .take_focus = take_focus_});
  // Enter on a name that is refused leaves the caret where it was.
  take_focus_ = field.entered || (take_focus_ && !field.active);

  const std::string fault = name_fault(*section_, name_, snapshot);
  if (name_.empty() || fault.empty()) {
    ui::wrapped("The game uses this name. You can change it later.", ui::palette().muted);
  } else {
    ui::wrapped(fault, ui::palette().error);
  }
  draw_varieties();

  const auto answer =
      ui::end_question({{"Add", ui::ButtonStyle::primary, ui::Key::enter, fault.empty()},
                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (!answer) return std::nullopt;
  const Section& section = *std::exchange(section_, nullptr);
  if (*answer != 0) return std::nullopt;
  return addition(section, name_,
                  section.editor.varieties.empty() ? "" : section.editor.varieties[variety_].name,
                  snapshot);
}

void DeleteDialog::open(const Thing& thing, const Snapshot& snapshot) {
  thing_ = thing;
  references_ = places_that_refer(thing, snapshot);
}

void DeleteDialog::draw_references() const {
  constexpr std::size_t most_listed = 6;
  const std::size_t count = references_.size();
  ui::wrapped(count == 1 ? "1 place refers to it, and will need mending:"
                         : fmt::format("{} places refer to it, and will need mending:", count));
  ImGui::Indent();
  for (std::size_t position = 0; position < std::min(count, most_listed); ++position) {
    ui::wrapped(references_[position], ui::palette().muted);
  }
  if (count > most_listed) {
    ui::text(fmt::format("and {} more", count - most_listed), ui::palette().muted);
  }
  ImGui::Unindent();
}

std::optional<Change> DeleteDialog::draw() {
  if (!thing_) return std::nullopt;
  const std::string title = fmt::format("Delete the {} {}?", thing_->section->noun, thing_->name);
  if (!ui::begin_question("delete", title)) return std::nullopt;
  if (thing_->built_in) {
    ui::wrapped("What is written here goes, and the built-in one takes its place.");
  } else if (references_.empty()) {
    ui::wrapped("Nothing refers to it.");
  } else {
    draw_references();
  }
  ui::wrapped("Undo brings it back.", ui::palette().muted);
  const auto answer = ui::end_question({{"Delete", ui::ButtonStyle::danger, ui::Key::enter},
                                        {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (!answer) return std::nullopt;
  const Thing thing = std::move(*thing_);
  thing_.reset();
  if (*answer != 0) return std::nullopt;
  return Change{"Delete " + thing.name,
                {EditFile{thing.address.file, edit::Erase{thing.address.path}}}};
}

}  // namespace mien::editor::outline
