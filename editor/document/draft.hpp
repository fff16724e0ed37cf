#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "editor/document/change.hpp"
#include "editor/document/files.hpp"

namespace mien::editor {

/// A document's files while the steps of a change are tried on them.
struct Draft {
  const CatalogLocation& location;
  /// The files before the first step, and their revision.
  const ParsedFiles& original;
  std::uint64_t revision = 0;
  /// Gives the snapshot of `original`. Only a rename needs it.
  std::function<std::shared_ptr<const Snapshot>()> original_snapshot;
  ParsedFiles files = original;
};

/// Throws edit::Refusal.
void carry_out(const Step& step, Draft& draft);

/// The files before each change of a gesture, so that a value that is set again is set in the
/// original text. Otherwise passing states would show in the result: an edit keeps the quotes that
/// it finds, so a text that was empty for one keystroke would stay quoted.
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
