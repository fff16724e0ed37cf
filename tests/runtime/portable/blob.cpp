// What depends on a platform's byte order, alignment and standard library. Usage: mien_blob BLOB

#include <cmath>

#include "mien/mapped_file.hpp"
#include "tests/runtime/portable/check.hpp"
#include "tests/runtime/portable/village.hpp"

using namespace mien;
using namespace mien::portable;

namespace {

void damage_is_refused(std::span<const std::byte> blob) {
  Dice dice;
  for (int round = 0; round < 200; ++round) {
    // Of the exact size, so that a sanitizer sees a read past the end.
    const std::vector<std::byte> cut(blob.data(), blob.data() + dice.below(blob.size()));
    CHECK(!Catalog::open(cut));
    std::vector<std::byte> flipped(blob.begin(), blob.end());
    const std::uint32_t at = dice.below(blob.size());
    flipped[at] ^= std::byte{1} << dice.below(8);
    CHECK(!Catalog::open(flipped));
  }
}

void saves_keep_every_bit(const Catalog& catalog) {
  Village village(catalog, 1, 1);
  World& world = village.world;
  const Character who = TAKE(spawn(world, "mara", "mara"));
  std::array<char, 4096> buffer{};
  Dice& dice = village.ledger.dice;
  for (int round = 0; round < 1100; ++round) {
    // From 100 down to the subnormals, and to 0.
    const double hunger = std::ldexp(dice.below(1'000'000'000) / 1e7, round % 2 == 0 ? 0 : -round);
    OK(set(world, who, "hunger", hunger));
    const Written save = export_character(world, who, buffer);
    OK(set(world, who, "hunger", 1));
    OK(import_character(world, who, save.text));
    CHECK(TAKE(value_of(world, who, "hunger")) == hunger);
    take_events(village);
  }
  CHECK(set(world, who, "hunger", std::nan("")) == Status::not_finite);
  CHECK(set(world, who, "trust", 1, {.toward = "\xff"}) == Status::bad_text);
  const std::string_view save = export_character(world, who, buffer).text;
  for (std::size_t size = 0; size < save.size(); ++size) {
    CHECK(import_character(world, who, save.substr(0, size)) == Status::damaged);
  }
}

}  // namespace

int main(int argc, char** argv) {
  CHECK(argc == 2);
  const MappedFile blob = TAKE(MappedFile::open(argv[1]));
  damage_is_refused(blob.bytes());
  saves_keep_every_bit(TAKE(Catalog::open(blob.bytes())));
}
