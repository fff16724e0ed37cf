// Prints the hash of a week in the village. Usage: mien_week BLOB [FILE_WITH_THE_EXPECTED_HASH]

#include <algorithm>
#include <cinttypes>

#include "mien/mapped_file.hpp"
#include "tests/runtime/portable/check.hpp"
#include "tests/runtime/portable/village.hpp"

using namespace mien;
using namespace mien::portable;
using namespace std::chrono_literals;

namespace {

void live_a_day(Village& village, int day, Time slice) {
  for (int hour = 0; hour < 24; ++hour) {
    stir(village);
    play(village, 1h, slice);
    for (const Character who : village.ledger.villagers) {
      if (hour % 4 == 0) read_all(village.world, who, village.ledger.digest);
      watch(village, who);
    }
  }
  replace_villager(village, static_cast<std::size_t>(day));
  if (day == 2) save_and_load(village);
  if (day == 4) reload_on(village, village.world.catalog());
}

/// With `rewinds`, each day is first lived once for nothing.
Ledger week(const Catalog& catalog, std::uint64_t seed, Time slice, bool rewinds = false) {
  Village village(catalog, 2 * cast.size(), seed);
  settle(village);
  for (int day = 0; day < 7; ++day) {
    if (rewinds) {
      const Ledger ledger = village.ledger;
      std::vector<std::byte> snapshot(snapshot_size(village.world));
      OK(take_snapshot(village.world, snapshot));
      village.ledger.dice.state = 99;
      live_a_day(village, day, slice);
      OK(restore_snapshot(village.world, snapshot));
      village.ledger = ledger;
    }
    live_a_day(village, day, slice);
  }
  return village.ledger;
}

}  // namespace

int main(int argc, char** argv) {
  CHECK(argc == 2 || argc == 3);
  const MappedFile blob = TAKE(MappedFile::open(argv[1]));
  const Catalog catalog = TAKE(Catalog::open(blob.bytes()));
  const Ledger lived = week(catalog, 1, 24h);
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, lived.digest.hash);
  std::puts(hash.data());

  // The hash proves little unless every layer has a part in it.
  CHECK(std::all_of(lived.events.begin(), lived.events.end() - 1, [](auto n) { return n > 0; }));
  CHECK(emote_count(catalog) > 0 && lived.starts > 1000);
  CHECK(week(catalog, 2, 24h).digest.hash != lived.digest.hash);
  CHECK(week(catalog, 1, 47s + 1us).digest.hash == lived.digest.hash);
  CHECK(week(catalog, 1, 24h, true).digest.hash == lived.digest.hash);

  if (argc == 3) {
    const MappedFile file = TAKE(MappedFile::open(argv[2]));
    const std::string_view pinned(reinterpret_cast<const char*>(file.bytes().data()),
                                  file.bytes().size());
    check(
        pinned.starts_with(hash.data()),
        "the hash is not the pinned one; if that is meant, docs/development.md says how to pin it",
        __FILE__, __LINE__);
  }
}
