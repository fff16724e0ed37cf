#include "editor/panels/watching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/forms/wording.hpp"
#include "editor/panels/outline_sections.hpp"
#include "editor/playground/scenario_play.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::chrono::milliseconds longest_watching_frame{30};
/// A journal that has grown within this many seconds is live, and is read more often.
constexpr double seconds_live = 3;

}  // namespace

Watching::Watching(AskedPlay asked) : asked_(std::move(asked)) {
  if (asked_.scenario.empty()) journal_.emplace(asked_.journal);
}

void Watching::show(PlayMaker make, Moment moment) {
  if (playground_) return playground_->watch(std::move(make), moment);
  playground_ = std::make_unique<Playground>(std::move(make), moment);
  playground_->show(asked_.who);
}

void Watching::follow_scenario(const Workspace& workspace) {
  if (workspace.view.busy || read_from_ == workspace.view.snapshot) return;
  // The simulation's finding is of the catalog as it was.
  if (read_from_) asked_.failure.clear();
  read_from_ = workspace.view.snapshot;
  playtest::ScenarioFile file = read_scenario_of(*read_from_, asked_.scenario);
  is_playable_ = file.scenario.has_value();
  if (!file.scenario) return;
  scenario_ = std::make_shared<const playtest::Scenario>(std::move(*file.scenario));
  show(scenario_plays(scenario_, asked_.seed),
       playground_ ? playground_->watched()->wanted() : asked_.moment);
}

void Watching::follow_journal() {
  const double now = ImGui::GetTime();
  if (journal_ && now >= next_poll_) {
    const JournalFile::News news = journal_->poll();
    if (news == JournalFile::News::begun) show(journal_->plays(), {});
    if (news == JournalFile::News::grown) last_growth_ = now;
    if (last_growth_ && now - *last_growth_ > seconds_live) last_growth_.reset();
    next_poll_ = now + (last_growth_ ? 0.05 : 0.5);
  }
  ui::draw_again_in(next_poll_ - now);
}

void Watching::update(const Workspace& workspace) {
  journal_ ? follow_journal() : follow_scenario(workspace);
  if (!playground_) return;
  const std::uint64_t before = playground_->revision();
  const bool has_more =
      playground_->work(std::chrono::steady_clock::now() + longest_watching_frame);
  if (has_more || playground_->revision() != before) ui::keep_drawing();
}

bool Watching::draw_title() {
  const std::string name =
      journal_ ? asked_.journal.filename().string() : outline::scenario_name(asked_.scenario);
  const std::string title =
      asked_.seed ? fmt::format("Watching {}, seed {}", name, *asked_.seed) : "Watching " + name;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float padding = ImGui::GetStyle().FramePadding.x;
  const float width = std::min(ui::text_width(title) + 2 * padding, ui::em(20));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, {at.x + width + ImGui::GetFrameHeight(), at.y + ImGui::GetFrameHeight()},
                     ui::faded(ui::palette().accent, 0.18F), ImGui::GetStyle().FrameRounding);
  ui::draw_text(list, {at.x + padding, at.y + ImGui::GetStyle().FramePadding.y},
                ui::palette().accent, title, width - padding);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  ui::tooltip("You can move through it and look at everything, but not act in it.");
  ImGui::SameLine(0, 0);
  return ui::icon_button(ui::Icon::close, "Back to your own play");
}

void Watching::draw_step_buttons(Workspace& workspace) {
  const std::size_t played = playground_->watched()->shown()->position();
  const std::vector<playtest::Step>& steps = scenario_->steps;
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::left, "Back by one step of the scenario") && played > 0)
    playground_->go_to({.position = played - 1});
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::right, "On by one step of the scenario") && played < steps.size())
    playground_->go_to({.position = played + 1});
  ImGui::SameLine(0, 0);
  if (ui::button(fmt::format("{} of {} steps played", played, steps.size()),
                 "Show the last of them in the source", ui::ButtonStyle::quiet)) {
    const bool has_one = played > 0 && played <= steps.size();
    workspace.reveal_source = has_one ? steps[played - 1].location : Location{asked_.scenario};
  }
}

void Watching::draw_live_button() {
  ImGui::SameLine();
  if (playground_->watched()->wanted() != Moment()) {
    if (ui::button(last_growth_ ? "Go live" : "Go to the end", "Follow the journal as it grows"))
      playground_->go_to({});
    return;
  }
  ImGui::AlignTextToFramePadding();
  ui::text(last_growth_ ? "Live" : "At its end, and waiting for more",
           last_growth_ ? ui::palette().success : ui::palette().muted);
}

std::string Watching::trouble(const Workspace& workspace) const {
  if (journal_) {
    const std::string fault = journal_->fault();
    return fault.empty() && !playground_ ? "the game has written no world to it yet" : fault;
  }
  if (!is_playable_) return "it can't be played while it or the catalog has errors";
  const ScenarioResult* result = workspace.scenarios.result_of(asked_.scenario);
  if (!playground_) return {};
  if (asked_.seed) return playground_->time() == asked_.moment.time ? asked_.failure : "";
  if (result == nullptr) return {};
  const std::size_t position = playground_->watched()->shown()->position();
  for (const ScenarioFailure& failure : result->failures) {
    if (failure.moment.time == playground_->time() && position <= failure.moment.position &&
        position + 1 >= failure.moment.position) {
      return failure.problem.diagnostic.message;
    }
  }
  return {};
}

bool Watching::draw_bar(Workspace& workspace) {
  const bool closes = draw_title();
  if (playground_) journal_ ? draw_live_button() : draw_step_buttons(workspace);
  if (playground_ && playground_->watched()->is_seeking()) {
    ImGui::SameLine();
    ui::text("Getting there…", ui::palette().muted);
  }
  const std::string fault = forms::as_sentence(trouble(workspace));
  if (fault.empty()) return closes;
  const ui::FontScope font(ui::Font::small);
  const float width = ImGui::GetContentRegionAvail().x;
  const float height = ui::draw_wrapped(*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(),
                                        ui::palette().error, fault, width,
                                        2 * ImGui::GetTextLineHeightWithSpacing());
  ImGui::Dummy({width, height});
  ui::tooltip(fault);
  return closes;
}

}  // namespace mien::editor::preview
