#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/catalog/word_content.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// What one character has said.
struct LineHistory {
  /// For each line with a cooldown: when that ends.
  std::span<Time> timers;
  /// For each line: how many the character had said once it last said this one, or 0 for never.
  std::span<std::uint32_t> orders;
  /// The greatest of those.
  std::uint32_t& count;
};

/// Needs a catalog that has lines.
[[nodiscard]] LineHistory history_of(const World& world, std::uint32_t character);
void forget_lines(World& world, std::uint32_t character);

/// Needs room for an event, and a listener whose id is no longer than the world's names. Returns
/// the line's number, or `nothing`.
std::uint32_t say_line(World& world, std::uint32_t character, std::uint32_t remark,
                       std::string_view toward, std::uint32_t language);

extern const Layer lines_layer;

[[nodiscard]] bool valid_words(const blob::Catalog& catalog);

}  // namespace mien::detail
