// ./dev portable threads runs this under ThreadSanitizer. Usage: mien_threads BLOB

#include <thread>

#include "mien/mapped_file.hpp"
#include "tests/runtime/portable/check.hpp"
#include "tests/runtime/portable/village.hpp"

using namespace mien;
using namespace mien::portable;
using namespace std::chrono_literals;

namespace {

void live(Village& village) {
  settle(village);
  for (int hour = 0; hour < 30; ++hour) {
    stir(village);
    play(village, 1h);
    for (const Character who : village.ledger.villagers) watch(village, who);
  }
  save_and_load(village);
  reload_on(village, village.world.catalog());
}

std::uint64_t reading_of(const Village& village) {
  Digest digest = village.ledger.digest;
  for (const Character who : village.ledger.villagers) read_all(village.world, who, digest);
  return digest.hash;
}

void side_by_side(int count, const auto& work) {
  std::vector<std::thread> threads;
  threads.reserve(static_cast<std::size_t>(count));
  for (int each = 0; each < count; ++each) threads.emplace_back(work);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace

int main(int argc, char** argv) {
  CHECK(argc == 2);
  const MappedFile blob = TAKE(MappedFile::open(argv[1]));
  const Catalog catalog = TAKE(Catalog::open(blob.bytes()));
  Village alone(catalog, cast.size(), 1);
  live(alone);
  const std::uint64_t expected = reading_of(alone);

  side_by_side(2, [&] {
    Village own(catalog, cast.size(), 1);
    live(own);
    CHECK(reading_of(own) == expected);
  });

  // Never read before, so that nothing which a reading might fill in is filled in already.
  Village shared(catalog, cast.size(), 1);
  live(shared);
  const std::vector<std::byte> before = shared.memory;
  side_by_side(4, [&] {
    for (int round = 0; round < 5; ++round) CHECK(reading_of(shared) == expected);
  });
  CHECK(shared.memory == before);
}
