#pragma once

#include <cstdint>
#include <string_view>

// A journal is its signature, its version as one byte, and entries. An entry is an Entry and its
// fields, with nothing between them:
//
//   a whole number    7 bits to a byte, the lowest first; the top bit says that more follow
//   a number          the 8 bytes of a double, the lowest first
//   a text, a list    its length, and its bytes or items
//   a character or id its name, which is empty if it is stale or unknown
//   a value           its Value::Kind, and then what that holds
//
// `create` and `reload` have the limits, the start, the seed and the blob, and `take` has a count.
// The time of a `present` is what it adds to that of the one before, modulo 2^64.
// A `check` has a mark, and a sum of all bytes since the last one or the start: see check.hpp.
// Versions 1 and 2 lack the last of the limits. In version 1 that sum has one lane and not four.

namespace mien::detail {

inline constexpr std::string_view journal_signature = "\x89MIENJOURNAL\r\n";
inline constexpr std::uint8_t journal_version = 3;

}  // namespace mien::detail
