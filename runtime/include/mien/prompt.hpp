#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

namespace mien {

struct DescribeOptions {
  /// A tag as a store, an engine or the system gives it. The default is the character's language.
  std::string_view language;
  /// Whose relationships are described. The default is "player".
  std::string_view toward;
};

struct [[nodiscard]] Description {
  Status status = Status::ok;
  /// The sentence, in the caller's buffer and not zero-terminated. Empty when there is nothing to
  /// say, and after a failure.
  std::string_view text;
  /// The bytes that the whole sentence takes, also after `buffer_too_small`.
  std::size_t size = 0;
  /// The catalog's language that was used.
  std::string_view language;
  /// Some of the sentence is in a parent language or the source language, not the one asked for.
  bool fell_back = false;
  /// How many thoughts with `mention: always` did not fit in `max_tokens`.
  std::uint32_t left_out = 0;
};

/// Writes one sentence that tells a language model how the character feels: its most notable
/// bands, within the catalog's budget, and never a value. It writes all of the sentence or nothing.
Description describe(const World& world, Character who, std::span<char> buffer,
                     const DescribeOptions& options = {});

}  // namespace mien
