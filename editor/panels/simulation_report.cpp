#include "editor/panels/simulation_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"
#include "playtest/simulation/pages.hpp"

namespace mien::editor {
namespace {

namespace simulation = playtest::simulation;

/// A label, and what is said of it.
void draw_report_row(std::string_view label, std::string_view text) {
  ui::text(label, ui::palette().muted);
  ImGui::SameLine(std::max(ui::em(7), ui::text_width(label) + ui::em()));
  ui::wrapped(text);
}

void draw_seed_failure(const simulation::Report& report, const simulation::Failure& failure,
                       const std::string& file, Workspace& workspace) {
  const std::string what = fmt::format("“{}”: {}", failure.check, failure.found);
  const std::string when = preview::day_and_time(report.start + failure.time, false);
  if (ui::selectable(fmt::format("Seed {}  ·  {}  ·  {}{}{}", failure.seed, when, failure.who,
                                 failure.who.empty() ? "" : "  ·  ", failure.check),
                     false)) {
    workspace.asked_play = {.scenario = file,
                            .seed = failure.seed,
                            .moment = {failure.time, failure.step + 1},
                            .who = failure.who,
                            .failure = what};
  }
  ui::tooltip(what + "\nClick to watch this seed at that moment.");
}

void draw_seed_failures(const simulation::Report& report, const std::string& file,
                        Workspace& workspace) {
  constexpr std::size_t most_rows = 5;
  if (report.failures.empty()) return;
  const float row = ImGui::GetFrameHeight();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::BeginChild("failures",
                    {0, row * static_cast<float>(std::min(report.failures.size(), most_rows))});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(report.failures.size()), row);
  while (clipper.Step()) {
    for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
      ImGui::PushID(at);
      draw_seed_failure(report, report.failures[static_cast<std::size_t>(at)], file, workspace);
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  if (report.failure_count > report.failures.size()) {
    ui::text(fmt::format("and {} more", report.failure_count - report.failures.size()),
             ui::palette().muted);
  }
}

void draw_unreached(const simulation::Unreached& unreached) {
  ui::heading("Never reached");
  bool has_any = false;
  for (const auto& [kind, list] : simulation::unreached_lists) {
    if ((unreached.*list).empty()) continue;
    has_any = true;
    draw_report_row(forms::as_sentence(kind), fmt::format("{}", fmt::join(unreached.*list, ", ")));
  }
  if (!has_any)
    ui::text("Every band, script, rule, thought and line was reached.", ui::palette().muted);
}

void draw_script_share(const simulation::ScriptShare& script) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
  ImGui::Dummy(size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool is_idle = script.name.empty();
  const float left = at.x + ui::em(10);
  const float right =
      left + std::max((size.x - ui::em(14)) * static_cast<float>(script.share), 1.0F);
  ui::draw_text(list, at, is_idle ? ui::palette().muted : 0, is_idle ? "no script" : script.name,
                ui::em(9.5F));
  list.AddRectFilled({left, at.y + 2}, {right, at.y + size.y - 2},
                     is_idle ? ui::palette().border : ui::faded(ui::palette().accent, 0.6F));
  ui::draw_text(list, {right + ui::em(0.4F), at.y}, ui::palette().muted,
                simulation::spell_share(script.share));
}

void draw_character_report(const simulation::Report& report,
                           const simulation::CharacterReport& character) {
  const std::string_view name =
      character.name.empty() ? "Plain characters" : std::string_view(character.name);
  ui::heading(character.members > 1 ? fmt::format("{} ({})", name, character.members)
                                    : std::string(name));
  const float gap = ui::em(1);
  const float room = ImGui::GetContentRegionAvail().x - ui::em(0.4F);
  const auto columns = static_cast<std::size_t>(std::max(room / ui::em(17), 1.0F));
  const float width = std::floor((room + gap) / static_cast<float>(columns) - gap);
  for (std::size_t at = 0; at < character.axes.size(); ++at) {
    if (at % columns != 0) ImGui::SameLine(0, gap);
    draw_axis_report(report, character.axes[at], width);
  }
  if (character.scripts.empty()) return;
  preview::section_title("Time in each script", "Of all the time that its members lived");
  for (const simulation::ScriptShare& script : character.scripts) draw_script_share(script);
}

void draw_report_counts(const simulation::Report& report) {
  for (const auto& [title, list] : simulation::counted_lists) {
    if ((report.*list).empty()) continue;
    ui::heading(title);
    for (const simulation::Count& count : report.*list) {
      draw_report_row(fmt::format("{} time{}", count.times, count.times == 1 ? "" : "s"),
                      count.detail.empty()
                          ? count.name
                          : count.name + ": " + forms::quoted_plainly(count.detail));
    }
  }
  if (report.capacities.empty()) return;
  ui::heading("The most that was used");
  for (const simulation::CapacityPeak& capacity : report.capacities)
    draw_report_row(capacity.name, fmt::format("{} of {}", capacity.peak, capacity.limit));
}

}  // namespace

void draw_simulation_report(const simulation::Report& report, const std::string& file,
                            Workspace& workspace) {
  if (report.seeds == 0)
    return ui::text("It was stopped before any seed was done.", ui::palette().muted);
  {
    const ui::FontScope font(ui::Font::strong);
    ui::text(simulation::spell_verdict(report),
             report.failed_seeds > 0 ? ui::palette().error : ui::palette().success);
  }
  ImGui::SameLine();
  ui::text(simulation::spell_extent(report), ui::palette().muted);
  draw_seed_failures(report, file, workspace);
  draw_unreached(report.unreached);
  for (const simulation::CharacterReport& character : report.characters)
    draw_character_report(report, character);
  for (const simulation::RelationshipTable& table : report.relationships)
    draw_relationship_table(table);
  draw_report_counts(report);
}

}  // namespace mien::editor
