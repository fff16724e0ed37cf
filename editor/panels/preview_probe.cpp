#include <fmt/format.h>

#include <array>
#include <sstream>
#include <utility>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor::preview {
namespace {

constexpr std::array<std::string_view, 3> probe_size_labels{
    "10 pairs of replies", "30 pairs of replies", "100 pairs of replies"};
constexpr std::array<std::uint32_t, 3> probe_sizes{10, 30, 100};
constexpr double seconds_between_looks = 0.2;

void begin_probe_row(std::string_view label) {
  ImGui::AlignTextToFramePadding();
  ui::text(label, ui::palette().muted);
  ImGui::SameLine(ui::em(8.5F));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

std::vector<std::string> filled_lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    if (!compiler::catalog::is_blank(line)) lines.push_back(line);
  }
  return lines;
}

void draw_probe_trials(const playtest::ProbeResult& result) {
  const ui::Palette& colors = ui::palette();
  for (std::size_t left = result.trials.size(); left > 0; --left) {
    const playtest::Trial* trial = &result.trials[left - 1];
    const std::string failure = trial->failure();
    ui::text(trial->with_state ? "with" : "without", colors.muted);
    ImGui::SameLine(ui::em(4.5F));
    if (failure.empty())
      ui::text(trial->is_hit ? "yes" : "no", trial->is_hit ? colors.success : colors.muted);
    if (!failure.empty()) ui::text("failed", colors.error);
    ImGui::SameLine(ui::em(7.5F));
    ui::wrapped(failure.empty() ? trial->exchange.say : failure);
  }
}

void draw_probe_progress(const BandProbe::Progress& progress) {
  const playtest::ProbeResult& result = progress.result;
  if (!result.sentence.empty()) {
    const std::string count = fmt::format("{} of {}", result.trials.size(), progress.total);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, ui::faded(ui::palette().accent, 0.5F));
    ImGui::ProgressBar(
        static_cast<float>(result.trials.size()) / static_cast<float>(progress.total),
        {-FLT_MIN, 0}, count.c_str());
    ImGui::PopStyleColor();
    ui::wrapped(result.sentence, ui::palette().muted);
  }
  if (!result.stopped.empty()) ui::wrapped(result.stopped, ui::palette().error);
  if (result.trials.empty()) return;
  for (const bool with_state : {true, false}) {
    begin_probe_row(with_state ? "With the state" : "Without it");
    ui::text(rate_line(mention_rate(result, with_state)));
  }
  if (ImGui::BeginChild("trials", {0, ui::em(9)}, true)) draw_probe_trials(result);
  ImGui::EndChild();
}

}  // namespace

void ProbeSection::draw_settings(ChatSection& chat) {
  begin_probe_row("Server");
  ui::text_field("##url", chat.endpoint().url,
                 {.hint = "Type its address, such as http://localhost:8080"});
  ui::tooltip("The same as in the Chat tab, which has its other settings.");
  begin_probe_row("Questions");
  ui::text_field("##questions", questions_, {.multiline = true});
  ui::tooltip("One on each line; Shift+Enter starts another. They are asked in turn.");
  begin_probe_row("The speaker…");
  ui::text_field("##claim", asked_->claim, {.hint = "is tired"});
  ui::tooltip("The model judges whether each reply shows this. Plain words work best: is tired.");
  begin_probe_row("How many");
  ImGui::SetNextItemWidth(ui::em(13));
  size_ = ui::choose("##size", probe_size_labels[size_], probe_size_labels).value_or(size_);
}

void ProbeSection::draw(const Playground& playground, Workspace& workspace, ChatSection& chat) {
  if (workspace.asked_probe) {
    asked_ = std::exchange(workspace.asked_probe, std::nullopt);
    probe_.reset();
  }
  if (!asked_ ||
      !ui::begin_question("probe", fmt::format("Probe {} = {}", asked_->axis, asked_->band), 40)) {
    return;
  }
  ui::wrapped(fmt::format("Asks {} each question with and without its state, and has the model "
                          "judge each reply blind. The playground does not change.",
                          playground.shown().id),
              ui::palette().muted);
  const BandProbe::Progress progress = probe_ ? probe_->progress() : BandProbe::Progress();
  const bool runs = probe_ && !progress.is_done;
  ImGui::BeginDisabled(runs);
  draw_settings(chat);
  ImGui::EndDisabled();
  const std::string fault = endpoint_fault(chat.endpoint());

  playtest::Probe probe{.questions = filled_lines_of(questions_),
                        .claim = asked_->claim,
                        .count = probe_sizes[size_]};
  ImGui::SameLine();
  ImGui::BeginDisabled(!runs && (!fault.empty() || probe.questions.empty() || probe.claim.empty()));
  const bool clicked = ui::button(runs ? "Stop" : "Start", {}, ui::ButtonStyle::primary);
  ImGui::EndDisabled();
  if (clicked && runs) probe_->cancel();
  if (clicked && !runs) {
    probe_ = std::make_unique<BandProbe>(playground, asked_->axis, asked_->band, std::move(probe),
                                         chat.endpoint(), chat.conversation(playground));
    ui::keep_drawing();
  }
  if (!chat.endpoint().url.empty() && !fault.empty()) ui::wrapped(fault, ui::palette().error);
  if (probe_) draw_probe_progress(progress);
  if (runs) ui::draw_again_in(seconds_between_looks);

  if (!ui::end_question({{"Close", ui::ButtonStyle::normal, ui::Key::escape}})) return;
  asked_.reset();
  probe_.reset();
}

}  // namespace mien::editor::preview
