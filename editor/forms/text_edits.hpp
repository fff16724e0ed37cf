#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "compiler/core/texts.hpp"
#include "editor/document/change.hpp"

namespace mien::editor::forms {

/// No text is no value, which counts as left out.
[[nodiscard]] edit::Value typed_value(std::string text);

/// Writes a scalar as it is typed. A cleared one keeps its key, and with that its place and its
/// comments, until it is `finished`.
[[nodiscard]] edit::Operation typed_edit(const edit::Path& path, std::string text, bool finished);

struct TextRow {
  /// The language, as the text's map spells it.
  std::string key;
  std::string text;
};

/// Writes one row of the localized text at `path`, whose node is null if it is left out. `rows`
/// hold what the designer sees, the source language first. A cleared row is erased once it is
/// `finished`.
[[nodiscard]] edit::Operation translation_edit(const edit::Path& path,
                                               const compiler::yaml::Node* node,
                                               compiler::catalog::TextRole role,
                                               std::span<const TextRow> rows, std::size_t changed,
                                               bool finished);

}  // namespace mien::editor::forms
