#pragma once

#include <filesystem>
#include <string>

#include "editor/playground/playground.hpp"

// The playground's cast and map, kept between runs. It is not work, so a file that is damaged or
// cannot be written is passed over.

namespace mien::editor {

/// The cast, and where each thing was last put by hand.
[[nodiscard]] std::string arrangement_text(const Playground& playground);

/// Starts over with it, but for what the catalog no longer has.
void arrange_from_text(Playground& playground, const std::string& text);

class KeptArrangement {
 public:
  /// Reads the file into the playground. With an empty path, nothing is kept.
  KeptArrangement(std::filesystem::path file, Playground& playground);

  /// Writes the file if the arrangement has changed.
  void keep(const Playground& playground);

 private:
  std::filesystem::path file_;
  std::string kept_;
  std::uint64_t revision_ = 0;
};

}  // namespace mien::editor
