#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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

/// A rename that has been asked for.
struct AskedRename {
  Rename rename;
  /// The Change::gesture that asked for it.
  std::uint64_t gesture = 0;
  /// A choice's old name. Any other is the end of the rename's path.
  std::string choice;

  [[nodiscard]] const std::string& old_name() const;
};

/// "axis", "state" and so on. Empty unless what is declared at this path takes `renamed_from`.
[[nodiscard]] std::string_view saved_noun(const edit::Path& path);

/// The change that lists the old name under `renamed_from`, in the rename's step of undo. None
/// unless the snapshot shows the rename done, and of something that saves name.
[[nodiscard]] std::optional<Change> keeping_saved_values(const Snapshot& snapshot,
                                                         const AskedRename& asked);

/// The edits that take this name out of a thing's `renamed_from`, for when it gets the name back.
[[nodiscard]] std::vector<compiler::Edit> unlisting_of(std::string_view name,
                                                       const Snapshot& snapshot,
                                                       const Address& thing);

}  // namespace mien::editor
