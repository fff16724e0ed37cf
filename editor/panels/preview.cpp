#include "editor/panels/preview.hpp"

#include <algorithm>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

/// One with a name of its own is likely a person, and the others kinds to build on.
std::string_view character_to_start_with(const Snapshot& snapshot) {
  for (const compiler::catalog::Character& character : snapshot.model.characters) {
    if (character.makeup.subject_of) return character.name.value;
  }
  return {};
}

void preview_title(std::string_view title, std::string_view help) {
  const ui::FontScope font(ui::Font::strong);
  ui::text(title, ui::palette().muted);
  ui::tooltip(help);
}

struct PreviewHeights {
  float prompts = 0;
  float axes = 0;
};

/// Prompts and axes share what the crossings leave. When both want more, each scrolls.
PreviewHeights share_preview_height(const Playground& playground) {
  const float titles =
      3 * (ImGui::GetTextLineHeightWithSpacing() + ImGui::GetStyle().ItemSpacing.y);
  const float room = std::max(ImGui::GetContentRegionAvail().y - titles - ui::em(4), ui::em(8));
  const float axes = preview::AxesSection::wanted_height(playground);
  const float prompts = std::min(preview::PromptsSection::wanted_height(playground),
                                 std::max(room - axes, room * 0.58F));
  return {prompts, std::min(axes, room - prompts)};
}

}  // namespace

struct PreviewPanel::Sections {
  explicit Sections(const Snapshot& snapshot)
      : playground(snapshot.playable, character_to_start_with(snapshot)) {}

  Playground playground;
  preview::CastSection cast;
  preview::ClockSection clock;
  preview::SaveSection save;
  preview::PromptsSection prompts;
  preview::AxesSection axes;
};

PreviewPanel::PreviewPanel() = default;
PreviewPanel::PreviewPanel(PreviewPanel&&) noexcept = default;
PreviewPanel& PreviewPanel::operator=(PreviewPanel&&) noexcept = default;
PreviewPanel::~PreviewPanel() = default;

void PreviewPanel::draw(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  if (!sections_) sections_ = std::make_unique<Sections>(snapshot);
  auto& [playground, cast, clock, save, prompts, axes] = *sections_;
  playground.follow(snapshot.playable);

  cast.draw(playground, snapshot);
  if (save.draw(playground, workspace)) clock.pause();
  // A drag is then one instant, and so one step of a scenario.
  clock.draw(playground, axes.dragging());
  if (preview::draw_timeline(playground)) clock.pause();

  const PreviewHeights heights = share_preview_height(playground);
  preview_title("What the model is told",
                "The sentence that a game would put in its prompt, in each language.");
  if (snapshot.blob.empty()) {
    ImGui::SameLine();
    ui::text("despite errors", ui::palette().warning);
    ui::tooltip("The catalog has errors. This plays the rest of it, or its last readable version.");
  }
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::palette().sunken);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.5F), ui::em(0.3F)});
  const bool prompts_show = ImGui::BeginChild("prompts", {0, heights.prompts}, true);
  ImGui::PopStyleVar();
  if (prompts_show) prompts.draw(playground);
  ImGui::EndChild();
  ImGui::PopStyleColor();

  preview_title("Values", "Drag a bar, or click a number to type it. The catalog does not change.");
  if (ImGui::BeginChild("axes", {0, heights.axes})) axes.draw(playground, workspace);
  ImGui::EndChild();

  preview_title("Crossings", "Each change of band, the newest first. A game gets these as events.");
  if (ImGui::BeginChild("crossings")) preview::draw_crossings(playground);
  ImGui::EndChild();
}

}  // namespace mien::editor
