#include "editor/panels/preview.hpp"

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "editor/document/moved_step.hpp"
#include "editor/panels/relationships.hpp"
#include "editor/panels/watching.hpp"
#include "editor/panels/world_sections.hpp"
#include "editor/playground/arrangement.hpp"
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

enum class PreviewTab : std::uint8_t { state, mind, facts, verbs, prompt, chat };

void choose_preview_tab(PreviewTab& front) {
  ui::tabs(front,
           {{"State", "What the model is told of the character, in each language"},
            {"Mind", "The character's lines, and its traits and thoughts, which come and go"},
            {"Facts", "What the game would tell Mien, for conditions to read"},
            {"Verbs", "What the model may do now, and why not"},
            {"Prompt", "The whole prompt, the grammar and the schema"},
            {"Chat", "Talk to the character through a language model"}});
}

void draw_breakpoint_hit(const Breakpoints& breakpoints) {
  const std::optional<Breakpoints::Hit>& hit = breakpoints.hit();
  if (!hit) return;
  const ui::FontScope font(ui::Font::small);
  ui::wrapped("Paused: " + hit->sentence, ui::palette().warning);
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
  Sections(const Snapshot& snapshot, const std::filesystem::path& arrangement_file)
      : own(snapshot.playable, character_to_start_with(snapshot)),
        arrangement(arrangement_file, own) {}

  Playground& playground() {
    return watching && watching->playground() != nullptr ? *watching->playground() : own;
  }
  void watch(std::optional<AskedPlay> asked);
  void follow_breakpoints(Workspace& workspace);
  void draw_tab(Workspace& workspace);

  Playground own;
  KeptArrangement arrangement;
  std::optional<preview::Watching> watching;
  /// The watching ends at the next update, since this frame may still show it.
  bool stops_watching = false;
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
  /// What the clock's breakpoints were made from.
  std::shared_ptr<const Snapshot> seen;
  std::vector<Address> seen_breakpoints;
};

void PreviewPanel::Sections::watch(std::optional<AskedPlay> asked) {
  watching.reset();
  if (asked) watching.emplace(std::move(*asked));
  clock.pause();
  cast = {};
  request = {};
  world.fit_map();
}

void PreviewPanel::Sections::follow_breakpoints(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  if (seen.get() == &snapshot && seen_breakpoints == workspace.breakpoints) return;
  if (seen && seen.get() != &snapshot) follow_steps(workspace.breakpoints, *seen, snapshot);
  seen = workspace.view.snapshot;
  seen_breakpoints = workspace.breakpoints;
  std::vector<Breakpoints::AtStep> steps;
  for (const Address& step : workspace.breakpoints) {
    if (const auto place = place_of(snapshot, step))
      steps.push_back({*place, step_label(snapshot, step)});
  }
  clock.breakpoints.set_steps(std::move(steps));
}

void PreviewPanel::Sections::draw_tab(Workspace& workspace) {
  Playground& shown = playground();
  if (tab == PreviewTab::state) prompts.draw(shown);
  if (tab == PreviewTab::verbs) preview::draw_verbs(shown, workspace);
  if (tab == PreviewTab::prompt) request.draw(shown);
  ImGui::BeginDisabled(shown.watched() != nullptr);
  if (tab == PreviewTab::mind) {
    preview::draw_remarks(shown);
    preview::draw_mind(shown, workspace.snapshot());
  }
  if (tab == PreviewTab::facts) facts.draw(shown);
  if (tab == PreviewTab::chat) chat.draw(own);
  ImGui::EndDisabled();
}

PreviewPanel::PreviewPanel(std::filesystem::path arrangement)
    : arrangement_(std::move(arrangement)) {}
PreviewPanel::PreviewPanel(PreviewPanel&&) noexcept = default;
PreviewPanel& PreviewPanel::operator=(PreviewPanel&&) noexcept = default;
PreviewPanel::~PreviewPanel() = default;

void PreviewPanel::update(Workspace& workspace) {
  if (!sections_) sections_ = std::make_unique<Sections>(workspace.snapshot(), arrangement_);
  Sections& sections = *sections_;
  if (std::exchange(sections.stops_watching, false) || workspace.asked_play)
    sections.watch(std::exchange(workspace.asked_play, std::nullopt));
  sections.own.follow(workspace.snapshot().playable);
  if (sections.watching) sections.watching->update(workspace);
  Playground& playground = sections.playground();
  follow_selection(playground, workspace, sections.followed);
  sections.follow_breakpoints(workspace);
  if (!ImGui::IsAnyMouseDown()) sections.arrangement.keep(sections.own);

  const playtest::Stage& stage = playground.stage();
  workspace.running_steps = running_steps(
      workspace.snapshot(), progress_of(stage.world(), stage.handle(playground.shown().id)));
}

void PreviewPanel::draw_world(Workspace& workspace) {
  Sections& sections = *sections_;
  if (sections.watching) {
    if (sections.watching->draw_bar(workspace)) sections.stops_watching = true;
    if (sections.watching->playground() == nullptr) return;
  }
  sections.world.draw(sections.playground(), workspace, sections.clock);
}

void PreviewPanel::draw_relationships(Workspace& workspace) {
  sections_->relationships.draw(sections_->playground(), workspace.snapshot());
}

void PreviewPanel::draw(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  Sections& sections = *sections_;
  Playground& playground = sections.playground();
  preview::ClockSection& clock = sections.clock;
  preview::AxesSection& axes = sections.axes;
  PreviewTab& tab = sections.tab;
  const std::uint64_t revision = playground.revision();
  sections.chat.poll(sections.own);
  sections.probe.draw(playground, workspace, sections.chat);

  sections.cast.draw(playground, snapshot);
  if (playground.watched() == nullptr) {
    if (sections.save.draw(playground, workspace)) clock.pause();
  } else if (sections.watching && sections.watching->draw_title()) {
    sections.stops_watching = true;
  }
  // A drag is then one instant, and so one step of a scenario.
  if (axes.dragging()) clock.hold();
  clock.draw(playground);
  if (preview::draw_timeline(playground)) clock.pause();
  draw_breakpoint_hit(clock.breakpoints);
  // The other panels have shown an earlier moment.
  if (playground.revision() != revision || sections.stops_watching) ui::keep_drawing();

  choose_preview_tab(tab);
  const PreviewHeights heights = share_preview_height(playground, tab);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, tab == PreviewTab::state ? ui::palette().sunken : 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.5F), ui::em(0.3F)});
  // A window for each, so that each keeps its scroll position.
  ImGui::PushID(static_cast<int>(tab));
  ImGui::BeginChild("tab", {0, heights.tab}, true);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  sections.draw_tab(workspace);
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
