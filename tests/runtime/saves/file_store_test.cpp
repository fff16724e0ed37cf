#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "mien/file_store.hpp"
#include "mien/watched_file.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_catalog.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

namespace fs = std::filesystem;

constexpr int acquaintances = 200;

struct FileGame : Game {
  FileGame(std::vector<std::byte> compiled, const fs::path& folder)
      : Game(std::move(compiled)),
        files(*FileStore::open(folder.string().c_str())),
        ledger(Autosave::bytes_needed(world, {})),
        autosave(*Autosave::create(world, {}, ledger)),
        tom(add("tom")) {
    if (autosave.install(files.store()) != Status::ok) std::abort();
  }

  /// Gives every relationship the same value, so that a mixture of two saves would show.
  Status save_round(double trust) {
    for (int target = 0; target < acquaintances; ++target) {
      (void)set(world, tom, "trust", trust, {.toward = std::to_string(target)});
    }
    return autosave.flush(world);
  }

  FileStore files;
  std::vector<std::byte> ledger;
  Autosave autosave;
  Character tom;
};

/// The exit status of `work` in a process of its own.
int in_child(const auto& work) {
  const pid_t child = ::fork();
  if (child == 0) ::_exit(work());
  int status = 0;
  REQUIRE(::waitpid(child, &status, 0) == child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

TEST_CASE("a process killed at 200 random moments while saving always leaves a whole save") {
  const ScratchFolder folder;
  const auto blob = blob_of(inn);
  REQUIRE(FileGame(blob, folder.path()).save_round(1) == Status::ok);
  Dice dice(1);
  std::set<double> rounds_seen;
  for (int kill = 0; kill < 200; ++kill) {
    std::array<int, 2> started{};
    REQUIRE(::pipe(started.data()) == 0);
    const pid_t child = ::fork();
    REQUIRE(child >= 0);
    if (child == 0) {
      FileGame game(blob, folder.path());
      for (int round = 0; game.save_round((kill * 7 + round) % 2000 / 1000.0) == Status::ok;
           ++round) {
        if (round == 1) ::close(started[1]);
      }
      ::_exit(1);
    }
    ::close(started[1]);
    char nothing = 0;
    REQUIRE(::read(started[0], &nothing, 1) == 0);
    ::close(started[0]);
    std::this_thread::sleep_for(Time(dice.below(5000)));
    ::kill(child, SIGKILL);
    int status = 0;
    REQUIRE(::waitpid(child, &status, 0) == child);
    REQUIRE(WIFSIGNALED(status));

    FileGame game(blob, folder.path());
    REQUIRE(game.autosave.check("tom") == SaveState::loaded);
    REQUIRE(game.autosave.update(game.world, {}) == Status::ok);
    std::set<double> values;
    for (int target = 0; target < acquaintances; ++target) {
      values.insert(game.value(game.tom, "trust", std::to_string(target)));
    }
    REQUIRE(values.size() == 1);
    rounds_seen.insert(*values.begin());
  }
  CHECK(rounds_seen.size() > 100);
}

TEST_CASE("a full disk and an unwritable folder give a status, and leave the old save") {
  const ScratchFolder folder;
  const auto blob = blob_of(inn);
  REQUIRE(FileGame(blob, folder.path()).save_round(1) == Status::ok);
  const std::string old = folder.read("mien-save.tom.json");
  const auto error_of_saving = [&](const fs::path& place) {
    FileGame game(blob, place);
    (void)game.autosave.update(game.world, {});
    const bool refused =
        game.save_round(2) == Status::store_failed && game.autosave.is_dirty(game.world, game.tom);
    return refused ? game.files.last_error() : 0;
  };

  SECTION("the disk fills up in the middle of a write") {
    CHECK(in_child([&] {
            const rlimit limit{100, 100};
            std::signal(SIGXFSZ, SIG_IGN);
            return ::setrlimit(RLIMIT_FSIZE, &limit) == 0 ? error_of_saving(folder.path()) : 0;
          }) == EFBIG);
  }
  SECTION("the device has no space") {
    const ScratchFolder full;
    fs::create_symlink("/dev/full", full.path() / "mien-key.json");
    auto files = *FileStore::open(full.path().string().c_str());
    const Store store = files.store();
    CHECK(store.set(store.context, "key", "text") == Status::store_failed);
    CHECK(files.last_error() == ENOSPC);
  }
  SECTION("the folder is read-only") {
    constexpr uid_t nobody = 65534;
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    for (const fs::path& place : {folder.path(), folder.path() / "new" / "slot"}) {
      // Root may write anywhere.
      CHECK(in_child([&] {
              return ::geteuid() != 0 || ::setuid(nobody) == 0 ? error_of_saving(place) : 0;
            }) == EACCES);
    }
    fs::permissions(folder.path(), fs::perms::owner_all);
  }
  SECTION("the folder is a file") {
    CHECK(error_of_saving(folder.path() / "mien-save.tom.json") == ENOTDIR);
  }
  CHECK(folder.read("mien-save.tom.json") == old);
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("any key is a safe and distinct file name, also where letter case is ignored") {
  const ScratchFolder folder;
  const fs::path slot = folder.path() / "深い" / "slot";
  auto files = *FileStore::open(slot.string().c_str());
  const Store store = files.store();
  const std::string long_key(5000, 'X');
  const std::vector<std::string> keys{
      "mara",        "Mara", "+mara", "%2bmara",   "..", "../up", "/abs",           "a\\b",
      "con",         "",     "é",     "e\xCC\x81", "a ", "a.",    {'a', '\0', 'b'}, long_key + "1",
      long_key + "2"};
  for (const std::string& key : keys) REQUIRE(store.set(store.context, key, key) == Status::ok);

  std::size_t count = 0;
  for (const auto& entry : fs::directory_iterator(slot)) {
    const std::string name = entry.path().filename().string();
    CHECK(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.+%~") ==
          std::string::npos);
    ++count;
  }
  CHECK(count == keys.size());
  for (const std::string& key : keys) {
    std::string text(*store.get(store.context, key, {}), '?');
    CHECK(store.get(store.context, key, text).status() == Status::ok);
    CHECK(text == key);
    CHECK(store.remove(store.context, key) == Status::ok);
    CHECK(store.remove(store.context, key) == Status::ok);
    CHECK(store.get(store.context, key, text).status() == Status::not_stored);
  }
}

TEST_CASE("a watched file counts as changed until it has been read whole") {
  const ScratchFolder folder;
  auto file = *WatchedFile::watch((folder.path() / "a.mien").string().c_str());
  std::array<std::byte, 3> buffer{};
  CHECK(!file.changed());
  CHECK(file.read(buffer).status() == Status::file_not_found);
  for (const char* text : {"one", "two"}) {
    fs::rename(folder.write("next", text), folder.path() / "a.mien");
    CHECK(*file.read({}) == 3);
    CHECK(file.changed());
    CHECK(*file.read(buffer) == 3);
    CHECK(static_cast<char>(buffer[0]) == text[0]);
    CHECK(!file.changed());
  }
}

}  // namespace mien::test
