#include "editor/panels/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/panels/outline_sections.hpp"
#include "editor/panels/simulation_report.hpp"
#include "editor/playground/scenario_play.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

constexpr std::array<std::string_view, 5> seed_count_labels{"5 seeds", "20 seeds", "50 seeds",
                                                            "200 seeds", "1,000 seeds"};
constexpr std::array<std::uint64_t, seed_count_labels.size()> seed_counts{5, 20, 50, 200, 1000};
constexpr double seconds_between_progress = 0.1;

std::vector<std::string> scenario_files(const Snapshot& snapshot) {
  std::vector<std::string> files;
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) files.push_back(file->source->name());
  }
  return files;
}

void draw_seed_progress(const Simulating& running) {
  const std::string count = fmt::format("{} of {} seeds", running.done(), running.seeds());
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, ui::faded(ui::palette().accent, 0.5F));
  ImGui::ProgressBar(static_cast<float>(running.done()) / static_cast<float>(running.seeds()),
                     {-FLT_MIN, 0}, count.c_str());
  ImGui::PopStyleColor();
  ui::draw_again_in(seconds_between_progress);
}

}  // namespace

void SimulationPanel::start(const Snapshot& snapshot) {
  running_.reset();
  playtest::ScenarioFile read = read_scenario_of(snapshot, file_);
  is_unplayable_ = !read.scenario;
  if (!read.scenario) return;
  if (std::exchange(played_file_, file_) != file_) report_.reset();
  played_revision_ = snapshot.revision;
  running_.emplace(std::move(*read.scenario), seed_counts[size_]);
}

void SimulationPanel::draw_controls(const Workspace& workspace,
                                    const std::vector<std::string>& files) {
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const std::string& file : files) names.push_back(outline::scenario_name(file));
  const std::vector<std::string_view> options(names.begin(), names.end());
  ImGui::SetNextItemWidth(std::min(ui::em(14), ImGui::GetContentRegionAvail().x * 0.3F));
  if (const auto picked = ui::choose("##scenario", outline::scenario_name(file_), options))
    file_ = files[*picked];
  ui::tooltip("The scenario to play");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ui::em(7.5F));
  size_ = ui::choose("##seeds", seed_count_labels[size_], seed_count_labels).value_or(size_);
  ui::tooltip("Each seed is one play, with its own luck");
  ImGui::SameLine();
  if (running_) {
    if (ui::button("Stop", "Report on the seeds that are done")) running_->cancel();
  } else if (ui::button("Start", "Play it on the catalog as it is now", ui::ButtonStyle::primary)) {
    start(workspace.snapshot());
  }
  ImGui::SameLine();
  if (running_) return draw_seed_progress(*running_);
  const bool is_stale = report_ && played_revision_ != workspace.snapshot().revision;
  ui::text(is_unplayable_ ? "It or the catalog has errors."
           : is_stale     ? "Edited since this report"
                          : " ",
           is_unplayable_ ? ui::palette().error : ui::palette().warning);
}

void SimulationPanel::draw(Workspace& workspace) {
  const std::vector<std::string> files = scenario_files(workspace.snapshot());
  if (const auto asked = std::exchange(workspace.asked_simulation, std::nullopt)) {
    file_ = *asked;
    start(workspace.snapshot());
  }
  if (files.empty()) {
    return ui::wrapped(
        "A simulation plays a scenario many times, and this catalog has none yet. Play a few days "
        "in the World tab, and press “Save as scenario” in the preview.",
        ui::palette().muted);
  }
  if (std::ranges::count(files, file_) == 0) file_ = files.front();
  if (auto report = running_ ? running_->take_report() : std::nullopt) {
    report_ = std::move(report);
    running_.reset();
  }
  draw_controls(workspace, files);
  if (!report_) {
    return ui::wrapped(
        "Does anybody starve? Is every band and script reached? Start plays the scenario once for "
        "each seed, and shows how values go, where the time is spent, and what fails.",
        ui::palette().muted);
  }
  if (ImGui::BeginChild("report")) draw_simulation_report(*report_, played_file_, workspace);
  ImGui::EndChild();
}

}  // namespace mien::editor
