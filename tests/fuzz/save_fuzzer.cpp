#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "mien/compiler.hpp"
#include "mien/mien.hpp"
#include "tests/runtime/inn.hpp"
#include "tests/support/exercise_behavior.hpp"
#include "tests/support/random_behavior.hpp"

namespace {

std::string text_of_world(const mien::World& world) {
  std::string text(export_world(world, {}).size, '\0');
  return std::string(export_world(world, text).text);
}

// A refused save changes nothing, and what an accepted one leaves can be saved and loaded again.
void try_save(const mien::Catalog& catalog, std::string_view character, std::string_view save) {
  const mien::WorldOptions limits{.characters = 3,
                                  .pairs = 6,
                                  .names = 4,
                                  .rates = 1,
                                  .events = 4,
                                  .kept_bytes = 512,
                                  .objects = 2,
                                  .messages = 8};
  std::vector<std::byte> memory(*mien::World::bytes_needed(catalog, limits));
  std::vector<std::byte> other_memory(memory.size());
  mien::World world = *mien::World::create(catalog, limits, memory);
  const mien::Character mara = *spawn(world, "mara", character);
  const std::string before = text_of_world(world);

  if (import_character(world, mara, save) != mien::Status::ok &&
      import_world(world, save) != mien::Status::ok) {
    if (text_of_world(world) != before || next_event(world)) std::abort();
    return;
  }
  const std::string after = text_of_world(world);
  mien::World other = *mien::World::create(catalog, limits, other_memory);
  if (import_world(other, after) != mien::Status::ok || text_of_world(other) != after) std::abort();
  if (mien::detail::behavior_in(catalog) == nullptr) {
    (void)advance(world, std::chrono::hours(24));
  } else if (!mien::test::exercise_behavior(world)) {
    std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto inn = mien::compile_text(mien::test::inn).blob;
  static const auto busy = mien::compile_text(mien::test::RandomBehavior(3).yaml()).blob;
  static const mien::Catalog with_axes = *mien::Catalog::open(inn);
  static const mien::Catalog with_behavior = *mien::Catalog::open(busy);
  const std::string_view save(reinterpret_cast<const char*>(data), size);
  try_save(with_axes, "mara", save);
  try_save(with_behavior, "c", save);
  return 0;
}
