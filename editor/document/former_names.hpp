#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// A rename that has been asked for.
struct AskedRename {
  Rename rename;
  /// That of its change.
  std::uint64_t gesture = 0;
};

/// The change that lists the old name under `renamed_from`, in the rename's step of undo. None
/// unless the snapshot shows the rename done, and of an axis that is saved.
[[nodiscard]] std::optional<Change> keeping_saved_values(const Snapshot& snapshot,
                                                         const AskedRename& asked);

}  // namespace mien::editor
