#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <stdexcept>

#include "editor/document/live_document.hpp"
#include "tests/editor/document/desk.hpp"

namespace mien::editor {
namespace {

/// A live document whose worker can be held just after it has published a view.
struct HeldDocument {
  explicit HeldDocument(const Desk& desk) : live(desk.folder.path(), {{}, [this] { on_wake(); }}) {}
  ~HeldDocument() { held = false; }

  void on_wake() {
    ++wakes;
    eventually([this] { return !held; });
  }

  void hold_after(Change change) {
    held = true;
    live.apply(std::move(change));
    REQUIRE(eventually([this] { return wakes == 1; }));
  }

  std::atomic<bool> held = false;
  std::atomic<int> wakes = 0;
  LiveDocument live;
};

std::string scale_shown(const LiveDocument& live, const Desk& desk) {
  return std::string(live.view().snapshot->find({desk.name("main.yaml"), clock_scale})->text);
}

bool has_recovery_copy(const Desk& desk) {
  const std::filesystem::directory_iterator files(desk.recovery.path());
  return std::any_of(begin(files), end(files),
                     [](const auto& file) { return file.path().extension() == ".recovery"; });
}

TEST_CASE("requests are carried out in order") {
  const Desk desk;
  LiveDocument live(desk.folder.path(), {});
  live.apply(desk.set_scale(1));
  live.apply(desk.set_scale(2));
  live.undo();
  live.save();
  live.redo();
  live.build(desk.name("built.mien"));
  live.apply(desk.set("axes.yaml", fear_baseline, "much"));
  REQUIRE(live.wait(patience));
  CHECK(desk.folder.read("main.yaml") == main_with_scale(1));
  CHECK(scale_shown(live, desk) == "2");
  const std::vector<Notice> notices = live.take_notices();
  REQUIRE(notices.size() == 2);
  CHECK(notices[0].text == "Saved main.yaml.");
  CHECK(notices[1].text.starts_with("Built"));
}

TEST_CASE("of the waiting changes of a gesture only the last is carried out") {
  const Desk desk;
  HeldDocument document(desk);
  document.hold_after(desk.set_scale(1));
  const std::uint64_t revision = document.live.view().snapshot->revision;
  const std::uint64_t gesture = document.live.new_gesture();
  for (int scale = 2; scale <= 20; ++scale) document.live.apply(desk.set_scale(scale, gesture));
  document.live.apply(desk.set("axes.yaml", fear_baseline, "20"));
  CHECK(document.live.view().busy);
  CHECK_FALSE(document.live.wait({}));

  document.held = false;
  REQUIRE(document.live.wait(patience));
  CHECK(scale_shown(document.live, desk) == "20");
  CHECK(document.live.view().snapshot->revision == revision + 2);
  REQUIRE(eventually([&] { return document.wakes >= 2; }));
  CHECK(document.wakes == 2);
}

TEST_CASE("typing that outruns the worker still gets snapshots") {
  const Desk desk;
  LiveDocument live(desk.folder.path(), {});
  const std::string slow_to_parse = "# " + std::string(4'000'000, 'x') + '\n';
  const std::uint64_t first = live.view().snapshot->revision;
  int scale = 100;
  CHECK(eventually([&] {
    Change change = desk.replace("main.yaml", slow_to_parse + main_with_scale(++scale));
    change.gesture = 1;
    live.apply(std::move(change));
    return live.view().snapshot->revision > first;
  }));
}

TEST_CASE("an old snapshot is freed by the worker and not by its last reader") {
  const Desk desk;
  HeldDocument document(desk);
  DocumentView view = document.live.view();
  const std::weak_ptr<const Snapshot> old = view.snapshot;
  document.hold_after(desk.set_scale(1));
  view = document.live.view();
  CHECK_FALSE(old.expired());
  document.held = false;
  CHECK(eventually([&] { return old.expired(); }));
}

TEST_CASE("an outside change shows without being asked for") {
  const Desk desk;
  HeldDocument document(desk);
  std::filesystem::rename(desk.folder.write("next", main_with_scale(61)), desk.name("main.yaml"));
  REQUIRE(eventually([&] { return document.wakes > 0; }));
  CHECK(scale_shown(document.live, desk) == "61");
}

TEST_CASE("an exception on the worker becomes a notice and the work goes on") {
  const Desk desk;
  bool thrown = false;
  LiveDocument live(desk.folder.path(), {.wake = [&] {
                      if (!std::exchange(thrown, true)) throw std::runtime_error("no window");
                    }});
  for (const int scale : {1, 2}) {
    live.apply(desk.set_scale(scale));
    REQUIRE(live.wait(patience));
  }
  CHECK(scale_shown(live, desk) == "2");
  CHECK(live.take_notices().at(0).text.ends_with("no window"));
}

TEST_CASE("closing carries out what waits and leaves unsaved work unless it is discarded") {
  const bool discard = GENERATE(false, true);
  const Desk desk;
  {
    LiveDocument live(desk.folder.path(), {desk.recovery.path()});
    live.apply(desk.set_scale(1));
    live.save();
    live.apply(desk.set_scale(2));
    if (discard) live.discard();
  }
  CHECK(desk.folder.read("main.yaml") == main_with_scale(1));
  Document document = desk.open();
  document.recover(true);
  CHECK(desk.text(document, "main.yaml") == main_with_scale(discard ? 1 : 2));
}

[[noreturn]] void edit_until_killed(const Desk& desk) noexcept {
  LiveDocument live(desk.folder.path(), {desk.recovery.path()});
  live.apply(desk.set_scale(5));
  std::this_thread::sleep_for(2 * patience);
  ::_exit(1);
}

TEST_CASE("the unsaved work of a killed editor is recovered") {
  const Desk desk;
  const pid_t child = ::fork();
  REQUIRE(child >= 0);
  if (child == 0) edit_until_killed(desk);
  CHECK(eventually([&] { return has_recovery_copy(desk); }));
  CHECK_FALSE(desk.open().view().recoverable);
  ::kill(child, SIGKILL);
  int status = 0;
  ::waitpid(child, &status, 0);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
  REQUIRE(desk.folder.read("main.yaml") == desk_main);

  LiveDocument live(desk.folder.path(), {desk.recovery.path()});
  REQUIRE(live.view().recoverable);
  live.recover(true);
  live.save();
  REQUIRE(live.wait(patience));
  CHECK(desk.folder.read("main.yaml") == main_with_scale(5));
  CHECK(std::filesystem::is_empty(desk.recovery.path()));
}

}  // namespace
}  // namespace mien::editor
