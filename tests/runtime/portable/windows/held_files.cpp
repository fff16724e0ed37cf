// A store whose file is held open, as by a virus scanner. It writes below the current folder.

#include <windows.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <iterator>
#include <string>
#include <thread>

#include "mien/file_store.hpp"
#include "tests/runtime/portable/check.hpp"

using namespace mien;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Windows treats the handles of one program as it does those of two.
HANDLE hold(DWORD sharing) {
  const HANDLE file = ::CreateFileW(L"held\\mien-mara.json", GENERIC_READ, sharing, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
  CHECK(file != INVALID_HANDLE_VALUE);
  return file;
}

std::jthread hold_for_a_moment(DWORD sharing) {
  return std::jthread([file = hold(sharing)] {
    std::this_thread::sleep_for(100ms);
    ::CloseHandle(file);
  });
}

std::string read(const Store& store) {
  std::string text(8, '\0');
  text.resize(TAKE(store.get(store.context, "mara", text)));
  return text;
}

void a_short_hold_is_waited_out(const Store& store, DWORD sharing) {
  OK(store.set(store.context, "mara", "old"));
  std::jthread holder = hold_for_a_moment(sharing);
  OK(store.set(store.context, "mara", "new"));
  holder.join();
  holder = hold_for_a_moment(sharing);
  CHECK(read(store) == "new");
  holder.join();
  holder = hold_for_a_moment(sharing);
  OK(store.remove(store.context, "mara"));
  holder.join();
  CHECK(fs::is_empty("held"));
}

/// Returns whether the file was replaced.
bool a_long_hold_loses_nothing(FileStore& files, DWORD sharing) {
  const Store store = files.store();
  OK(store.set(store.context, "mara", "old"));
  const HANDLE file = hold(sharing);
  const auto start = std::chrono::steady_clock::now();
  const bool replaced = store.set(store.context, "mara", "new") == Status::ok;
  CHECK(std::chrono::steady_clock::now() - start < 10s);
  CHECK(replaced || files.last_error() == EBUSY);

  std::string seen(3, '\0');
  DWORD count = 0;
  CHECK(::ReadFile(file, seen.data(), 3, &count, nullptr) != 0 && seen == "old");
  ::CloseHandle(file);
  CHECK(read(store) == (replaced ? "new" : "old"));
  CHECK(std::distance(fs::directory_iterator("held"), {}) == 1);
  return replaced;
}

}  // namespace

int main() {
  fs::remove_all("held");
  FileStore files = TAKE(FileStore::open("held"));
  for (const DWORD sharing : {DWORD{0}, DWORD{FILE_SHARE_READ}, share_all}) {
    a_short_hold_is_waited_out(files.store(), sharing);
  }
  CHECK(!a_long_hold_loses_nothing(files, FILE_SHARE_READ));
  if (!a_long_hold_loses_nothing(files, share_all)) {
    CHECK(::GetProcAddress(::GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr);
    std::puts("This Wine cannot rename over an open file, so only the waiting was tested.");
  }
}
