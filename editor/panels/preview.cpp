#include "editor/panels/preview.hpp"

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "editor/panels/relationships.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

/// One with a name of its own is likely a person, and the others kinds to build on, unless there
/// is only one.
std::string_view character_to_start_with(const Snapshot& snapshot) {
  for (const compiler::catalog::Character& character : snapshot.model.characters) {
    if (character.resolved.subject_of) return character.name.value;
  }
  const auto& all = snapshot.model.characters;
  return all.size() == 1 ? all.front().name.value : std::string_view();
}

enum class PreviewTab : std::uint8_t { state, mind, verbs, prompt, chat };

void choose_preview_tab(PreviewTab& front) {
  ui::tab_rule();
  const auto tab = [&](PreviewTab which, const char* label, const char* help) {
    if (which != PreviewTab::state) ImGui::SameLine(0, 0);
    if (ui::tab(label, help, front == which)) front = which;
  };
  tab(PreviewTab::state, "State", "What the model is told of the character, in each language");
  tab(PreviewTab::mind, "Mind",
      "The character's lines, and its traits and thoughts, which come and go");
  tab(PreviewTab::verbs, "Verbs", "What the model may do now, and the facts that gates read");
  tab(PreviewTab::prompt, "Prompt", "The whole prompt, the grammar and the schema");
  tab(PreviewTab::chat, "Chat", "Talk to the character through a language model");
}

struct PreviewHeights {
  float tab = 0;
  float axes = 0;
};

/// The tab and the axes share what the crossings leave. When both want more, each scrolls.
PreviewHeights share_preview_height(const Playground& playground, PreviewTab tab) {
  const float title = ImGui::GetTextLineHeightWithSpacing() + ImGui::GetStyle().ItemSpacing.y;
  const float below = tab == PreviewTab::state ? 2 * title + ui::em(4) : title;
  const float room = std::max(ImGui::GetContentRegionAvail().y - below, ui::em(8));
  const float axes = preview::AxesSection::wanted_height(playground);
  float top = std::max(room - axes, room * 0.58F);
  if (tab == PreviewTab::state) {
    top = std::min(top, preview::PromptsSection::wanted_height(playground));
  }
  return {top, std::min(axes, room - top)};
}

/// Selecting a character in the outline shows it here too, once; another can then be picked.
void follow_selection(Playground& playground, const Workspace& workspace, Address& followed) {
  if (workspace.selection == followed || workspace.view.busy) return;
  followed = workspace.selection;
  if (followed.path.size() != 2 || followed.path[0] != edit::Step("characters")) return;
  if (const auto* name = std::get_if<std::string>(&followed.path[1])) playground.pick(*name);
}

}  // namespace

void preview::section_title(std::string_view title, std::string_view help) {
  const ui::FontScope font(ui::Font::strong);
  ui::text(title, ui::palette().muted);
  ui::tooltip(help);
}

struct PreviewPanel::Sections {
  explicit Sections(const Snapshot& snapshot)
      : playground(snapshot.playable, character_to_start_with(snapshot)) {}

  Playground playground;
  preview::CastSection cast;
  preview::ClockSection clock;
  preview::SaveSection save;
  preview::PromptsSection prompts;
  preview::FactsSection facts;
  preview::RequestSection request;
  preview::ChatSection chat;
  preview::ProbeSection probe;
  preview::AxesSection axes;
  PreviewTab tab = PreviewTab::state;
  Address followed;
  preview::WorldTab world;
  preview::RelationshipsTab relationships;
};

PreviewPanel::PreviewPanel() = default;
PreviewPanel::PreviewPanel(PreviewPanel&&) noexcept = default;
PreviewPanel& PreviewPanel::operator=(PreviewPanel&&) noexcept = default;
PreviewPanel::~PreviewPanel() = default;

PreviewPanel::Sections& PreviewPanel::follow(const Workspace& workspace) {
  if (!sections_) sections_ = std::make_unique<Sections>(workspace.snapshot());
  sections_->playground.follow(workspace.snapshot().playable);
  follow_selection(sections_->playground, workspace, sections_->followed);
  return *sections_;
}

void PreviewPanel::draw_world(Workspace& workspace) {
  Sections& sections = follow(workspace);
  sections.world.draw(sections.playground, workspace, sections.clock);
}

void PreviewPanel::draw_relationships(Workspace& workspace) {
  Sections& sections = follow(workspace);
  sections.relationships.draw(sections.playground, workspace.snapshot());
}

void PreviewPanel::draw(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  auto& [playground, cast, clock, save, prompts, facts, request, chat, probe, axes, tab, followed,
         world, relationships] = follow(workspace);
  chat.poll(playground);
  probe.draw(playground, workspace, chat);

  cast.draw(playground, snapshot);
  if (save.draw(playground, workspace)) clock.pause();
  // A drag is then one instant, and so one step of a scenario.
  if (axes.dragging()) clock.hold();
  clock.draw(playground);
  if (preview::draw_timeline(playground)) clock.pause();

  choose_preview_tab(tab);
  const PreviewHeights heights = share_preview_height(playground, tab);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, tab == PreviewTab::state ? ui::palette().sunken : 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.5F), ui::em(0.3F)});
  // A window for each, so that each keeps its scroll position.
  ImGui::PushID(static_cast<int>(tab));
  ImGui::BeginChild("tab", {0, heights.tab}, true);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (tab == PreviewTab::state) prompts.draw(playground);
  if (tab == PreviewTab::mind) {
    preview::draw_remarks(playground);
    preview::draw_mind(playground, snapshot);
  }
  if (tab == PreviewTab::verbs) {
    preview::draw_verbs(playground, workspace);
    ImGui::PushID("facts");
    facts.draw(playground);
    ImGui::PopID();
  }
  if (tab == PreviewTab::prompt) request.draw(playground);
  if (tab == PreviewTab::chat) chat.draw(playground);
  ImGui::EndChild();
  ImGui::PopID();

  preview::section_title("Values",
                         "Drag a bar, or click a number to see what it is made of and to type one. "
                         "The catalog does not change.");
  if (snapshot.blob.empty()) {
    ImGui::SameLine();
    ui::text("despite errors", ui::palette().warning);
    ui::tooltip("The catalog has errors. This plays the rest of it, or its last readable version.");
  }
  if (ImGui::BeginChild("axes", {0, heights.axes})) axes.draw(playground, workspace);
  ImGui::EndChild();

  if (tab != PreviewTab::state) return;
  preview::section_title("Crossings",
                         "Each change of band, the newest first. A game gets these as events.");
  if (ImGui::BeginChild("crossings")) preview::draw_crossings(playground);
  ImGui::EndChild();
}

}  // namespace mien::editor
