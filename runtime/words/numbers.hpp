#pragma once

#include <cstdint>

#include "runtime/catalog/word_content.hpp"
#include "runtime/json/writer.hpp"

namespace mien::detail {

/// The plural category of a whole number, by a run of Words.plural_relations.
[[nodiscard]] blob::Test category_of(double number, const blob::Words& table,
                                     const blob::Slice& rules);

/// With at most three decimals. From 10^18 on it is written as JSON would.
void write_number(double number, const blob::Numbering& numbering, const Texts& texts, Writer& out);

/// The most bytes that write_number() writes.
[[nodiscard]] std::uint64_t longest_number(const blob::Numbering& numbering);

}  // namespace mien::detail
