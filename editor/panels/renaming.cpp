#include "editor/panels/renaming.hpp"

#include <fmt/format.h>

#include <utility>

#include "editor/ui/question.hpp"

namespace mien::editor {

Change renaming_of(const Address& thing, std::string name, Workspace& workspace) {
  const AskedRename asked{{thing, std::move(name)}, workspace.document.new_gesture()};
  workspace.asked_rename = asked;
  return {"Rename " + std::get<std::string>(thing.path.back()), {asked.rename}, asked.gesture};
}

void offer_former_name(Workspace& workspace) {
  if (!workspace.asked_rename || workspace.view.busy) return;
  const Rename& rename = workspace.asked_rename->rename;
  std::optional<Change> change =
      keeping_saved_values(workspace.snapshot(), *workspace.asked_rename);
  if (!change) return workspace.asked_rename.reset();
  if (!ui::begin_question("former name", "Carry saved values over?")) return;

  const auto& old = std::get<std::string>(rename.thing.path.back());
  ui::wrapped(fmt::format(
      "Players' saves know this axis as {0}. With {0} listed under Renamed from, they load "
      "into {1}. Without it, {1} starts at its baseline.",
      old, rename.name));
  ui::wrapped("There is no need if no game has saved it yet.", ui::palette().muted);
  const auto answer = ui::end_question({{"Carry them over", ui::Look::primary, ui::Key::enter},
                                        {"No need", ui::Look::normal, ui::Key::escape}});
  if (answer == 0U) workspace.document.apply(std::move(*change));
  if (answer) workspace.asked_rename.reset();
}

}  // namespace mien::editor
