#pragma once

#include <string>
#include <string_view>

#include "compiler/l10n/items.hpp"

namespace mien::compiler::l10n {

/// What is wrong with the placeholders of a translation that would replace `current`. Empty if
/// they are sound.
[[nodiscard]] std::string placeholder_fault(std::string_view text, Form form, const Cell& source,
                                            const Cell& current);

}  // namespace mien::compiler::l10n
