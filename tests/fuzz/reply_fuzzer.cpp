#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "mien/compiler.hpp"
#include "mien/mien.hpp"
#include "tests/verbs/tavern.hpp"

// A refused reply changes no byte, and an accepted one stays within the designer's limits.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto blob = mien::compile_text(mien::test::tavern).blob;
  static const mien::Catalog catalog = *mien::Catalog::open(blob);
  const mien::WorldOptions limits{.characters = 1,
                                  .pairs = 1,
                                  .names = 0,
                                  .rates = 0,
                                  .events = 1,
                                  .reason_length = 7,
                                  .kept_bytes = 0};
  std::vector<std::byte> memory(*mien::World::bytes_needed(catalog, limits));
  mien::World world = *mien::World::create(catalog, limits, memory);
  const mien::Character mara = *spawn(world, "mara", "mara");
  const std::vector<std::byte> before = memory;

  std::vector<char> buffer(size);
  const mien::Reply reply = accept_reply(world, mara, {reinterpret_cast<const char*>(data), size},
                                         buffer, mien::test::with_guests);
  const bool sound = reply.status == mien::Status::ok || reply.status >= mien::Status::malformed;
  if (!sound || (reply.verb != "feel" && memory != before) || reply.verb == "confide" ||
      reply.verb == "juggle" || *value_of(world, mara, "sleepiness") != 0 ||
      std::abs(*value_of(world, mara, "cheer")) > 2 ||
      std::abs(*value_of(world, mara, "trust", "player")) > 0.5) {
    std::abort();
  }
  return 0;
}
