#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "mien/compiler.hpp"
#include "mien/mien.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/exercise_behavior.hpp"
#include "tests/support/random_behavior.hpp"

namespace {

constexpr mien::WorldOptions limits{.characters = 3,
                                    .pairs = 6,
                                    .names = 4,
                                    .rates = 1,
                                    .events = 4,
                                    .kept_bytes = 512,
                                    .objects = 2,
                                    .messages = 8,
                                    .thoughts = 4};

const mien::Catalog& with_behavior() {
  static const auto blob = mien::compile_text(mien::test::RandomBehavior(3).yaml()).blob;
  static const mien::Catalog catalog = *mien::Catalog::open(blob);
  return catalog;
}

const mien::Catalog& with_thoughts() {
  static const auto blob = mien::compile_text(std::string(mien::test::inn) + R"(
  brooder: {thoughts: [starved], traits: [shy]}
thoughts:
  hurt: {adds: {trust(target): 4, cheer: -3}, lasts: 9h, fades: true, stack: 2, falloff: 0.5}
  glad: {adds: {trust(player): 3}, pulls: {cheer: 4}, renamed_from: [merry]}
  starved: {while: hunger > 30, pulls: {cheer: -5}}
lines:
  greet: {sore: {text: "{subject, form, dative}!", cooldown: 1h, renamed_from: [cross]}, hi: {text: Hi., once: true}}
)")
                               .blob;
  static const mien::Catalog catalog = *mien::Catalog::open(blob);
  return catalog;
}

std::string text_of_world(const mien::World& world) {
  std::string text(export_world(world, {}).size, '\0');
  return std::string(export_world(world, text).text);
}

// A refused save changes nothing, and what an accepted one leaves can be saved and loaded again.
void try_save(const mien::Catalog& catalog, std::string_view character, std::string_view save) {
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
  const mien::Status status = import_world(other, after);
  if (const std::string again = text_of_world(other);
      status != mien::Status::ok || again != after) {
    std::cerr << "saved  " << after << "\nloaded " << again << '\n' << name(status) << '\n';
    std::abort();
  }
  if (mien::detail::behavior_in(catalog) == nullptr) {
    (void)advance(world, std::chrono::hours(24));
  } else if (!mien::test::exercise_behavior(world)) {
    std::abort();
  }
}

/// The save of a world that has been played at random, and may have stopped inside an instant.
std::string played_save(unsigned seed) {
  std::vector<std::byte> memory(*mien::World::bytes_needed(with_behavior(), limits));
  mien::World world = *mien::World::create(with_behavior(), limits, memory);
  const std::array cast{*spawn(world, "mara", "c"), *spawn(world, "tom", "c")};
  (void)place_object(world, "thing 1", "table", {});
  std::minstd_rand dice(seed);
  const auto roll = [&](std::uint32_t sides) { return static_cast<std::uint32_t>(dice() % sides); };
  for (std::uint32_t turns = roll(12); turns > 0; --turns) {
    mien::test::exercise_instant(world, std::chrono::seconds(roll(30)));
    (void)set_fact(world, cast[roll(2)], mien::FactId{roll(2)}, roll(2) == 0);
    (void)set_fact(world, cast[roll(2)], "sees", roll(2) == 0, "tom");
    (void)set_fact(world, cast[roll(2)], "friend", "tom");
    (void)send_event(world, cast[roll(2)], mien::EventId{1 + roll(2)});
    (void)invoke_script(world, cast[roll(2)], mien::ScriptId{roll(9)});
  }
  if (roll(2) == 0) (void)advance(world, mien::Time::zero());
  return text_of_world(world);
}

std::string save_with_thoughts(unsigned seed) {
  std::vector<std::byte> memory(*mien::World::bytes_needed(with_thoughts(), limits));
  mien::World world = *mien::World::create(with_thoughts(), limits, memory);
  const mien::Character mara = *spawn(world, "mara", "brooder");
  std::minstd_rand dice(seed);
  for (auto turns = dice() % 8; turns > 0; --turns) {
    (void)remember(world, mara, dice() % 3 == 0 ? "glad" : "hurt", dice() % 2 == 0 ? "tom" : "ann");
    mien::test::exercise_instant(world, std::chrono::minutes(dice() % 120));
  }
  return text_of_world(world);
}

}  // namespace

// Mutation alone would hardly find a script's place among its steps, with the hash of those.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  if (seed % 64 != 0) return LLVMFuzzerMutate(data, size, room);
  const std::string save = seed % 128 == 0 ? played_save(seed) : save_with_thoughts(seed);
  return save.copy(reinterpret_cast<char*>(data), room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto inn = mien::compile_text(mien::test::inn).blob;
  static const mien::Catalog with_axes = *mien::Catalog::open(inn);
  const std::string_view save(reinterpret_cast<const char*>(data), size);
  try_save(with_axes, "mara", save);
  try_save(with_behavior(), "c", save);
  try_save(with_thoughts(), "brooder", save);
  return 0;
}
