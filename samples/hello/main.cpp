// A day in the life of an innkeeper, played from a compiled catalog: hello village.mien

#include <array>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <vector>

#include <mien/mapped_file.hpp>
#include <mien/mien.hpp>

using namespace std::chrono_literals;

namespace {

constexpr auto dawn = 6h;

void check(mien::Status status, std::string_view doing) {
  if (status == mien::Status::ok) return;
  std::cerr << "hello: " << doing << ": " << mien::message(status) << '\n';
  std::exit(EXIT_FAILURE);
}

template <class T>
T take(mien::Result<T> result, std::string_view doing) {
  check(result.status(), doing);
  return std::move(*result);
}

void print_crossings(mien::World& world) {
  const mien::Catalog& catalog = world.catalog();
  for (const mien::Event& event : drain_events(world)) {
    if (event.type != mien::EventType::crossing) continue;
    const auto minutes = (dawn + event.time) / 1min;
    const mien::Crossing& crossing = event.crossing;
    std::cout << std::setfill('0') << std::setw(2) << minutes / 60 << ':' << std::setw(2)
              << minutes % 60 << "  " << catalog.axis(crossing.axis).name << ": "
              << catalog.band(crossing.from).name << " -> " << catalog.band(crossing.to).name
              << " (" << crossing.reason << ")\n";
  }
}

// A game does this every frame. Time stops short when the event queue fills, so nothing is lost.
void play_until(mien::World& world, mien::Time clock) {
  mien::Progress progress{.remaining = clock - dawn - now(world)};
  do {
    progress = advance(world, progress.remaining);
    print_crossings(world);
  } while (progress.status == mien::Status::events_full);
  check(progress.status, "advancing time");
}

void print_prompts(const mien::World& world, mien::Character who) {
  std::array<char, 1024> buffer;
  for (std::uint32_t index = 0; index < world.catalog().language_count(); ++index) {
    const auto prompt = describe(world, who, buffer, {.language = world.catalog().language(index)});
    check(prompt.status, "describing");
    std::cout << "       " << prompt.language << "  " << prompt.text << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const char* path = argc > 1 ? argv[1] : "village.mien";
  const auto file = take(mien::MappedFile::open(path), path);
  const auto catalog = take(mien::Catalog::open(file.bytes()), path);

  // The runtime never allocates: this is all the memory that it gets.
  const mien::WorldOptions options{.start = dawn, .layers = &mien::state_layers};
  std::vector<std::byte> memory(take(mien::World::bytes_needed(catalog, options), "sizing"));
  auto world = take(mien::World::create(catalog, options, memory), "creating the world");
  const auto mara = take(spawn(world, "mara", "mara"), "spawning Mara");

  play_until(world, 12h);
  print_prompts(world, mara);
  check(modify(world, mara, "hunger", -40, {.reason = "ate lunch"}), "lunch");
  play_until(world, 18h);
  check(modify(world, mara, "fear", 70, {.reason = "a wolf in the yard"}), "the wolf");
  check(modify(world, mara, "trust", 6, {.toward = "player", .reason = "chased it off"}), "rescue");
  play_until(world, 20h);
  check(modify(world, mara, "hunger", -60, {.reason = "ate supper"}), "supper");
  check(modify(world, mara, "drink", 3, {.reason = "toasted the traveler"}), "the toast");
  play_until(world, 21h + 30min);
  print_prompts(world, mara);
}
