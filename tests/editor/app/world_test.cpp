#include <cmath>

#include "editor/panels/world_sections.hpp"
#include "tests/editor/playground/hamlet.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::preview {
namespace {

using namespace std::chrono_literals;

/// Some sections of the playground, with no window.
struct Watched {
  explicit Watched(const std::function<void(Watched&)>& draw)
      : document(folder.write("a.yaml", test::hamlet_catalog), {folder.path() / "recovery", [] {}}),
        workspace{document, checked_view()},
        playground(workspace.snapshot().playable, "joe"),
        user([this, draw] { draw(*this); }, {800, 600}) {}

  DocumentView checked_view() {
    REQUIRE(document.wait(1min));
    return document.view();
  }

  test::ScratchFolder folder;
  LiveDocument document;
  Workspace workspace;
  Playground playground;
  ClockSection clock;
  test::Harness user;
};

}  // namespace

TEST_CASE("a drag on the map is one move, and a click is none") {
  MapSection map;
  ImVec2 middle;
  Watched watched([&](Watched& it) {
    map.draw(it.playground, it.workspace.snapshot());
    middle = test::Harness::item_center();
  });
  watched.user.click(middle);
  CHECK(watched.playground.recording().calls.empty());
  watched.user.drag(middle, {middle.x + 100, middle.y - 100});
  REQUIRE(watched.playground.recording().calls.size() == 1);
  const Point at = figures_of(watched.playground).at(0).at;
  CHECK(at.x > 1);
  CHECK(at.z == -at.x);
}

TEST_CASE("a click on a character's day goes to that time") {
  DaysSection days;
  Watched watched([&](Watched& it) { days.draw(it.playground); });
  REQUIRE(watched.playground.advance(23h) == Status::ok);
  watched.user.click({450, 60});
  CHECK(watched.playground.time() > 11h);
  CHECK(watched.playground.time() < 13h);
}

TEST_CASE("the map and the face ask for frames only while the clock plays") {
  WorldTab world;
  Watched watched([&](Watched& it) {
    it.clock.draw(it.playground);
    draw_face_section(it.playground);
    world.draw(it.playground, it.workspace, it.clock);
  });
  CHECK(std::isinf(watched.user.frames(5)));
  watched.clock.play_as_in_game();
  CHECK(watched.user.frames(10) == 0);
  CHECK(watched.playground.time() > 0s);
  watched.clock.pause();
  CHECK(std::isinf(watched.user.frames(5)));
}

}  // namespace mien::editor::preview
