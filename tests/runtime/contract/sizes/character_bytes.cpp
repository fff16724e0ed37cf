// Prints how much memory one more character takes in a world of the given blob.

#include <cstdio>

#include "mien/mapped_file.hpp"
#include "mien/mien.hpp"

int main(int argc, char** argv) {
  const auto file = mien::MappedFile::open(argv[argc - 1]);
  if (!file) return 1;
  const auto catalog = mien::Catalog::open(file->bytes());
  if (!catalog) return 1;
  // The other limits have values of their own, so that they do not grow.
  mien::WorldOptions options{.characters = 1000,
                             .pairs = 1,
                             .names = 1,
                             .rates = 1,
                             .events = 1,
                             .kept_bytes = 1,
                             .objects = 1,
                             .messages = 1};
  const auto fewer = mien::World::bytes_needed(*catalog, options);
  options.characters = 2000;
  const auto more = mien::World::bytes_needed(*catalog, options);
  if (!more || !fewer) return 1;
  std::printf("%zu\n", (*more - *fewer + 999) / 1000);
}
