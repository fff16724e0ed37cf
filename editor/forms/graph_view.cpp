#include "editor/forms/graph_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/ui/imgui_versions.hpp"

namespace mien::editor::forms {
namespace {

std::string_view state_title(const MachineGraph& graph, std::size_t state) {
  return state == graph.any_state() ? std::string_view("any state") : graph.states[state];
}

struct GraphPen {
  ImDrawList& list;
  ImVec2 corner;

  [[nodiscard]] ImVec2 at(PagePoint point) const {
    return {corner.x + point.x, corner.y + point.y};
  }
  [[nodiscard]] ImRect rect(const PageBox& box) const {
    return {at({std::round(box.center.x - box.reach.x), std::round(box.center.y - box.reach.y)}),
            at({std::round(box.center.x + box.reach.x), std::round(box.center.y + box.reach.y)})};
  }

  void arrow(std::span<const PagePoint> line, ImU32 color) const {
    const float head = ui::em(0.6F);
    const PagePoint tip = line.back();
    const auto far = [&](PagePoint point) { return std::hypot(tip.x - point.x, tip.y - point.y); };
    PagePoint last = line.front();
    for (const PagePoint point : line) {
      if (far(point) < head) continue;
      list.PathLineTo(at(point));
      last = point;
    }
    const float scale = head / std::max(far(last), 1.0F);
    const PagePoint back{(last.x - tip.x) * scale, (last.y - tip.y) * scale};
    list.PathLineTo(at({tip.x + back.x * 0.9F, tip.y + back.y * 0.9F}));
    ui::imgui::stroke_path(list, color, false, ui::em(0.1F));
    list.AddTriangleFilled(
        at(tip), at({tip.x + back.x + back.y * 0.45F, tip.y + back.y - back.x * 0.45F}),
        at({tip.x + back.x - back.y * 0.45F, tip.y + back.y + back.x * 0.45F}), color);
  }

  void plate(const PageBox& box, std::string_view text, ImU32 fill, ImU32 edge, ImU32 ink,
             float padding) const {
    const ImRect place = rect(box);
    const float rounding = std::min(box.reach.y, ui::em(0.6F));
    list.AddRectFilled(place.Min, place.Max, ui::palette().sunken, rounding);
    list.AddRectFilled(place.Min, place.Max, fill, rounding);
    ui::imgui::outline(list, place.Min, place.Max, edge, rounding, std::max(ui::em(0.08F), 1.0F));
    const float room = place.GetWidth() - 2 * padding + 2;
    const float width = std::min(ui::text_width(text), room);
    ui::draw_text(list,
                  {std::round(place.GetCenter().x - width / 2),
                   std::round(place.GetCenter().y - ImGui::GetFontSize() / 2)},
                  ink, text, room);
  }

