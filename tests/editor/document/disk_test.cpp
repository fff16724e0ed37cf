#include <sys/resource.h>

#include <csignal>

#include "tests/editor/document/desk.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;

/// Lets no file grow beyond a few bytes, much as a full disk does.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &limit_);
    const rlimit tiny{8, limit_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &tiny);
  }
  ~FullDisk() {
    ::setrlimit(RLIMIT_FSIZE, &limit_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit limit_{};
};

void leave_unsaved(const Desk& desk, const Change& change) {
  Document document = desk.open();
  REQUIRE(document.apply(change));
  REQUIRE(document.update_recovery());
}

TEST_CASE("a failed save names file and cause and loses neither version") {
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.set_scale(5));
  const bool saved = [&] {
    const FullDisk full;
    return document.save();
  }();
  CHECK_FALSE(saved);
  check_failure(document, "main.yaml: " + std::generic_category().message(EFBIG));
  CHECK(desk.folder.read("main.yaml") == desk_main);
  CHECK(document.view().modified.size() == 1);
  CHECK(document.save());
  CHECK(desk.folder.read("main.yaml") == main_with_scale(5));
}

TEST_CASE("files that change, come or go outside are reloaded as one step") {
  const Desk desk;
  Document document = desk.open();
  const auto first = document.snapshot();
  desk.folder.write("axes.yaml", desk_axes);
  document.check_disk();
  CHECK(document.view() == DocumentView{.snapshot = first});

  desk.folder.write("main.yaml", main_with_scale(61));
  desk.folder.write("more/new.yaml", "# new");
  fs::remove(desk.name("wolf.scenario.yaml"));
  document.check_disk();
  CHECK(document.view().modified.empty());
  CHECK(desk.text(document, "main.yaml") == main_with_scale(61));
  CHECK(desk.text(document, "more/new.yaml") == "# new");
  CHECK(desk.text(document, "wolf.scenario.yaml") == "(no file)");

  document.undo();
  CHECK(document.view().modified.size() == 3);
  CHECK(document.view().conflicts.empty());
  CHECK(desk.text(document, "wolf.scenario.yaml") == desk_scenario);
  document.redo();
  CHECK(document.view().modified.empty());
}

TEST_CASE("a save never replaces an outside change until that is resolved") {
  const bool removed = GENERATE(false, true);
  const bool keep_mine = GENERATE(false, true);
  const Desk desk;
  const std::string name = desk.name("main.yaml");
  const auto on_disk = [&] { return fs::exists(name) ? test::contents(name) : "(no file)"; };
  const auto long_ago = fs::last_write_time(name) - std::chrono::hours(1);
  fs::last_write_time(name, long_ago);
  Document document = desk.open();
  document.apply(desk.set_scale(5));
  document.apply(desk.set("axes.yaml", fear_baseline, "20"));

  // Neither size nor time gives this change away.
  fs::last_write_time(desk.folder.write("main.yaml", main_with_scale(61)), long_ago);
  if (removed) fs::remove(name);
  const std::string theirs = on_disk();
  CHECK_FALSE(document.save());
  check_failure(document, "main.yaml: it has changed on disk");
  CHECK(on_disk() == theirs);
  CHECK(document.view().conflicts == std::vector{name});
  CHECK(document.view().modified == std::vector{name});

  document.resolve(name, keep_mine);
  CHECK(document.save());
  CHECK(on_disk() == (keep_mine ? main_with_scale(5) : theirs));
  if (!keep_mine) document.undo();
  CHECK(desk.text(document, "main.yaml") == main_with_scale(5));
}

TEST_CASE("a conflict ends when the disk goes back or comes to agree") {
  const int scale = GENERATE(60, 5);
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.set_scale(5));
  desk.folder.write("main.yaml", main_with_scale(61));
  document.check_disk();
  REQUIRE(document.view().conflicts.size() == 1);
  desk.folder.write("main.yaml", main_with_scale(scale));
  document.check_disk();
  CHECK(document.view().conflicts.empty());
  CHECK(desk.text(document, "main.yaml") == main_with_scale(5));
}

TEST_CASE("a file added here and outside at once is a conflict") {
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.replace("new.yaml", "# mine"));
  desk.folder.write("new.yaml", "# theirs");
  CHECK_FALSE(document.save());
  CHECK(desk.folder.read("new.yaml") == "# theirs");
}

TEST_CASE("undo brings back a catalog whose folder has been removed") {
  const Desk desk;
  Document document = desk.open();
  fs::remove_all(desk.folder.path());
  document.check_disk();
  CHECK(document.snapshot()->files.empty());
  CHECK_FALSE(document.build(desk.name("empty.mien")));
  document.undo();
  CHECK(document.save());
  CHECK(desk.folder.read("axes.yaml") == desk_axes);
}

