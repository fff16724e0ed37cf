#pragma once

#include <vector>

#include "compiler/core/tables.hpp"

namespace mien::compiler::catalog {

struct NumberingTables {
  std::vector<blob::Numbering> numberings;
  std::vector<blob::PluralRelation> relations;
  std::vector<blob::Slice> ranges;
};

/// ICU's number format and plural rules for each listed language.
[[nodiscard]] NumberingTables emit_numberings(const Languages& languages, Tables& tables);

}  // namespace mien::compiler::catalog
