#pragma once

#include <cstdint>

#include "runtime/world/core.hpp"

// A family is one of the catalog's characters and all its heirs. It is a place in State.lists,
// which holds that character's number, and after it a bit for each of the catalog's characters.

namespace mien::detail {

/// Whether a living character was spawned as a member. Any number is safe as a `family`.
[[nodiscard]] inline bool is_of_family(const World& world, std::uint32_t character,
                                       std::uint32_t family) {
  const Link model = core(world).characters[character].model;
  const auto lists = all(content(world.catalog()).state()->lists());
  const std::uint32_t word = 1 + model.index() / 32;
  if (!model || family >= lists.size() || word >= lists.size() - family) return false;
  return (lists[family + word] >> model.index() % 32 & 1U) != 0;
}

}  // namespace mien::detail
