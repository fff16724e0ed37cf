#pragma once

#include <array>
#include <string_view>

#include "mien/mien.hpp"

namespace mien::test {

/// Makes every call of the state and prompt layers, on a blob of the `inn` catalog. True if all
/// of them worked.
inline bool use_state_and_prompts(std::span<const std::byte> blob, std::span<std::byte> memory) {
  const auto catalog = Catalog::open(blob, state_layers);
  if (!catalog) return false;
  auto made = World::create(*catalog, {}, memory);
  if (!made) return false;
  World& world = *made;

  const std::array<std::string_view, 1> traits{"grim"};
  const Character who = *spawn(world, "tom", "mara", {.traits = traits, .subject = "Tom"});
  const AxisId trust = *catalog->find_axis("trust");
  std::array<Pair, 1> pairs;
  std::array<char, 256> buffer{};
  return *name(Status::ok) != *message(Status::ok) &&
         modify(world, who, trust, 2, {.toward = "ann", .reason = "tea"}) == Status::ok &&
         set(world, who, "cheer", 9) == Status::ok &&
         set_rate(world, who, "hunger", 50) == Status::ok &&
         advance(world, std::chrono::hours(1)).status == Status::ok && next_event(world) &&
         clear_rate(world, who, "hunger") == Status::ok && value_of(world, who, "hunger") &&
         baseline_of(world, who, trust) &&
         catalog->band(*band_of(world, who, "hunger")).name == "peckish" &&
         at_least_band(world, who, trust, "warm", "ann") == Answer::yes &&
         at_most_band(world, who, trust, "warm", "ann") == Answer::yes &&
         in_band(world, who, trust, "warm", "ann") == Answer::yes &&
         *list_pairs(world, who, pairs) == 1 && next_character(world) == who &&
         *find_character(world, id_of(world, who)) == who &&
         !describe(world, who, buffer, {.language = "de-AT", .toward = "ann"}).text.empty() &&
         forget(world, who, "ann") == Status::ok && remove(world, who) == Status::ok;
}

}  // namespace mien::test
