#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "mien/compiler.hpp"
#include "mien/mien.hpp"
#include "tests/runtime/inn.hpp"

namespace {

std::string text_of_world(const mien::World& world) {
  std::string text(export_world(world, {}).size, '\0');
  return std::string(export_world(world, text).text);
}

}  // namespace

// A refused save changes nothing, and what an accepted one leaves can be saved and loaded again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto blob = mien::compile_text(mien::test::inn).blob;
  static const mien::Catalog catalog = *mien::Catalog::open(blob);
  const mien::WorldOptions limits{
      .characters = 3, .pairs = 6, .names = 4, .rates = 1, .events = 4, .kept_bytes = 512};
  std::vector<std::byte> memory(*mien::World::bytes_needed(catalog, limits));
  std::vector<std::byte> other_memory(memory.size());
  mien::World world = *mien::World::create(catalog, limits, memory);
  const mien::Character mara = *spawn(world, "mara", "mara");
  const std::string before = text_of_world(world);

  const std::string_view save(reinterpret_cast<const char*>(data), size);
  if (import_character(world, mara, save) != mien::Status::ok &&
      import_world(world, save) != mien::Status::ok) {
    if (text_of_world(world) != before || next_event(world)) std::abort();
    return 0;
  }
  const std::string after = text_of_world(world);
  mien::World other = *mien::World::create(catalog, limits, other_memory);
  if (import_world(other, after) != mien::Status::ok || text_of_world(other) != after) std::abort();
  (void)advance(world, std::chrono::hours(24));
  return 0;
}
