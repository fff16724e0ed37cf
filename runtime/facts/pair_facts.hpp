#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/facts/cell.hpp"

// Facts with `scope: relationship`. Only one that differs from its default takes room.

namespace mien::detail {

/// The newest of a character's. Any world may be asked.
[[nodiscard]] Link first_pair_fact(const World& world, std::uint32_t character);

void each_pair_fact(const World& world, std::uint32_t character, const auto& visit) {
  for (Link link = first_pair_fact(world, character); link;) {
    PairFact& pair = fact_storage(world).pairs[link];
    link = pair.next;
    visit(pair);
  }
}

/// Nothing for one that is at its default.
[[nodiscard]] Link find_pair_fact(const World& world, std::uint32_t character, std::uint32_t fact,
                                  std::string_view toward);

/// Only for reading, since it may be the default, which all share.
[[nodiscard]] FactCell pair_cell(const World& world, std::uint32_t character, std::uint32_t fact,
                                 std::string_view toward);

/// Whether writing this value would take one more of the world's pairs.
[[nodiscard]] bool needs_pair_fact(const World& world, std::uint32_t character, std::uint32_t fact,
                                   std::string_view toward, const Value& value);

/// Takes a value that has been checked and bounded, and has room, as its target has.
void write_pair_fact(World& world, std::uint32_t character, std::uint32_t fact,
                     std::string_view toward, const Value& value);

/// Drops the character's toward `target`, or with no target all of them.
void drop_pair_facts(World& world, std::uint32_t character, Link target = {});

}  // namespace mien::detail
