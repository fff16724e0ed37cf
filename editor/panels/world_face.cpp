#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

void paint_weights(ImDrawList& list, std::span<const FaceWeight> weights, ImVec2 at, float width) {
  const ui::Palette& colors = ui::palette();
  const float line = ImGui::GetTextLineHeight();
  for (const FaceWeight& weight : weights) {
    const auto share = static_cast<float>(std::clamp(weight.value, 0.0, 1.0));
    const std::string number = fmt::format("{:.2f}", weight.value);
    const float number_x = width - ui::text_width(number) - 3;
    list.AddRectFilled(at, {at.x + width, at.y + line}, colors.sunken);
    list.AddRectFilled(at, {at.x + width * share, at.y + line}, ui::band_color(2));
    ui::draw_text(list, {at.x + 3, at.y}, colors.text, weight.name, number_x - 6);
    ui::draw_text(list, {at.x + number_x, at.y}, colors.text, number);
    at.y += line + 2;
  }
}

void draw_portrait(const FaceState& face) {
  const ui::FontScope font(ui::Font::small);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float side = std::min(ui::em(8.5F), width / 2);
  const float bars = (ImGui::GetTextLineHeight() + 2) * static_cast<float>(face.weights.size());
  ImGui::Dummy({width, std::max(side, bars)});
  ui::tooltip(
      "A sketch, moved by the weights whose names have smile, frown, brow, squint, lid, eye and "
      "wide, jaw, or mouth and open. It lives while the clock plays.");
  paint_face(list, {at.x + side / 2, at.y + side / 2}, side / 2, pose_of(face),
             face.appearance.eyelid);
  const float gap = ui::em(0.6F);
  paint_weights(list, face.weights, {at.x + side + gap, at.y}, width - side - gap);
}

void draw_channels(const Playground& playground, const FaceState& face) {
  const playtest::Stage& stage = playground.stage();
  const Catalog& catalog = stage.catalog().runtime();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  section_title("Channels", "Who holds each, and with which priority");
  const ui::FontScope font(ui::Font::small);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::em(0.15F)});
  for (ChannelId channel{0}; channel.index < channel_count(catalog); ++channel.index) {
    const Holder holder = *holder_of(stage.world(), stage.handle(playground.shown().id), channel);
    const bool is_held = holder.kind != Provider::none;
    std::string words = is_held ? holder_words(holder) : "nobody";
    if (channel == look_channel && face.appearance.turning) words += ", asks to turn";
    const std::string priority = is_held ? fmt::format("{:g}", holder.intent.priority) : "";
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float words_x = width * 0.3F;
    const float priority_x = width - ui::text_width(priority);
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    ui::draw_text(list, at, ui::palette().muted, channel_name(catalog, channel), words_x - 4);
    ui::draw_text(list, {at.x + words_x, at.y}, ui::faded(ui::palette().text, is_held ? 1 : 0.35F),
                  words, priority_x - words_x - 4);
    ui::draw_text(list, {at.x + priority_x, at.y}, ui::palette().muted, priority);
  }
  ImGui::PopStyleVar();
}

/// Above what a catalog's `turn` asks for by default, so that the torso follows.
constexpr double look_priority = 60;

/// The buttons wrap into rows. Gives the call of the one that is clicked.
std::optional<playtest::Call> draw_face_buttons(const Playground& playground,
                                                const FaceState& face) {
  const Catalog& catalog = playground.catalog()->runtime();
  const std::string& who = playground.shown().id;
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  std::optional<playtest::Call> asked;
  int count = 0;
  const auto offer = [&](std::string_view label, std::string_view help, ui::ButtonStyle style,
                         playtest::Call call) {
    const float end = ImGui::GetItemRectMax().x + ui::text_width(label) + ui::em(2);
    if (count > 0 && end < right) ImGui::SameLine(0, ui::em(0.3F));
    ImGui::PushID(count++);
    if (ui::button(label, help, style)) asked = std::move(call);
    ImGui::PopID();
  };
  for (EmoteId emote{0}; emote.index < emote_count(catalog); ++emote.index) {
    const std::string name(emote_name(catalog, emote));
    offer(name, "Play this emote, with the clock as in the game", ui::ButtonStyle::normal,
          call::Emote{who, name});
  }
  const std::string& target = playground.target();
  offer("Look at " + target, "As a game would for a partner in dialogue", ui::ButtonStyle::quiet,
        call::Look{who, Value(target), {.priority = look_priority}});
  offer("Look away", "Withdraw that look", ui::ButtonStyle::quiet,
        call::Unlook{who, Value(target)});
  const Point& gaze = face.appearance.gaze.direction;
  offer("Turn", "Turn the body to the gaze, as a game would when the torso asks",
        ui::ButtonStyle::quiet,
        call::Facing{who, std::round(std::atan2(gaze.x, gaze.z) * 180 / std::numbers::pi)});
  return asked;
}

}  // namespace

bool draw_face_section(Playground& playground) {
  const std::optional<FaceState> face = face_state_of(playground.stage(), playground.shown().id);
  if (!face) {
    ui::wrapped(playground.shown().id + " has no profile, and so no face. Give it one in its form.",
                ui::palette().muted);
    return false;
  }
  draw_portrait(*face);
  std::optional<playtest::Call> asked = draw_face_buttons(playground, *face);
  draw_channels(playground, *face);
  return asked && playground.play(std::move(*asked)) == Status::ok;
}

}  // namespace mien::editor::preview
