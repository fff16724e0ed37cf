#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// A rename that has been asked for.
struct AskedRename {
  Rename rename;
  /// That of its change.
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

/// What gets a former name back no longer lists it.
[[nodiscard]] std::vector<compiler::Edit> unlisting_of(std::string_view name,
                                                       const Snapshot& snapshot,
                                                       const Address& thing);

}  // namespace mien::editor
