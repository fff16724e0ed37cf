#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "mien/mien.h"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

/// A catalog and a world, opened through the C API.
struct CGame {
  explicit CGame(std::string_view yaml, const mien_world_options* options = nullptr)
      : blob(blob_of(yaml)) {
    REQUIRE(mien_catalog_open(blob.data(), blob.size(), catalog_memory.data(),
                              catalog_memory.size(), &catalog) == MIEN_OK);
    std::size_t size = 0;
    REQUIRE(mien_world_bytes_needed(catalog, options, &size) == MIEN_OK);
    memory.resize(size);
    REQUIRE(mien_world_create(catalog, options, memory.data(), size, &world) == MIEN_OK);
  }
  CGame(const CGame&) = delete;
  CGame& operator=(const CGame&) = delete;

  std::vector<std::byte> blob;
  std::vector<std::byte> catalog_memory = std::vector<std::byte>(mien_catalog_bytes_needed());
  std::vector<std::byte> memory;
  const mien_catalog* catalog = nullptr;
  mien_world* world = nullptr;
};

}  // namespace mien::test
