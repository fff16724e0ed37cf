#include <fmt/format.h>

#include <algorithm>

#include "editor/panels/world_sections.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

/// True when it is clicked.
bool draw_happening(const Happening& happening, const Playground& playground) {
  const ui::Palette& colors = ui::palette();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
  ImGui::Dummy(size);
  const bool clicked = ImGui::IsItemClicked();
  const std::string time = day_and_time(playground.clock_at(happening.time), false);
  ui::tooltip(fmt::format("{}\n{}. Click to go there.", happening.text,
                          day_and_time(playground.clock_at(happening.time), true)));

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float text_x = ui::text_width("00:00") + ui::em(0.5F);
  const ImU32 usual = happening.who == playground.shown().id ? colors.text : colors.muted;
  ui::draw_text(list, at, colors.muted, std::string_view(time).substr(time.rfind(' ') + 1));
  ui::draw_text(list, {at.x + text_x, at.y},
                ui::faded(happening.is_notice ? colors.warning : usual,
                          happening.time <= playground.time() ? 1 : 0.4F),
                happening.text, size.x - text_x);
  return clicked;
}

}  // namespace

void draw_happenings(Playground& playground) {
  const ui::FontScope font(ui::Font::small);
  // Notices come first, so that none is overlooked.
  std::vector<const Happening*> rows;
  for (const bool notices : {true, false}) {
    for (const Happening& happening : playground.activity().happenings()) {
      if (happening.is_notice == notices) rows.push_back(&happening);
    }
  }
  if (rows.empty()) {
    return ui::wrapped("No notice, failure, transition or cue yet.", ui::palette().muted);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::em(0.15F)});
  std::optional<Happening> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const Happening& happening = *rows[static_cast<std::size_t>(row)];
      if (draw_happening(happening, playground)) clicked = happening;
    }
  }
  ImGui::PopStyleVar();
  if (!clicked) return;
  playground.scrub(clicked->time);
  playground.show(clicked->who);
}

}  // namespace mien::editor::preview
