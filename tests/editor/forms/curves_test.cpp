#include <array>
#include <random>
#include <string>

#include "compiler/shape/scalars.hpp"
#include "editor/forms/curve_changes.hpp"
#include "tests/editor/forms/inspected.hpp"

namespace mien::editor::forms {
namespace {

constexpr std::string_view face_catalog = R"(axes:
  joy: {kind: mood, range: [0, 1]}
emotes:
  pain: {attack: 0.2s, sustain: 300ms, decay: 500ms} # Ouch.
profiles:
  human:
    face:
      smile: {from: joy, curve: [[0.0, 0], [0.50, 0.5], [1, 1]]} # Wide.
)";

TEST_CASE("a dragged point lands on short numbers, in the view and between its neighbors") {
  std::mt19937 random(11);
  std::uniform_real_distribution<double> anywhere(-2, 2);
  const CurveView view{{-1, 1}, {0, 1}};
  Curve curve{{-1, 0}, {-0.2, 0.3}, {0.4, 0.3}, {1, 1}};
  for (int round = 0; round < 500; ++round) {
    const std::size_t point = random() % curve.size();
    curve = with_point_at(curve, point, {anywhere(random), anywhere(random)}, view, {0.004, 0.012});
    const CurvePoint landed = curve[point];
    REQUIRE(view_around(curve, view).x == view.x);
    REQUIRE(view_around(curve, view).y == view.y);
    REQUIRE(compiler::format_number(landed.x).size() <= 5);
    REQUIRE(compiler::format_number(landed.y).size() <= 4);
    for (std::size_t at = 1; at < curve.size(); ++at) REQUIRE(curve[at - 1].x < curve[at].x);
  }
}

TEST_CASE("a point is moved or added, and the other numbers keep their spelling") {
  Inspected human(face_catalog, {"profiles", "human"});
  const Address points = human.workspace.selection / "face" / "smile" / "curve";
  const yaml::Node& written = *human.workspace.snapshot().find(points);
  Curve curve = curve_of(&written).value();
  curve[1].y = 0.8;
  human.apply(move_point(points, written, curve, 1));
  const CurveView view{{0, 1}, {0, 1}};
  CHECK_FALSE(add_point(points, curve, {0.501, 0}, view, {0.004, 0.004}));
  human.apply(add_point(points, curve, {0.2501, 0.1003}, view, {0.004, 0.004}).value());
  CHECK(human.has("curve: [[0.0, 0], [0.25, 0.1], [0.50, 0.8], [1, 1]]} # Wide."));
}

TEST_CASE("dragging one end of an envelope keeps the lengths of the other parts") {
  const Curve before = envelope_of(std::array<std::string, 3>{"0.2s", "300ms", "1s500ms"}).value();
  const Curve after = with_end_at(before, 1, 1.4013, 0.004);
  CHECK(length_of(after, 0) == "200ms");
  CHECK(length_of(after, 1) == "1.2s");
  CHECK(length_of(after, 2) == "1.5s");
  CHECK(length_of(with_end_at(before, 1, 0, 0.004), 1) == "0ms");
  CHECK_FALSE(envelope_of(std::array<std::string, 3>{"1s", "soon", "1s"}));
}

TEST_CASE("a drag on an envelope is one step of undo, even while snapshots lag") {
  Inspected pain(face_catalog, {"emotes", "pain"});
  pain.lags = GENERATE(false, true);
  const ImVec2 end = pain.handle_at(310, ImGuiMouseCursor_ResizeEW);
  pain.user.drag(end, {799, end.y});
  CHECK(pain.has("pain: {attack: 0.2s, sustain: 1.2s, decay: 500ms} # Ouch."));
  pain.document.undo();
  CHECK(pain.text() == face_catalog);
}

TEST_CASE("a drag on a curve is one step of undo, and a click alone writes nothing") {
  Inspected human(face_catalog, {"profiles", "human"});
  const ImVec2 middle = human.handle_at(484, ImGuiMouseCursor_Hand);
  human.user.click(middle);
  CHECK(human.text() == face_catalog);
  human.user.drag(middle, {middle.x, 0});
  CHECK(human.has("[[0.0, 0], [0.50, 1], [1, 1]]"));
  human.document.undo();
  human.user.click(middle, 1, ImGuiMouseButton_Right);
  CHECK(human.has("[[0.0, 0], [1, 1]]"));
  human.document.undo();
  CHECK(human.text() == face_catalog);
}

}  // namespace
}  // namespace mien::editor::forms
