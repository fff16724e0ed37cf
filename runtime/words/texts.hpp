#pragma once

#include "runtime/catalog/word_content.hpp"
#include "runtime/world/speech.hpp"

// Facts in texts, and names that decline.

namespace mien::detail {

extern const Speech words_speech;

/// The most bytes that a line's text comes to, of those that are more than one literal.
[[nodiscard]] std::uint64_t longest_rendered_line(const Catalog& catalog,
                                                  const WorldOptions& options);

}  // namespace mien::detail
