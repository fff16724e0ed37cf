#pragma once

#include <vector>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// Every use of a name in the catalog, and in the scenarios that play the declaration's file.
[[nodiscard]] compiler::catalog::References references_in(const Snapshot& snapshot,
                                                          const Address& declaration);

/// The edits, in any of the snapshot's files, that rename a declaration and every reference to it.
/// None if it has that name already. Throws edit::Refusal.
[[nodiscard]] std::vector<compiler::Edit> plan_rename(const Snapshot& snapshot,
                                                      const Rename& rename);

}  // namespace mien::editor
