// Hot reload and autosave: hello village.mien --watch [SAVE_FOLDER]

#include <csignal>
#include <thread>
#include <vector>

#include <mien/file_store.hpp>
#include <mien/watched_file.hpp>

#include "samples/hello/hello.hpp"

using namespace std::chrono_literals;
using Bytes = std::vector<std::byte>;

static volatile std::sig_atomic_t interrupted = 0;

static mien::Result<mien::Catalog> read_catalog(mien::WatchedFile& file, Bytes& blob) {
  auto size = file.read(blob);
  for (; size && *size != blob.size(); size = file.read(blob)) blob.resize(*size);
  return size ? mien::Catalog::open(blob) : size.status();
}

// The old blob and memory are let go only once the new world stands.
static mien::Status reload(mien::WatchedFile& file, mien::World& world, Bytes& blob,
                           Bytes& memory) {
  Bytes next_blob;
  const auto catalog = read_catalog(file, next_blob);
  if (!catalog) return catalog.status();
  const auto size = bytes_needed_to_reload(world, *catalog);
  if (!size) return size.status();
  Bytes next_memory(*size);
  const auto next = mien::reload(world, *catalog, next_memory);
  if (!next) return next.status();
  world = *next;
  blob.swap(next_blob);
  memory.swap(next_memory);
  return mien::Status::ok;
}

int watch(const char* path, const char* save_folder) {
  auto file = take(mien::WatchedFile::watch(path), path);
  Bytes blob;
  const auto catalog = take(read_catalog(file, blob), path);
  Bytes memory(take(mien::World::bytes_needed(catalog, {}), "sizing"));
  auto world = take(mien::World::create(catalog, {}, memory), "creating the world");
  const auto mara = take(spawn(world, "mara", "mara"), "spawning Mara");

  Bytes autosave_memory(mien::Autosave::bytes_needed(world, {}));
  auto autosave = take(mien::Autosave::create(world, {}, autosave_memory), "autosave");
  auto files = take(mien::FileStore::open(save_folder != nullptr ? save_folder : "."), "saves");
  if (save_folder != nullptr) check(autosave.install(files.store()), "saves");
  const auto report = [](mien::Status status, const char* what) {
    if (status != mien::Status::ok) std::cout << what << ": " << message(status) << '\n';
  };

  std::signal(SIGINT, [](int) { interrupted = 1; });
  report(autosave.update(world, 0s), "not loaded");
  play(world, mara, 6h);
  std::cout << "watching " << path << "; build it again, or press Ctrl+C" << std::endl;
  for (mien::Time real_time{}; interrupted == 0; real_time += 50ms) {
    std::this_thread::sleep_for(50ms);
    report(autosave.update(world, real_time), "not saved");
    if (!file.changed()) continue;
    report(reload(file, world, blob, memory), "still on the old catalog");
    play(world, mara, 0s);
    std::cout << "watching" << std::endl;
  }
  if (save_folder != nullptr) check(autosave.flush(world), "saving");
  return EXIT_SUCCESS;
}
