#include <fmt/format.h>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor::preview {
namespace {

std::string free_scenario_name(const Playground& playground, const Snapshot& snapshot) {
  const std::string& who = playground.shown().id;
  std::string name = who;
  for (int number = 2; place_scenario(snapshot, name).taken; ++number) {
    name = fmt::format("{}-{}", who, number);
  }
  return name;
}

std::string scenario_label(const ScenarioPlace& place) {
  return document_name(place.path.parent_path().filename() / place.path.filename());
}

}  // namespace

void SaveSection::draw_form(const Playground& playground, Workspace& workspace) {
  const ui::Palette& colors = ui::palette();
  if (!ui::begin_question("name scenario", "Save as a scenario")) return;
  ui::wrapped(
      "A scenario plays this again, and checks that it still ends in the same values, "
      "bands and prompts.",
      colors.muted);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ui::FieldResult field =
      ui::text_field("##name", name_, {.hint = "Name", .take_focus = ImGui::IsWindowAppearing()});
  if (field.changed) place_ = place_scenario(workspace.snapshot(), name_);

  if (!place_.fault.empty()) {
    ui::wrapped(place_.fault, colors.error);
  } else if (place_.taken) {
    ui::wrapped(scenario_label(place_) + " is there already. Replace it?", colors.warning);
  } else {
    ui::wrapped(scenario_label(place_), colors.muted);
  }
  if (workspace.snapshot().blob.empty()) {
    ui::wrapped("It can't pass until the catalog's errors are mended.", colors.warning);
  }
  if (playground.spans_an_edit()) {
    ui::wrapped(
        "The catalog was edited along the way. The scenario plays from the start on the catalog as "
        "it is now, so it may end in other values than you see.",
        colors.warning);
  }
  if (!failure_.empty()) ui::wrapped(failure_, colors.error);

  const bool may_replace = place_.taken;
  const ui::Answer save = may_replace ? ui::Answer{"Replace", ui::ButtonStyle::danger}
                                      : ui::Answer{"Save", ui::ButtonStyle::primary, ui::Key::enter,
                                                   place_.fault.empty()};
  const auto answer =
      ui::end_question({save, {"Cancel", ui::ButtonStyle::normal, ui::Key::escape}});
  if (answer == 1U) phase_ = Phase::closed;
  if (answer != 0U) return;

  // A file may have appeared since the name was typed.
  place_ = place_scenario(workspace.snapshot(), name_);
  if (!place_.fault.empty() || (place_.taken && !may_replace)) return;
  try {
    save_scenario(playground, place_, workspace.document);
    phase_ = Phase::saved;
  } catch (const std::filesystem::filesystem_error& error) {
    failure_ = fmt::format("It could not be written: {}.", error.code().message());
  }
}

void SaveSection::draw_outcome(Workspace& workspace) {
  if (!ui::begin_question("scenario saved", "The scenario is ready")) return;
  ui::wrapped(scenario_label(place_) +
              (place_.in_document
                   ? " is now one of the catalog's files, and is written when you save the catalog."
                   : " has been written beside the catalog."));
  if (!place_.in_document) {
    if (ui::end_note()) phase_ = Phase::closed;
    return;
  }
  const ui::Key key = ui::pressed(ui::Key::escape) ? ui::Key::escape : ui::Key::enter;
  const auto answer = ui::end_question({{"OK", ui::ButtonStyle::primary, key}, {"Show it"}});
  if (answer == 1U) workspace.reveal_source = Location{.file = document_name(place_.path)};
  if (answer) phase_ = Phase::closed;
}

bool SaveSection::draw(const Playground& playground, Workspace& workspace) {
  ImGui::SameLine();
  const bool opened =
      ui::button("Save as scenario\u2026", "Keep what you played as a test of the catalog");
  if (opened) {
    name_ = free_scenario_name(playground, workspace.snapshot());
    place_ = place_scenario(workspace.snapshot(), name_);
    failure_.clear();
    phase_ = Phase::naming;
  }

  if (phase_ == Phase::saved) draw_outcome(workspace);
  if (phase_ == Phase::naming) draw_form(playground, workspace);
  return opened;
}

}  // namespace mien::editor::preview
