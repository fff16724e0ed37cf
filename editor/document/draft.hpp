#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "editor/document/change.hpp"
#include "editor/document/files.hpp"

namespace mien::editor {

/// A document's files while the steps of a change are tried on them.
struct Draft {
  const Home& home;
  /// The files before the first step, and their revision.
  const ParsedFiles& original;
  std::uint64_t revision = 0;
  /// Gives the snapshot of `original`. Only a rename needs it.
  std::function<std::shared_ptr<const Snapshot>()> original_snapshot;
  ParsedFiles files = original;
};

/// Throws edit::Refusal.
void carry_out(const Step& step, Draft& draft);

}  // namespace mien::editor
