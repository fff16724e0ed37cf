#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "editor/panels/preview_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

/// In the order of Constraint.
constexpr std::array<std::string_view, 3> constraint_labels{"Grammar (llama.cpp)", "JSON Schema",
                                                            "Instructions alone"};
constexpr std::array<std::string_view, 5> reasoning_labels{"The server's default", "Off", "Low",
                                                           "Medium", "High"};
constexpr std::array<std::string_view, 5> reasoning_efforts{"", "none", "low", "medium", "high"};
constexpr double seconds_between_polls = 0.1;

void begin_chat_setting(std::string_view label) {
  ImGui::AlignTextToFramePadding();
  ui::text(label, ui::palette().muted);
  ImGui::SameLine(ui::em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void draw_chat_speech(std::string_view speaker, ImU32 color, std::string_view words) {
  ImGui::BeginGroup();
  {
    const ui::FontScope font(ui::Font::small);
    ui::text(speaker, color);
  }
  ui::wrapped(words);
  ImGui::EndGroup();
}

std::string felt_line(const Felt& felt) {
  std::string line = fmt::format("{}: {:.4g} to {:.4g}", felt.axis, felt.from, felt.to);
  if (felt.from_band == felt.to_band) return line;
  const auto band = [](const std::string& name) { return name.empty() ? "no band" : name.c_str(); };
  return fmt::format("{}, from {} to {}", line, band(felt.from_band), band(felt.to_band));
}

void draw_chat_turn(const ChatTurn& turn, bool waiting) {
  const ui::Palette& colors = ui::palette();
  const playtest::Exchange& exchange = turn.exchange;
  draw_chat_speech(turn.toward, colors.muted, exchange.line);
  ImGui::Dummy({1, ui::em(0.2F)});
  ImGui::BeginGroup();
  if (waiting) ui::text("Waiting for the model\u2026", colors.muted);
  if (!turn.failure.empty()) ui::wrapped("No reply: " + turn.failure, colors.error);
  if (!waiting && turn.failure.empty()) {
    draw_chat_speech(turn.who, colors.accent, exchange.say.empty() ? "\u2026" : exchange.say);
  }
  if (!exchange.action.empty()) ui::wrapped(exchange.action, colors.success);
  if (exchange.status != Status::ok) {
    ui::wrapped(fmt::format("Refused: {}", message(exchange.status)), colors.warning);
  }
  for (const Felt& felt : turn.felt) ui::wrapped(felt_line(felt), colors.muted);
  ImGui::EndGroup();
  constexpr std::size_t longest_hint = 1500;
  if (!exchange.reply.empty() && exchange.reply.size() <= longest_hint) ui::tooltip(exchange.reply);
  ImGui::Dummy({1, ui::em(0.5F)});
}

}  // namespace

void ChatSection::poll(Playground& playground) {
  if (chat_.poll(playground)) frames_to_scroll_ = 2;
  if (chat_.waiting()) ui::draw_again_in(seconds_between_polls);
}

void ChatSection::draw_settings(const Playground& playground) {
  begin_chat_setting("Model");
  ui::text_field("##model", endpoint_.model, {.hint = "If the server has several"});
  begin_chat_setting("Key from");
  ui::text_field("##key", endpoint_.key_variable, {.hint = "An environment variable"});
  ui::tooltip("The name of the environment variable that holds the key, never the key itself.");
  begin_chat_setting("Form");
  const auto current = static_cast<std::size_t>(chat_.constraint);
  chat_.constraint = static_cast<playtest::Constraint>(
      ui::choose("##form", constraint_labels[current], constraint_labels).value_or(current));
  ui::tooltip("How the server keeps the model to the form. Each reply is checked anyway.");
  begin_chat_setting("Reasoning");
  const auto effort = static_cast<std::size_t>(
      std::ranges::find(reasoning_efforts, endpoint_.reasoning_effort) - reasoning_efforts.begin());
  endpoint_.reasoning_effort =
      reasoning_efforts[ui::choose("##reasoning", reasoning_labels[effort], reasoning_labels)
                            .value_or(effort)];
  ui::tooltip("How much the model thinks before it replies. Its reasoning is never spoken.");
  begin_chat_setting("Language");
  choose_language(playground, chat_.language);
}

void ChatSection::draw_server(const Playground& playground) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(-2 * (ImGui::GetFrameHeight() + gap));
  const ui::FieldResult url =
      ui::text_field("##url", endpoint_.url, {.hint = "The address of a model's server"});
  ui::tooltip("An OpenAI-compatible server. Nothing is sent until you send a line.");
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::more, "Model, key, form, reasoning and language")) {
    shows_settings_ = !shows_settings_;
  }
  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::remove, "Forget the conversation")) chat_.clear();
  if (shows_settings_) draw_settings(playground);

  fault_ = endpoint_fault(endpoint_);
  if (!endpoint_.url.empty() && !url.active && !fault_.empty()) {
    ui::wrapped(fault_, ui::palette().error);
  }
}

void ChatSection::draw_turns() {
  const std::vector<ChatTurn>& turns = chat_.turns();
  if (turns.empty()) {
    return ui::wrapped(
        "Talk to the character through a language model, and watch its values move. Enter the "
        "address of an OpenAI-compatible server above, such as http://localhost:8080.",
        ui::palette().muted);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::em(0.1F)});
  for (const ChatTurn& turn : turns) {
    draw_chat_turn(turn, chat_.waiting() && &turn == &turns.back());
  }
  ImGui::PopStyleVar();
  if (turns.back().only_reasoned && endpoint_.reasoning_effort != "none" &&
      ui::button("Switch reasoning off", "Asks the server for none, and brings your line back")) {
    endpoint_.reasoning_effort = "none";
    if (line_.empty()) line_ = turns.back().exchange.line;
    take_focus_ = true;
  }
  if (frames_to_scroll_ == 0) return;
  --frames_to_scroll_;
  ImGui::SetScrollHereY(1);
  ui::keep_drawing();
}

void ChatSection::draw_line(const Playground& playground) {
  ImGui::SetNextItemWidth(-ui::em(5));
  const std::string hint = "Say something to " + playground.shown().id;
  const ui::FieldResult field =
      ui::text_field("##line", line_, {.hint = hint, .take_focus = take_focus_});
  take_focus_ = field.entered;
  ImGui::SameLine();
  if (chat_.waiting()) {
    if (ui::button("Cancel", "Stop waiting for this reply")) chat_.cancel();
    return;
  }
  const bool can_send = fault_.empty() && !line_.empty();
  ImGui::BeginDisabled(!can_send);
  const bool clicked = ui::button("Send", "Enter", ui::ButtonStyle::primary);
  ImGui::EndDisabled();
  if (!can_send || !(clicked || field.entered)) return;
  chat_.send(playground, endpoint_, std::exchange(line_, {}));
  frames_to_scroll_ = 2;
  ui::keep_drawing();
}

void ChatSection::draw(const Playground& playground) {
  draw_server(playground);
  if (ImGui::BeginChild("turns", {0, -ImGui::GetFrameHeightWithSpacing()})) draw_turns();
  ImGui::EndChild();
  draw_line(playground);
}

}  // namespace mien::editor::preview
