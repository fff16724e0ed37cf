#include "editor/forms/machine_graph.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "editor/forms/declarations.hpp"

namespace mien::editor::forms {
namespace {

using compiler::yaml::Node;

constexpr int arrow_segments = 48;

std::optional<std::size_t> state_named(const MachineGraph& graph, std::string_view name) {
  const auto end = graph.states.end() - 1;
  const auto found = std::find(graph.states.begin(), end, name);
  if (found == end) return std::nullopt;
  return static_cast<std::size_t>(found - graph.states.begin());
}

std::string trigger_of(const Node& exit) {
  const std::string event(text_under(&exit, "event"));
  const std::string when(text_under(&exit, "when"));
  if (event.empty()) return when.empty() ? "always" : when;
  return "on " + event + (when.empty() ? "" : " if " + when);
}

void add_arrows(MachineGraph& graph, std::size_t from, const Node* state) {
  const Node* exits = child_of(state, "exits");
  for (std::size_t exit = 0; exits != nullptr && exit < exits->items.size(); ++exit) {
    const std::string label = trigger_of(*exits->items[exit]);
    for (const std::string_view name : names_in(child_of(exits->items[exit], "to"))) {
      const std::optional<std::size_t> to = state_named(graph, name);
      if (!to) continue;
      const auto same =
          std::find_if(graph.arrows.begin(), graph.arrows.end(),
                       [&](const auto& one) { return one.from == from && one.to == *to; });
      if (same == graph.arrows.end()) {
        graph.arrows.push_back({from, *to, label, exit});
      } else {
        same->label += "; " + label;
      }
    }
  }
}

/// Depth first from the start, and "any state" last.
std::vector<std::size_t> ring_order(const MachineGraph& graph) {
  std::vector<std::size_t> waiting;
  for (std::size_t state = graph.states.size(); state-- > 0;) waiting.push_back(state);
  if (graph.start) waiting.push_back(*graph.start);
  std::vector<std::size_t> order;
  std::vector<bool> seen(graph.states.size());
  while (!waiting.empty()) {
    const std::size_t state = waiting.back();
    waiting.pop_back();
    if (seen[state]) continue;
    seen[state] = true;
    order.push_back(state);
    for (std::size_t at = graph.arrows.size(); at-- > 0;) {
      if (graph.arrows[at].from == state) waiting.push_back(graph.arrows[at].to);
    }
  }
  return order;
}

/// The ring starts at the top left, and is stretched until it touches each side of the page.
std::vector<PageBox> state_boxes(const MachineGraph& graph, PagePoint page,
                                 std::span<const PagePoint> sizes, float gap) {
  const std::vector<std::size_t> order = ring_order(graph);
  const float turn = 2 * std::numbers::pi_v<float> / static_cast<float>(order.size());
  std::vector<PageBox> boxes(order.size());
  PagePoint low{1, 1};
  PagePoint high{-1, -1};
  for (std::size_t place = 0; place < order.size(); ++place) {
    const float angle = turn * (static_cast<float>(place) - 0.5F);
    const PagePoint at{std::sin(angle), -std::cos(angle)};
    boxes[order[place]] = {at, {sizes[order[place]].x / 2, sizes[order[place]].y / 2}};
    low = {std::min(low.x, at.x), std::min(low.y, at.y)};
    high = {std::max(high.x, at.x), std::max(high.y, at.y)};
  }
  const auto spread = [](float at, float min, float max, float length, float margin) {
    const float share = max - min < 0.01F ? 0.5F : (at - min) / (max - min);
    return std::round(margin + share * (length - 2 * margin));
  };
  for (PageBox& box : boxes) {
    box.center = {spread(box.center.x, low.x, high.x, page.x, box.reach.x + 5 * gap),
                  spread(box.center.y, low.y, high.y, page.y, box.reach.y + 4 * gap)};
  }
  return boxes;
}

/// A Bézier curve by way of two points, less what lies within either box.
std::vector<PagePoint> line_between(PageBox from, PagePoint first, PagePoint second, PageBox to,
                                    float gap) {
  for (PageBox* box : {&from, &to}) box->reach = {box->reach.x + gap / 4, box->reach.y + gap / 4};
  const auto at = [&](float t) {
    const float u = 1 - t;
    const auto blend = [&](float a, float b, float c, float d) {
      return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
    };
    return PagePoint{blend(from.center.x, first.x, second.x, to.center.x),
                     blend(from.center.y, first.y, second.y, to.center.y)};
  };
  const auto rim = [&](const PageBox& box, float inside) {
    float outside = 0.5F;
    for (int halving = 0; halving < 12; ++halving) {
      const float middle = (inside + outside) / 2;
      (box.holds(at(middle)) ? inside : outside) = middle;
    }
    return outside;
  };
  const float begin = rim(from, 0);
  const float end = rim(to, 1);
  std::vector<PagePoint> line;
  for (int step = 0; step <= arrow_segments; ++step) {
    line.push_back(at(std::lerp(begin, end, static_cast<float>(step) / arrow_segments)));
  }
  return line;
}

std::vector<PagePoint> arrow_line(const MachineGraph& graph, const MachineGraph::Arrow& arrow,
                                  std::span<const PageBox> boxes, PagePoint page, float gap) {
  const PagePoint a = boxes[arrow.from].center;
  const PagePoint b = boxes[arrow.to].center;
  if (arrow.from == arrow.to) {
    const float y = a.y + (a.y < page.y / 2 ? -8 : 8) * gap;
    return line_between(boxes[arrow.from], {a.x - 9 * gap, y}, {a.x + 9 * gap, y}, boxes[arrow.to],
                        gap);
  }
  const bool has_return = std::any_of(graph.arrows.begin(), graph.arrows.end(), [&](auto& other) {
    return other.from == arrow.to && other.to == arrow.from;
  });
  const float length = std::max(std::hypot(b.x - a.x, b.y - a.y), 1.0F);
  const float bow = has_return ? 3.5F * gap / length : 0;
  const auto along = [&](float t) {
    return PagePoint{std::lerp(a.x, b.x, t) + (b.y - a.y) * bow,
                     std::lerp(a.y, b.y, t) - (b.x - a.x) * bow};
  };
  return line_between(boxes[arrow.from], along(0.3F), along(0.7F), boxes[arrow.to], gap);
}

PageBox label_box(const GraphLayout& layout, std::size_t arrow, PagePoint size, PagePoint page) {
  const std::vector<PagePoint>& line = layout.arrows[arrow].line;
  const PagePoint reach{size.x / 2, size.y / 2};
  PageBox best;
  float least = std::numeric_limits<float>::max();
  for (const int step : {24, 21, 27, 18, 30, 15, 33, 12, 36, 9}) {
    const PagePoint at = line[static_cast<std::size_t>(step)];
    const PageBox box{{std::max(std::min(at.x, page.x - reach.x), reach.x), at.y}, reach};
    float covered = 0;
    for (const PageBox& state : layout.states) covered += box.overlap(state);
    for (std::size_t other = 0; other < layout.arrows.size(); ++other) {
      if (other == arrow) continue;
      const GraphLayout::Arrow& placed = layout.arrows[other];
      covered += box.overlap(placed.label);
      if (box.holds(placed.line.back())) covered += size.y * size.y;
      if (std::any_of(placed.line.begin(), placed.line.end(),
                      [&](PagePoint point) { return box.holds(point); })) {
        covered += size.y;
      }
    }
    if (covered >= least) continue;
    least = covered;
    best = box;
  }
  return best;
}

}  // namespace

MachineGraph graph_of(const Node* machine) {
  MachineGraph graph;
  const std::span<const compiler::yaml::Entry> states = entries_of(child_of(machine, "states"));
  for (const compiler::yaml::Entry& entry : states) graph.states.emplace_back(entry.key->text);
  graph.states.emplace_back();
  const std::string_view start = text_under(machine, "start");
  graph.start = state_named(graph, start.empty() ? graph.states.front() : start);
  for (std::size_t at = 0; at < states.size(); ++at) add_arrows(graph, at, states[at].value);
  add_arrows(graph, graph.any_state(), machine);
  return graph;
}

Address state_address(const Address& machine, const MachineGraph& graph, std::size_t state) {
  return state == graph.any_state() ? machine : machine / "states" / graph.states[state];
}

bool PageBox::holds(PagePoint point) const {
  return std::abs(point.x - center.x) <= reach.x && std::abs(point.y - center.y) <= reach.y;
}

float PageBox::overlap(const PageBox& other) const {
  const auto shared = [](float a, float a_reach, float b, float b_reach) {
    return std::max(std::min(a + a_reach, b + b_reach) - std::max(a - a_reach, b - b_reach), 0.0F);
  };
  return shared(center.x, reach.x, other.center.x, other.reach.x) *
         shared(center.y, reach.y, other.center.y, other.reach.y);
}

GraphLayout layout_of(const MachineGraph& graph, PagePoint page,
                      std::span<const PagePoint> state_sizes,
                      std::span<const PagePoint> label_sizes, float gap) {
  GraphLayout layout{state_boxes(graph, page, state_sizes, gap)};
  for (const MachineGraph::Arrow& arrow : graph.arrows) {
    layout.arrows.push_back({arrow_line(graph, arrow, layout.states, page, gap)});
  }
  // The search for a place takes time with the square of their number.
  constexpr std::size_t most_searched = 64;
  if (layout.arrows.size() > most_searched) {
    for (std::size_t at = 0; at < layout.arrows.size(); ++at) {
      GraphLayout::Arrow& arrow = layout.arrows[at];
      arrow.label = {arrow.line[arrow_segments / 2],
                     {label_sizes[at].x / 2, label_sizes[at].y / 2}};
    }
    return layout;
  }
  // The second round knows where the later labels went.
  for (int round = 0; round < 2; ++round) {
    for (std::size_t at = 0; at < layout.arrows.size(); ++at) {
      layout.arrows[at].label = label_box(layout, at, label_sizes[at], page);
    }
  }
  return layout;
}

}  // namespace mien::editor::forms
