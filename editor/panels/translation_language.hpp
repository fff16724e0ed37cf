#pragma once

#include <cstdint>
#include <string>

#include "compiler/core/model.hpp"

namespace mien::editor {

enum class ListedLanguage : std::uint8_t { refused, offered };

/// A dialog's field for a language tag, with the language's name or the fault below it. Returns the
/// tag in standard form, or nothing while it can't be used.
[[nodiscard]] std::string ask_for_language(std::string& typed,
                                           const compiler::catalog::Model& model,
                                           ListedLanguage listed);

/// Such as "German (de)".
[[nodiscard]] std::string language_title(const std::string& tag);

}  // namespace mien::editor
