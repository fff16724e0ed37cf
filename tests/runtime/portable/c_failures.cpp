// The C calls that fill a result from a C++ call that has failed. Usage: mien_c_failures BLOB

#include <vector>

#include "mien/mapped_file.hpp"
#include "mien/mien.h"
#include "tests/runtime/portable/check.hpp"

int main(int argc, char** argv) {
  CHECK(argc == 2);
  const mien::MappedFile blob = TAKE(mien::MappedFile::open(argv[1]));
  std::vector<std::byte> catalog_memory(mien_catalog_bytes_needed());
  const mien_catalog* catalog = nullptr;
  CHECK(mien_catalog_open(blob.bytes().data(), blob.bytes().size(), catalog_memory.data(),
                          catalog_memory.size(), &catalog) == MIEN_OK);
  size_t size = 0;
  CHECK(mien_world_bytes_needed(catalog, nullptr, &size) == MIEN_OK);
  std::vector<std::byte> world_memory(size);
  mien_world* world = nullptr;
  CHECK(mien_world_create(catalog, nullptr, world_memory.data(), size, &world) == MIEN_OK);

  const mien_character nobody{};
  CHECK(mien_band_of(world, nobody, 0, {}, nullptr) == MIEN_STALE_CHARACTER);
  CHECK(mien_activity_of(world, nobody, nullptr) == MIEN_STALE_CHARACTER);
  CHECK(mien_present(world, nobody, 0, nullptr, 0, nullptr) == MIEN_STALE_CHARACTER);
  CHECK(mien_holder_of(world, nobody, 0, nullptr, nullptr) == MIEN_STALE_CHARACTER);

  std::vector<std::byte> file_memory(mien_watched_file_bytes_needed());
  mien_watched_file* file = nullptr;
  CHECK(mien_watched_file_watch(mien_text_of("no such file"), file_memory.data(),
                                file_memory.size(), &file) == MIEN_OK);
  CHECK(mien_watched_file_read(file, nullptr, 0, &size) == MIEN_FILE_NOT_FOUND);
}
