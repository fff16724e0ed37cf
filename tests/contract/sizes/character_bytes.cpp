// Prints how much memory one more character takes in a world of the given blob.

#include <cstdio>

#include "mien/mapped_file.hpp"
#include "mien/mien.hpp"

int main(int argc, char** argv) {
  const auto file = mien::MappedFile::open(argv[argc - 1]);
  if (!file) return 1;
  const auto catalog = mien::Catalog::open(file->bytes());
  if (!catalog) return 1;
  const auto more = mien::World::bytes_needed(*catalog, {.characters = 2000});
  const auto fewer = mien::World::bytes_needed(*catalog, {.characters = 1000});
  if (!more || !fewer) return 1;
  std::printf("%zu\n", (*more - *fewer + 999) / 1000);
}
