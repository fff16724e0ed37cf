#pragma once

#include <filesystem>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/difference.hpp"
#include "editor/document/file_lock.hpp"

namespace mien::editor {

struct UnsavedFile {
  /// CatalogLocation::short_name().
  std::string name;
  Contents mine;
  /// What the edits started from, which tells whether the disk has changed since.
  Contents base;
  friend bool operator==(const UnsavedFile&, const UnsavedFile&) = default;
};

using UnsavedWork = std::vector<UnsavedFile>;

/// The recovery copies of one catalog. Each editor writes a copy of its own and holds a lock on it,
/// which the system releases however the process ends. So a copy with no lock has been left behind.
class Recovery {
 public:
  /// Claims the copies that have been left behind. With an empty `folder`, none are kept.
  Recovery(std::filesystem::path folder, const std::filesystem::path& catalog);

  /// Replaces this editor's copy; no work removes it. Throws std::filesystem::filesystem_error.
  void keep(const UnsavedWork& work);

  /// The oldest work that has been left behind, or null.
  [[nodiscard]] const UnsavedWork* found() const;
  /// Goes on to the next. Unless it is removed, the copy is found again at the next opening.
  void pass_found(bool remove);
  /// Copies that could not be read, and have been set aside under these names.
  [[nodiscard]] const std::vector<std::filesystem::path>& damaged() const { return damaged_; }

 private:
  /// The sole right to a copy.
  struct Claim {
    /// Throws std::filesystem::filesystem_error, also if another has it.
    explicit Claim(std::filesystem::path path);

    std::filesystem::path copy;
    UnsavedWork work;
    FileLock lock;
  };

  void claim_left_behind(const std::filesystem::path& copy);

  std::filesystem::path folder_;
  /// Starts the names of this catalog's copies.
  std::string prefix_;
  std::optional<Claim> own_;
  std::list<Claim> found_;
  std::vector<std::filesystem::path> damaged_;
};

}  // namespace mien::editor