TEST_CASE("a file that cannot be read is told of once and is not replaced") {
  const Desk desk;
  Document document = desk.open();
  document.apply(desk.set_scale(5));
  fs::remove(desk.name("main.yaml"));
  fs::create_symlink("main.yaml", desk.name("main.yaml"));
  document.check_disk();
  check_failure(document, "Could not read");
  document.check_disk();
  CHECK(document.take_notices().empty());
  CHECK_FALSE(document.save());
  CHECK(desk.text(document, "main.yaml") == main_with_scale(5));
}

TEST_CASE("unsaved work is offered however the path is spelled and is restored as one step") {
  const Desk desk;
  leave_unsaved(desk,
                {"Both", {desk.set_scale(5).steps[0], desk.replace("new.yaml", "").steps[0]}});
  CHECK_FALSE(Document(desk.name("main.yaml"), desk.recovery.path()).view().recoverable);
  CHECK(Document(desk.folder.path() / ".", desk.recovery.path()).view().recoverable);

  Document document = desk.open();
  CHECK(document.view().modified.empty());
  document.recover(true);
  CHECK_FALSE(document.view().recoverable);
  CHECK(document.view().conflicts.empty());
  CHECK(desk.text(document, "main.yaml") == main_with_scale(5));
  CHECK(desk.text(document, "new.yaml").empty());
  document.undo();
  CHECK(document.view().modified.empty());
}

TEST_CASE("a recovery copy goes when its work is saved, discarded, undone or declined") {
  const Desk desk;
  const std::vector<std::function<void(Document&)>> endings{&Document::discard,
                                                            [](Document& document) {
                                                              document.undo();
                                                              document.update_recovery();
                                                            },
                                                            &Document::save};
  for (const auto& end : endings) {
    leave_unsaved(desk, desk.set_scale(5));
    Document document = desk.open();
    document.recover(true);
    CHECK_FALSE(fs::is_empty(desk.recovery.path()));
    end(document);
    CHECK(fs::is_empty(desk.recovery.path()));
  }
  leave_unsaved(desk, desk.set_scale(6));
  desk.open().recover(false);
  CHECK(fs::is_empty(desk.recovery.path()));

  leave_unsaved(desk, desk.set_scale(7));
  desk.folder.write("main.yaml", main_with_scale(7));
  CHECK_FALSE(desk.open().view().recoverable);
}

TEST_CASE("work recovered onto a file that has changed since stays a conflict") {
  const Desk desk;
  leave_unsaved(desk, desk.set_scale(5));
  desk.folder.write("main.yaml", main_with_scale(61));
  for (int crash = 0; crash < 2; ++crash) {
    Document document = desk.open();
    document.recover(true);
    CHECK(document.view().conflicts.size() == 1);
    CHECK_FALSE(document.save());
    CHECK(desk.folder.read("main.yaml") == main_with_scale(61));
  }
}

TEST_CASE("two editors of one catalog keep their recovery copies apart") {
  const Desk desk;
  {
    Document first = desk.open();
    first.apply(desk.set_scale(5));
    first.update_recovery();
    Document second = desk.open();
    CHECK_FALSE(second.view().recoverable);
    second.discard();
    second.apply(desk.replace("new.yaml", "# second"));
    second.update_recovery();
  }
  Document third = desk.open();
  CHECK_FALSE(desk.open().view().recoverable);
  while (third.view().recoverable) third.recover(true);
  CHECK(desk.text(third, "main.yaml") == main_with_scale(5));
  CHECK(desk.text(third, "new.yaml") == "# second");
}

TEST_CASE("an unanswered recovery copy outlives new edits, a save and a discard") {
  const Desk desk;
  leave_unsaved(desk, desk.set_scale(5));
  {
    Document document = desk.open();
    document.apply(desk.set("axes.yaml", fear_baseline, "20"));
    document.update_recovery();
    document.save();
    document.discard();
  }
  Document document = desk.open();
  document.apply(desk.set_scale(6));
  document.recover(true);
  check_failure(document, "Undo brings them back");
  CHECK(desk.text(document, "main.yaml") == main_with_scale(5));
  document.undo();
  CHECK(desk.text(document, "main.yaml") == main_with_scale(6));
}

TEST_CASE("a recovery copy cut off anywhere is set aside and told of") {
  const Desk desk;
  leave_unsaved(desk, desk.set_scale(5));
  const fs::path copy = fs::directory_iterator(desk.recovery.path())->path();
  const std::string whole = test::contents(copy);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    desk.recovery.write(copy, whole.substr(0, size));
    Document document = desk.open();
    CHECK_FALSE(document.view().recoverable);
    check_failure(document, ".damaged");
  }
}

TEST_CASE("a recovery folder that cannot be made is told of once") {
  const Desk desk;
  Document document(desk.folder.path(), desk.recovery.write("file", "") / "folder");
  document.apply(desk.set_scale(5));
  CHECK_FALSE(document.update_recovery());
  check_failure(document, "recovery copy");
  CHECK_FALSE(document.update_recovery());
  CHECK(document.take_notices().empty());
  CHECK(document.save());
}

}  // namespace
}  // namespace mien::editor
