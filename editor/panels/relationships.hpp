#pragma once

#include <cstdint>
#include <string>

#include "editor/document/snapshot.hpp"
#include "editor/playground/matrix.hpp"

namespace mien::editor::preview {

/// The matrix of who feels what toward whom. A click shows that pair in the playground.
class RelationshipsTab {
 public:
  void draw(Playground& playground, const Snapshot& snapshot);

 private:
  std::string axis_;
  Matrix matrix_;
  /// The playground's revision that the matrix shows, or 0.
  std::uint64_t read_at_ = 0;
};

}  // namespace mien::editor::preview