  /// A dot with an arrow into the state, from the side that faces the page's edge.
  void start_mark(const PageBox& box, bool from_left) const {
    const float side = from_left ? -1 : 1;
    const PagePoint tip{box.center.x + side * (box.reach.x + 1), box.center.y};
    const PagePoint dot{tip.x + side * ui::em(1.4F), tip.y};
    arrow(std::array{dot, tip}, ui::palette().text);
    list.AddCircleFilled(at(dot), ui::em(0.26F), ui::palette().text);
  }
};

void draw_arrows(const GraphPen& pen, const MachineGraph& graph, const GraphLayout& layout,
                 std::size_t selected, std::optional<std::size_t> hovered) {
  const ui::Palette& colors = ui::palette();
  for (const bool own : {false, true}) {
    for (std::size_t at = 0; at < graph.arrows.size(); ++at) {
      if ((graph.arrows[at].from == selected) != own) continue;
      pen.arrow(layout.arrows[at].line, own ? colors.accent : ui::faded(colors.muted, 0.7F));
    }
  }
  const ui::FontScope font(ui::Font::small);
  for (const bool own : {false, true}) {
    for (std::size_t at = 0; at < graph.arrows.size(); ++at) {
      if ((graph.arrows[at].from == selected) != own) continue;
      const bool is_lit = at == hovered;
      pen.plate(layout.arrows[at].label, graph.arrows[at].label, is_lit ? colors.raised : 0,
                own ? ui::faded(colors.accent, 0.5F) : colors.border,
                own || is_lit ? colors.text : colors.muted, ui::em(0.4F));
    }
  }
}

template <class Items, class Box>
std::optional<std::size_t> last_holding(const Items& items, PagePoint point, const Box& box_of) {
  for (std::size_t at = items.size(); at-- > 0;) {
    if (box_of(items[at]).holds(point)) return at;
  }
  return std::nullopt;
}

}  // namespace

void GraphView::lay_out(const Form& form, const MachineGraph& graph, PagePoint page) {
  const std::tuple wanted(form.snapshot().revision, page.x, ui::em());
  if (std::exchange(laid_out_for_, wanted) == wanted) return;
  std::vector<PagePoint> states;
  for (std::size_t at = 0; at < graph.states.size(); ++at) {
    const float width = std::clamp(ui::text_width(state_title(graph, at)), ui::em(3), ui::em(8));
    states.push_back({width + ui::em(1.6F), ui::em(2.1F)});
  }
  const ui::FontScope font(ui::Font::small);
  std::vector<PagePoint> labels;
  for (const MachineGraph::Arrow& arrow : graph.arrows) {
    labels.push_back({std::min(ui::text_width(arrow.label), page.x * 0.26F) + ui::em(0.8F),
                      ImGui::GetFontSize() + ui::em(0.3F)});
  }
  layout_ = layout_of(graph, page, states, labels, ui::em(0.45F));
}

std::optional<GraphView::Gesture> GraphView::draw(Form& form, const Address& machine,
                                                  const MachineGraph& graph, std::size_t selected) {
  const ui::Palette& colors = ui::palette();
  const auto count = static_cast<float>(graph.states.size());
  const PagePoint page{form.width(), std::round(ui::em(std::min(count * 3.6F + 3, 17 + count)))};
  lay_out(form, graph, page);
  const GraphPen pen{*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos()};
  ImGui::InvisibleButton("##graph", {page.x, page.y});

  const PagePoint pointer{ImGui::GetMousePos().x - pen.corner.x,
                          ImGui::GetMousePos().y - pen.corner.y};
  std::optional<std::size_t> state;
  std::optional<std::size_t> arrow;
  if (ImGui::IsItemHovered()) {
    state = last_holding(layout_.states, pointer, [](const PageBox& box) { return box; });
    if (!state) arrow = last_holding(layout_.arrows, pointer, [](auto& one) { return one.label; });
  }
  if (state || arrow) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemActive()) {
    ui::tooltip(arrow ? std::string_view(graph.arrows[*arrow].label)
                      : "Click a state to edit it. Drag from one to another to add an exit.");
  }

  std::optional<Gesture> gesture;
  if (ImGui::IsItemActivated()) {
    pressed_ = state;
    if (state) gesture = {*state};
    if (arrow) gesture = {graph.arrows[*arrow].from, graph.arrows[*arrow].exit};
  }
  if (pressed_ >= graph.states.size() || ui::pressed(ui::Key::escape)) pressed_.reset();
  if (pressed_ && !ImGui::IsItemActive()) {
    if (state && state != pressed_ && state != graph.any_state()) gesture = {*pressed_, {}, state};
    pressed_.reset();
  }

  const ImRect frame = pen.rect({{page.x / 2, page.y / 2}, {page.x / 2, page.y / 2}});
  pen.list.AddRectFilled(frame.Min, frame.Max, colors.sunken, ui::em(0.35F));
  draw_arrows(pen, graph, layout_, selected, arrow);
  if (pressed_ && state != pressed_) {
    pen.arrow(std::array{layout_.states[*pressed_].center, pointer}, colors.text);
  }
  for (std::size_t at = 0; at < graph.states.size(); ++at) {
    const bool is_any = at == graph.any_state();
    const Address address = state_address(machine, graph, at);
    const ImU32 problem = form.outline(is_any ? address / "exits" : address);
    const ImU32 plain = is_any ? 0 : colors.raised;
    const ImU32 rim = at == state ? colors.text : ui::faded(colors.muted, is_any ? 0.35F : 0.7F);
    const ImU32 edge = at == selected ? colors.accent : rim;
    pen.plate(layout_.states[at], state_title(graph, at),
              at == selected ? ui::faded(colors.accent, 0.25F) : plain,
              problem != 0 ? problem : edge, is_any ? colors.muted : colors.text, ui::em(0.8F));
    if (at == graph.start)
      pen.start_mark(layout_.states[at], layout_.states[at].center.x <= page.x / 2);
  }
  return gesture;
}

}  // namespace mien::editor::forms
