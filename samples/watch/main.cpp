// Hot reload and autosave: watch village.mien [SAVE_FOLDER]

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <vector>

#include <mien/file_store.hpp>
#include <mien/owned_world.hpp>

using namespace std::chrono_literals;

namespace {

volatile std::sig_atomic_t interrupted = 0;

void report(mien::Status status, std::string_view what) {
  if (status != mien::Status::ok) std::cout << what << ": " << message(status) << '\n';
}

void check(mien::Status status, std::string_view doing) {
  if (status == mien::Status::ok) return;
  std::cerr << "watch: " << doing << ": " << message(status) << '\n';
  std::exit(EXIT_FAILURE);
}

template <class T>
T take(mien::Result<T> result, std::string_view doing) {
  check(result.status(), doing);
  return std::move(*result);
}

void print_prompts(const mien::World& world, mien::Character who) {
  for (std::uint32_t index = 0; index < world.catalog().language_count(); ++index) {
    char buffer[1024];
    const auto prompt = describe(world, who, buffer, {.language = world.catalog().language(index)});
    check(prompt.status, "describing");
    std::cout << "    " << prompt.language << "  " << prompt.text << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const char* path = argc > 1 ? argv[1] : "village.mien";
  const char* save_folder = argc > 2 ? argv[2] : nullptr;
  auto village = take(mien::OwnedWorld::open(path), path);
  mien::World& world = village.world();
  const auto mara = take(spawn(world, "mara", "mara"), "spawning Mara");
  const auto hear = [&](const mien::Event& event) {
    if (event.type == mien::EventType::restored) std::cout << "restored\n";
    if (event.type != mien::EventType::crossing) return;
    std::cout << "Mara is now " << world.catalog().band(event.crossing.to).name << ".\n";
  };

  std::vector<std::byte> autosave_memory(mien::Autosave::bytes_needed(world, {}));
  auto autosave = take(mien::Autosave::create(world, {}, autosave_memory), "autosave");
  auto files = take(mien::FileStore::open(save_folder != nullptr ? save_folder : "."), "saves");
  if (save_folder != nullptr) check(autosave.install(files.store()), "saves");

  std::signal(SIGINT, [](int) { interrupted = 1; });
  report(autosave.update(world, 0s), "not loaded");
  check(village.pump(6h, hear), "passing time");
  print_prompts(world, mara);
  std::cout << "watching " << path << "; build it again, or press Ctrl+C" << std::endl;
  for (mien::Time real_time{}; interrupted == 0; real_time += 50ms) {
    std::this_thread::sleep_for(50ms);
    report(autosave.update(world, real_time), "not saved");
    if (!village.file_changed()) continue;
    report(village.reload_file(hear), "still on the old catalog");
    check(village.pump(0s, hear), "passing time");
    print_prompts(world, mara);
    std::cout << "watching" << std::endl;
  }
  if (save_folder != nullptr) check(autosave.flush(world), "saving");
}
