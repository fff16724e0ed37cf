#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "editor/document/files.hpp"

namespace mien::editor {

/// The steps of undo and redo. Every change of the files must go through it.
class History {
 public:
  /// Rewrites the files as one step, or as more of the last step if that has the same gesture.
  /// False, and no step, if that changes nothing.
  bool commit(OpenFiles& files, Rewrites rewrites, std::string label, std::uint64_t gesture = 0);
  /// False if there is no such step.
  bool undo(OpenFiles& files);
  bool redo(OpenFiles& files);
  /// The next change is a step of its own, whatever its gesture.
  void end_gesture() { gesture_ = 0; }

  /// Empty if there is no such step.
  [[nodiscard]] std::string undo_label() const;
  [[nodiscard]] std::string redo_label() const;

 private:
  struct Entry {
    std::string label;
    std::map<std::string, Difference> files;
  };

  std::vector<Entry> entries_;
  /// The entries after these wait for redo.
  std::size_t done_ = 0;
  /// The gesture of the last entry, while that entry may still grow.
  std::uint64_t gesture_ = 0;
};

}  // namespace mien::editor
