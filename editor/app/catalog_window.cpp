#include "editor/app/catalog_window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/forms/renaming.hpp"
#include "editor/platform/window.hpp"
#include "editor/ui/question.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::app {
namespace {

using ui::em;

/// A catalog with more text than this is not checked within a frame.
constexpr std::size_t small_catalog_bytes = std::size_t{128} << 10;
constexpr std::chrono::milliseconds longest_settling{10};
/// A shorter check would only make the status bar flicker.
constexpr double seconds_until_checking = 0.15;
constexpr double seconds_between_polls = 0.1;

template <class Content>
void draw_pane(const char* id, ImVec2 at, ImVec2 size, const Content& content) {
  ImGui::SetCursorPos(at);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::palette().pane);
  // Only a child with a border has padding in every version of ImGui.
  ImGui::PushStyleColor(ImGuiCol_Border, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, em(0.4F));
  ImGui::BeginChild(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, true);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(2);
  content();
  ImGui::EndChild();
}

/// In pixels. In a window that is too small, the most wins.
float pane_extent(float ems, float least_ems, float most) {
  return std::floor(std::min(em(std::max(ems, least_ems)), most));
}

bool draw_status(ui::Icon icon, ImU32 color, const std::string& text) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float height = ImGui::GetFontSize();
  const bool clicked =
      ImGui::InvisibleButton(text.c_str(), {ui::text_width(text) + em(2.2F), height});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ui::draw_icon(list, {at.x + em(0.45F), at.y + height / 2}, em(0.85F), icon, color);
  ui::draw_text(list, {at.x + em(1.2F), at.y}, ui::palette().text, text);
  ImGui::SameLine();
  return clicked;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::filesystem::path arrangement_file(const std::filesystem::path& catalog) {
  return ui::state_folder() / "worlds" /
         fmt::format("{:016x}.json", std::filesystem::hash_value(catalog));
}

}  // namespace

CatalogWindow::CatalogWindow(const std::filesystem::path& catalog)
    : path(catalog),
      document(catalog, {ui::state_folder() / "recovery", platform::Window::wake}),
      preview_(arrangement_file(catalog)) {}

void CatalogWindow::find() {
  tab_ == Tab::source ? source_.find() : outline.find();
}

void CatalogWindow::take_wishes() {
  if (workspace.asked_play) tab_ = Tab::world;
  if (workspace.asked_simulation) tab_ = Tab::simulate;
  workspace.scenarios.update(workspace.view.snapshot);
  if (workspace.scenarios.is_busy()) ui::draw_again_in(seconds_between_polls);
  problems.refresh(workspace);
  preview_.update(workspace);
}

