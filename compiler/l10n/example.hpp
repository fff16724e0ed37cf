#pragma once

#include <cstddef>
#include <string>

#include "compiler/l10n/items.hpp"

namespace mien::compiler::l10n {

/// A whole sentence that uses the item, as a model would read it in the listed language at this
/// position. Its character has no gender, and the default subject unless the item is a subject.
/// Empty if a phrase has no usable text.
[[nodiscard]] std::string example_sentence(const catalog::Model& model, const Item& item,
                                           std::size_t language);

/// The compiler's estimate for a text, rounded up.
[[nodiscard]] std::size_t estimate_tokens(std::string_view text);

}  // namespace mien::compiler::l10n
