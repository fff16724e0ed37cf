#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "editor/document/difference.hpp"
#include "editor/document/snapshot.hpp"

namespace mien::editor {

/// Tells without reading a file that it has not changed.
struct Stamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type time;
  friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// One file of a document. It is kept as bytes, so that no encoding can suffer.
struct OpenFile {
  Contents mine;
  /// What was last seen on disk.
  Contents disk;
  /// The state of the disk that a save may replace. It falls behind `disk` in a conflict.
  Contents base;
  /// Of `disk`. Empty while the file is too fresh for its time to be trusted.
  std::optional<Stamp> stamp;
  /// Of `mine`. Null until it is needed.
  std::shared_ptr<const ParsedFile> parsed;

  [[nodiscard]] bool modified() const { return mine != disk; }
  [[nodiscard]] bool in_conflict() const { return base != disk && modified(); }
  void set(Contents contents);
};

/// By Source::name(), which is the compiler's order. A removed file stays, with no contents.
using OpenFiles = std::map<std::string, OpenFile>;

/// New contents for some files, by name.
using Rewrites = std::map<std::string, Contents>;

/// Where a catalog is, and what its files are called.
class CatalogLocation {
 public:
  explicit CatalogLocation(std::filesystem::path path);

  /// The catalog's file or folder.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_folder() const { return is_folder_; }

  /// A file's name from the catalog's folder, which is the same however that was spelled.
  [[nodiscard]] std::string short_name(const std::string& name) const;
  [[nodiscard]] std::string full_name(const std::string& short_name) const;
  /// Whether a new file of this name would be part of the catalog, or one of its scenarios.
  [[nodiscard]] bool may_hold(const std::string& name) const;

 private:
  std::filesystem::path path_;
  bool is_folder_;
  std::filesystem::path folder_;
};

[[nodiscard]] std::shared_ptr<const ParsedFile> parse_file(const std::string& name,
                                                           std::string_view bytes);

/// Those that exist. Only what has changed is parsed.
[[nodiscard]] ParsedFiles parse_files(OpenFiles& files);

}  // namespace mien::editor
