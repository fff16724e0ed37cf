#include "editor/forms/renaming.hpp"

#include <fmt/format.h>

#include <utility>

#include "editor/document/parts.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor {

Change renaming_of(const Address& thing, std::string name, Workspace& workspace) {
  AskedRename asked{{thing, std::move(name)}, workspace.document.new_gesture()};
  if (const compiler::yaml::Node* item = workspace.snapshot().find(thing))
    asked.choice = name_of_item(*item).text;
  workspace.asked_rename = asked;
  return {"Rename " + asked.old_name(), {asked.rename}, asked.gesture};
}

void offer_former_name(Workspace& workspace) {
  if (!workspace.asked_rename || workspace.view.busy) return;
  const Rename& rename = workspace.asked_rename->rename;
  std::optional<Change> change =
      keeping_saved_values(workspace.snapshot(), *workspace.asked_rename);
  if (!change) return workspace.asked_rename.reset();
  if (!ui::begin_question("former name", "Carry saved values over?")) return;

  ui::wrapped(fmt::format(
      "Players' saves know this {2} as {0}. With {0} listed as its former name, they carry over "
      "to {1}. Without it, what they hold of {0} goes unused.",
      workspace.asked_rename->old_name(), rename.name, saved_noun(rename.thing.path)));
  ui::wrapped("There is no need if no game has saved it yet.", ui::palette().muted);
  const auto answer =
      ui::end_question({{"Carry them over", ui::ButtonStyle::primary, ui::Key::enter},
                        {"No need", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer == 0U) workspace.document.apply(std::move(*change));
  if (answer) workspace.asked_rename.reset();
}

}  // namespace mien::editor