void CatalogWindow::draw_tabs() {
  if (std::exchange(workspace.show_inspector, false)) tab_ = Tab::inspector;
  if (workspace.reveal_source) tab_ = Tab::source;
  ui::tabs(tab_, {{"Inspector", "The form of what is selected (Ctrl+1)"},
                  {"Texts", "Every text, in every language (Ctrl+2)"},
                  {"Source", "The YAML files themselves (Ctrl+3)"},
                  {"World", "Watch the characters live: a map, their days, and why (Ctrl+4)"},
                  {"Relationships", "Who feels what toward whom (Ctrl+5)"},
                  {"Simulate", "Play a scenario with many seeds, and see how it goes (Ctrl+6)"}});
  workspace.source_in_front = tab_ == Tab::source;
  workspace.file_in_front.clear();

  // A window for each, so that each keeps its scroll position.
  ImGui::PushID(static_cast<int>(tab_));
  if (ImGui::BeginChild("tab")) {
    if (tab_ == Tab::inspector) inspector_.draw(workspace);
    if (tab_ == Tab::texts) texts_.draw(workspace);
    if (tab_ == Tab::source) source_.draw(workspace);
    if (tab_ == Tab::world) preview_.draw_world(workspace);
    if (tab_ == Tab::relationships) preview_.draw_relationships(workspace);
    if (tab_ == Tab::simulate) simulation_.draw(workspace);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

float CatalogWindow::problems_height(float most) {
  // It shrinks only between edits, so that a problem that comes and goes moves nothing.
  const float wanted = problems.count() == 0 ? 0 : problems.wanted_height();
  const bool is_at_rest = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() &&
                          !ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if (is_at_rest || wanted > problems_height_) problems_height_ = wanted;
  return std::min(problems_height_, most);
}

void CatalogWindow::draw_scenario_status() {
  const auto& results = workspace.scenarios.results();
  const auto passed = static_cast<std::size_t>(std::ranges::count_if(results, [](const auto& one) {
    return one.second.outcome == ScenarioResult::Outcome::passed;
  }));
  if (problems.failures() > 0) {
    const std::string text = count_of(problems.failures(), "failure") + " in scenarios";
    if (draw_status(ui::Icon::error, ui::palette().error, text)) problems.step(1, workspace);
  } else if (passed > 0) {
    draw_status(ui::Icon::check, ui::palette().success,
                passed == results.size()
                    ? count_of(passed, "scenario") + " passed"
                    : fmt::format("{} passed, {} not run", count_of(passed, "scenario"),
                                  results.size() - passed));
  }
}

void CatalogWindow::draw_status_bar() {
  const ui::FontScope font(ui::Font::small);
  const ui::Palette& colors = ui::palette();
  const std::size_t errors = problems.errors();
  const std::size_t warnings = problems.warnings();
  if (problems.count() == 0) draw_status(ui::Icon::check, colors.success, "No problems");
  if (errors > 0 && draw_status(ui::Icon::error, colors.error, count_of(errors, "error"))) {
    problems.step(1, workspace);
  }
  if (warnings > 0 &&
      draw_status(ui::Icon::warning, colors.warning, count_of(warnings, "warning"))) {
    problems.step(1, workspace);
  }
  draw_scenario_status();

  const double now = ImGui::GetTime();
  if (!workspace.view.busy) last_at_rest_ = now;
  const double patience = last_at_rest_ + seconds_until_checking - now;
  if (workspace.view.busy && patience > 0) ui::draw_again_in(patience);
  ui::text(patience <= 0 ? "Checking…" : " ", colors.muted);

  const std::size_t modified = workspace.view.modified.size();
  const std::string saved =
      modified == 0 ? "All changes saved" : "Unsaved changes in " + count_of(modified, "file");
  ImGui::SameLine(ImGui::GetWindowWidth() - ui::text_width(saved) - em());
  ui::text(saved, modified == 0 ? colors.muted : colors.text);
}

void CatalogWindow::ask_about_recovery() {
  if (!ui::begin_question("recovery", "Restore your unsaved work?")) return;
  ui::wrapped(
      "The editor ended before your last changes to this catalog were saved. It has kept a "
      "copy of them. Restoring writes nothing until you save.");
  const auto answer = ui::end_question({{"Restore", ui::ButtonStyle::primary, ui::Key::enter},
                                        {"Discard them", ui::ButtonStyle::danger}});
  if (answer) document.recover(*answer == 0);
}

void CatalogWindow::ask_about_conflict() {
  const std::string& file = workspace.view.conflicts.front();
  const std::string name = outline::short_file_name(file, workspace.snapshot());
  if (!ui::begin_question("conflict", name + " has changed on disk")) return;
  ui::wrapped(
      "Another program has changed this file, and you have unsaved changes to it here. If "
      "you keep yours, the next save replaces the file on disk.");
  const auto answer = ui::end_question(
      {{.label = "Keep mine", .letter = 'K'}, {.label = "Load the file from disk", .letter = 'L'}});
  if (answer) document.resolve(file, *answer == 0);
}

void CatalogWindow::draw(PaneSizes& sizes) {
  take_wishes();
  workspace.world_panes = sizes.world;
  const ImVec2 whole = ImGui::GetWindowSize();
  const float gap = std::floor(em(0.4F));
  const float bottom = std::floor(whole.y - em(1.8F));
  const float height = bottom - gap;
  const float left = pane_extent(sizes.outline, 9, whole.x * 0.3F);
  const float right =
      pane_extent(sizes.preview, 14, std::max(whole.x * 0.3F, whole.x - left - em(32)));
  const float problem_ems = problems_height(std::max(sizes.problems, 3.0F));
  const float below = problem_ems == 0 ? -gap : pane_extent(problem_ems, 3, height * 0.7F);
  const float middle_x = left + 2 * gap;
  const float preview_x = whole.x - gap - right;
  const float middle = preview_x - gap - middle_x;
  const float problems_y = bottom - below;

  offer_former_name(workspace);
  // The outline comes first, since it moves a selection that a change has left behind.
  draw_pane("outline", {gap, gap}, {left, height}, [&] { outline.draw(workspace); });
  draw_pane("tabs", {middle_x, gap}, {middle, problems_y - 2 * gap}, [&] { draw_tabs(); });
  if (below > 0) {
    draw_pane("problems", {middle_x, problems_y}, {middle, below},
              [&] { problems.draw(workspace); });
    if (const auto y = ui::splitter("below", {middle_x, problems_y - gap}, {middle, gap}))
      sizes.problems = (bottom - *y - gap / 2) / em();
  }
  draw_pane("preview", {preview_x, gap}, {right, height}, [&] { preview_.draw(workspace); });

  if (const auto x = ui::splitter("left", {middle_x - gap, gap}, {gap, height})) {
    sizes.outline = (*x - 1.5F * gap) / em();
  }
  if (const auto x = ui::splitter("right", {preview_x - gap, gap}, {gap, height})) {
    sizes.preview = (whole.x - *x - 1.5F * gap) / em();
  }
  sizes.world = workspace.world_panes;
  if (workspace.asked_play || workspace.asked_simulation) ui::keep_drawing();

  ImGui::SetCursorPos({em(), bottom + em(0.4F)});
  draw_status_bar();
  translation.draw(workspace);

  // While the document is busy, the answer may be on its way already.
  if (workspace.view.busy) return;
  if (workspace.view.recoverable) {
    ask_about_recovery();
  } else if (!workspace.view.conflicts.empty()) {
    ask_about_conflict();
  }
}

void CatalogWindow::settle() {
  if (workspace.view.busy) return;
  std::size_t bytes = 0;
  for (const auto& file : workspace.snapshot().files) bytes += file->source->text().size();
  if (bytes <= small_catalog_bytes) document.wait(longest_settling);
}

}  // namespace mien::editor::app
