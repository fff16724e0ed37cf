// mien::io on this platform. It writes below the current folder.

#include <array>
#include <cerrno>
#include <filesystem>
#include <iterator>
#include <string>

#include "mien/file_store.hpp"
#include "mien/mapped_file.hpp"
#include "mien/watched_file.hpp"
#include "tests/runtime/portable/check.hpp"

using namespace mien;
namespace fs = std::filesystem;

namespace {

/// The standard library finds it only if Mien has given the system the right name.
const fs::path root = u8"сохранения 村 🐈";
const std::string root_text = "сохранения 村 🐈";

std::string read(const Store& store, std::string_view key) {
  std::string text(TAKE(store.get(store.context, key, {})), '\0');
  CHECK(TAKE(store.get(store.context, key, text)) == text.size());
  return text;
}

void keys_stay_apart(const std::string& folder) {
  FileStore files = TAKE(FileStore::open(folder.c_str()));
  const Store store = files.store();
  const std::array<std::string, 8> keys{"mara",    "Mara", "nul",    "../a",
                                        "a\\b:c.", "",     "マーラ", std::string(900, 'x')};
  for (const std::string& key : keys) {
    CHECK(store.get(store.context, key, {}).status() == Status::not_stored);
    OK(store.set(store.context, key, "old"));
    OK(store.set(store.context, key, key + "\r\n\x1a"));
  }
  for (const std::string& key : keys) {
    CHECK(read(store, key) == key + "\r\n\x1a");
    OK(store.remove(store.context, key));
    OK(store.remove(store.context, key));
    CHECK(store.get(store.context, key, {}).status() == Status::not_stored);
  }
}

void a_replaced_file_is_seen_and_mapped() {
  FileStore files = TAKE(FileStore::open(root_text.c_str()));
  const Store store = files.store();
  const std::string path = root_text + "/mien-blob.json";
  WatchedFile watched = TAKE(WatchedFile::watch(path.c_str()));
  std::array<std::byte, 8> buffer{};
  CHECK(!watched.changed() && watched.read(buffer).status() == Status::file_not_found);
  CHECK(MappedFile::open(path.c_str()).status() == Status::file_not_found);
  for (const std::string_view text : {"", "one", "two"}) {
    OK(store.set(store.context, "blob", text));
    CHECK(watched.changed() && TAKE(watched.read(buffer)) == text.size() && !watched.changed());
    const MappedFile mapped = TAKE(MappedFile::open(path.c_str()));
    CHECK(std::string_view(reinterpret_cast<const char*>(mapped.bytes().data()),
                           mapped.bytes().size()) == text);
  }
  CHECK(fs::file_size(root / "mien-blob.json") == 3);
  CHECK(MappedFile::open(root_text.c_str()).status() == Status::file_failed);
}

void a_failure_is_no_missing_save_and_leaves_nothing_behind() {
  fs::create_directories(root / "blocked/mien-mara.json");
  FileStore files = TAKE(FileStore::open((root_text + "/blocked").c_str()));
  const Store store = files.store();
  CHECK(store.get(store.context, "mara", {}).status() == Status::store_failed);
  CHECK(store.set(store.context, "mara", "text") == Status::store_failed);
  CHECK(files.last_error() == EISDIR || files.last_error() == EACCES);
  CHECK(std::distance(fs::directory_iterator(root / "blocked"), {}) == 1);
}

}  // namespace

int main() {
  fs::remove_all(root / "blocked");
  fs::remove(root / "mien-blob.json");
  // With the longest key, this passes the 260 letters at which Windows's plain paths end.
  keys_stay_apart(root_text + "/./new/" + std::string(100, 'f'));
  fs::remove_all(root / "new");
  a_replaced_file_is_seen_and_mapped();
  a_failure_is_no_missing_save_and_leaves_nothing_behind();
}
