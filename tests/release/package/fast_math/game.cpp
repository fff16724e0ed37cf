// Compiled with fast math. Usage: game VILLAGE_BLOB nan inf -inf

#include <cmath>
#include <cstdlib>
#include <vector>

#include "mien/mapped_file.hpp"
#include "mien/mien.hpp"
#include "tests/runtime/portable/check.hpp"

using namespace mien;

int main(int argc, char** argv) {
  CHECK(argc > 2);
  const MappedFile blob = TAKE(MappedFile::open(argv[1]));
  const Catalog catalog = TAKE(Catalog::open(blob.bytes()));
  std::vector<std::byte> memory(TAKE(World::bytes_needed(catalog, {})));
  World world = TAKE(World::create(catalog, {}, memory));
  const Character mara = TAKE(spawn(world, "mara", "mara"));
  OK(modify(world, mara, "hunger", 1));
  const double hunger = TAKE(value_of(world, mara, "hunger"));
  // This puts the game's own copies of both before the linker.
  CHECK(std::isfinite(hunger) && !std::isnan(hunger));

  for (int at = 2; at < argc; ++at) {
    const double number = std::strtod(argv[at], nullptr);
    CHECK(modify(world, mara, "hunger", number) == Status::not_finite);
    CHECK(set(world, mara, "hunger", number) == Status::not_finite);
    CHECK(set_rate(world, mara, "hunger", number) == Status::not_finite);
    CHECK(set_position(world, "mara", Point{number, 0, 0}) == Status::not_finite);
  }
  CHECK(TAKE(value_of(world, mara, "hunger")) == hunger);
}
