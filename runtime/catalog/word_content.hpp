#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/catalog/content.hpp"
#include "words_generated.h"

namespace mien::detail {

/// Null for a blob that has none.
[[nodiscard]] inline const blob::Words* words_in(const blob::Catalog& catalog) {
  return catalog.words() != nullptr ? blob::GetWords(catalog.words()->Data()) : nullptr;
}

[[nodiscard]] inline const blob::Words* words_in(const Catalog& catalog) {
  return words_in(content(catalog));
}

[[nodiscard]] inline std::span<const blob::Line> lines_in(const Catalog& catalog) {
  const blob::Words* table = words_in(catalog);
  return table != nullptr ? all(table->lines()) : std::span<const blob::Line>();
}

/// The forms of the name whose text starts at this place in the blob's text.
[[nodiscard]] inline std::span<const blob::NameForm> forms_of_name(const blob::Words& table,
                                                                   std::uint32_t name) {
  const auto forms = all(table.name_forms());
  const auto first = std::ranges::lower_bound(forms, name, {}, &blob::NameForm::name);
  return {first, std::ranges::find_if(first, forms.end(),
                                      [&](const auto& each) { return each.name() != name; })};
}

/// These give `nothing` for a name that the catalog lacks.
[[nodiscard]] std::uint32_t find_remark(const Catalog& catalog, std::string_view name);
[[nodiscard]] std::uint32_t find_line(const Catalog& catalog, std::string_view name);

}  // namespace mien::detail
