#pragma once

#include <cstdint>
#include <vector>

#include "editor/document/change.hpp"
#include "editor/document/files.hpp"

namespace mien::editor {

/// Keeps what a gesture passes through from leaving a mark. An edit keeps the quotes that it finds,
/// so a text that was empty for one keystroke would stay quoted, and only if that keystroke was not
/// skipped for a later one. Instead, a value that is set again is set in the text that came before.
struct GestureTrail {
  struct Stage {
    /// What a change has set.
    std::vector<Address> places;
    ParsedFiles before;
  };

  std::uint64_t gesture = 0;
  /// The document's, after the last stage.
  std::uint64_t revision = 0;
  std::vector<Stage> stages;
};

/// The files to carry a change out on: those of `revision`, less the changes of its gesture that it
/// overwrites whole. Adds the change to the trail, whose revision is then the caller's to set.
[[nodiscard]] ParsedFiles extend(GestureTrail& trail, const Change& change, ParsedFiles files,
                                 std::uint64_t revision);

}  // namespace mien::editor
