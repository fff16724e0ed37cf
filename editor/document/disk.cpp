#include "editor/document/disk.hpp"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <system_error>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;

/// The coarsest file systems keep times to this, so a second write within it may leave no trace.
constexpr std::chrono::seconds file_time_grain{2};

void add_new_names(const CatalogLocation& location, OpenFiles& files) {
  if (!location.is_folder() || !fs::is_directory(location.path())) return;
  for (const auto list : {compiler::catalog_files, compiler::scenario_files}) {
    for (const fs::path& path : list(location.path())) files.try_emplace(path.generic_string());
  }
}

void look_at_file(const std::string& name, OpenFile& file, Rewrites& changed) {
  if (!fs::exists(name)) {
    file.stamp.reset();
    if (file.disk) changed.emplace(name, std::nullopt);
    return;
  }
  // Taken first, so that a write during the reading shows at the next look.
  const Stamp stamp{fs::file_size(name), fs::last_write_time(name)};
  if (file.stamp == stamp) return;
  const auto age = fs::file_time_type::clock::now() - stamp.time;
  std::string bytes = compiler::read_file(name, compiler::max_file_size);
  file.stamp = std::chrono::abs(age) > file_time_grain ? std::optional(stamp) : std::nullopt;
  if (file.disk != bytes) changed.emplace(name, std::move(bytes));
}

[[noreturn]] void refuse_to_open(const char* reason, const CatalogLocation& location,
                                 std::errc code) {
  throw fs::filesystem_error(reason, location.path(), std::make_error_code(code));
}

namespace fs = std::filesystem;

void write_making_folders(const fs::path& path, std::string_view bytes) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  compiler::write_file(path, bytes);
}

bool names_a_source(const fs::path& path, const Snapshot& snapshot) {
  std::error_code absent;
  return compiler::is_yaml_name(path) ||
         std::any_of(snapshot.files.begin(), snapshot.files.end(), [&](const auto& file) {
           return fs::equivalent(path, file->source->name(), absent);
         });
}

}  // namespace

OpenFiles open_catalog_files(const CatalogLocation& location) {
  if (!location.is_folder() &&
      (compiler::is_scenario_name(location.path()) || compiler::is_blob_file(location.path()) ||
       fs::is_other(location.path()))) {
    refuse_to_open("this is not a catalog's YAML", location, std::errc::invalid_argument);
  }
  OpenFiles files;
  for (const fs::path& path : compiler::catalog_files(location.path())) {
    OpenFile& file = files[path.generic_string()];
    file.disk = compiler::read_file(path, compiler::max_file_size);
    file.set(file.disk);
  }
  if (files.empty()) {
    refuse_to_open("the folder has no catalog files (*.yaml, *.yml)", location,
                   std::errc::no_such_file_or_directory);
  }
  return files;
}

DiskChanges find_disk_changes(const CatalogLocation& location, OpenFiles& files) {
  DiskChanges changes;
  try {
    add_new_names(location, files);
  } catch (const fs::filesystem_error& error) {
    changes.unreadable.emplace(error.path1().generic_string(), error.code().message());
  }
  for (auto& [name, file] : files) {
    try {
      look_at_file(name, file, changes.changed);
    } catch (const fs::filesystem_error& error) {
      changes.unreadable.emplace(name, error.code().message());
    }
  }
  return changes;
}

void save_file(const std::string& name, OpenFile& file) {
  if (file.in_conflict()) {
    throw edit::Refusal("it has changed on disk too. Choose which version to keep, and save again");
  }
  // Only the start of such a file has been read.
  if (file.mine && file.mine->size() > compiler::max_file_size) {
    throw edit::Refusal("it is too large");
  }
  if (file.mine) {
    write_making_folders(name, *file.mine);
  } else {
    fs::remove(name);
  }
  file.disk = file.mine;
  file.base = file.mine;
  file.stamp.reset();
}

void write_blob(const Snapshot& snapshot, const fs::path& blob) {
  if (names_a_source(blob, snapshot)) {
    throw edit::Refusal("that is a source's name. Choose another, ending in .mien");
  }
  if (compiler::holds_another_kind(blob, compiler::OutputKind::blob)) {
    throw edit::Refusal("that file is not a blob, and would be lost. Choose another name");
  }
  if (snapshot.files.empty() || snapshot.files.front()->is_scenario) {
    throw edit::Refusal("the catalog has no files");
  }
  if (snapshot.blob.empty()) throw edit::Refusal("the catalog has errors. Mend them first");
  write_making_folders(blob,
                       {reinterpret_cast<const char*>(snapshot.blob.data()), snapshot.blob.size()});
}

}  // namespace mien::editor
