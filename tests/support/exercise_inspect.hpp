#pragma once

#include <algorithm>
#include <array>

#include "mien/inspect.hpp"

// Neither of these allocates.

namespace mien::test {

/// False if the list takes another size than it asked for.
inline bool exercise_why_not(const World& world, Character who) {
  std::array<Unmet, 8> unmet;
  std::array<char, 512> buffer{};
  const UnmetList needed = why_not(world, who, {}, {}, "someone");
  const UnmetList listed = why_not(world, who, unmet, buffer, "someone");
  return listed.count == needed.count && listed.size == needed.size;
}

/// Reads the first few of each list. False if one goes on past its count.
inline bool exercise_lists(const Catalog& catalog) {
  bool sound = true;
  for (int number = 0; number <= static_cast<int>(Declared::goal); ++number) {
    const auto kind = static_cast<Declared>(number);
    const std::uint32_t count = declared_count(catalog, kind);
    sound = sound && declared_info(catalog, kind, count).name.empty();
    for (std::uint32_t index = 0; index < std::min(count, 16U); ++index) {
      const std::uint32_t params = declared_info(catalog, kind, index).param_count;
      sound = sound && param_info(catalog, kind, index, params).name.empty();
      (void)choice_name(catalog, param_info(catalog, kind, index, params / 2).type.first_choice);
      (void)choice_name(catalog, fact_info(catalog, {index}).type.first_choice);
    }
  }
  return sound;
}

}  // namespace mien::test
