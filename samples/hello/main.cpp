// A day in the life of an innkeeper, played from a compiled catalog: hello village.mien

#include <vector>

#include <mien/mapped_file.hpp>

#include "samples/hello/hello.hpp"

using namespace std::chrono_literals;

void play(mien::World& world, mien::Character who, mien::Time length) {
  const mien::Catalog& catalog = world.catalog();
  const mien::Progress progress = advance(world, length);
  for (const mien::Event& event : drain_events(world)) {
    if (event.type == mien::EventType::restored) std::cout << "restored\n";
    if (event.type != mien::EventType::crossing) continue;
    std::cout << "minute " << event.time / 1min << ": " << catalog.axis(event.crossing.axis).name
              << " -> " << catalog.band(event.crossing.to).name << " (" << event.crossing.reason
              << ")\n";
  }
  // Time stops short when the event queue fills, so that no event is lost.
  if (progress.status == mien::Status::events_full) return play(world, who, progress.remaining);
  check(progress.status, "advancing time");

  for (std::uint32_t index = 0; index < catalog.language_count(); ++index) {
    char buffer[1024];
    const auto prompt = describe(world, who, buffer, {.language = catalog.language(index)});
    check(prompt.status, "describing");
    std::cout << "    " << prompt.language << "  " << prompt.text << '\n';
  }
}

int main(int argc, char** argv) {
  const char* path = argc > 1 ? argv[1] : "village.mien";
  if (argc > 2 && argv[2] == std::string_view("--watch")) return watch(path, argv[3]);
  const auto file = take(mien::MappedFile::open(path), path);
  const auto catalog = take(mien::Catalog::open(file.bytes()), path);
  // The runtime never allocates: this is all the memory that it gets.
  const mien::WorldOptions options;
  std::vector<std::byte> memory(take(mien::World::bytes_needed(catalog, options), "sizing"));
  auto world = take(mien::World::create(catalog, options, memory), "creating the world");
  const auto mara = take(spawn(world, "mara", "mara"), "spawning Mara");

  play(world, mara, 12h);
  check(modify(world, mara, "fear", 70, {.reason = "a wolf in the yard"}), "the wolf");
  check(modify(world, mara, "trust", 6, {.toward = "player", .reason = "chased it off"}), "rescue");
  check(modify(world, mara, "hunger", -70, {.reason = "ate supper"}), "supper");
  play(world, mara, 3h + 30min);

  char buffer[1024];
  const mien::Written save = export_character(world, mara, buffer);
  check(save.status, "saving");
  std::cout << "saved " << save.text << '\n';
  check(modify(world, mara, "trust", -9, {.toward = "player", .reason = "robbed the till"}),
        "theft");
  check(import_character(world, mara, save.text), "loading");
  play(world, mara, 0s);
}
