#include "editor/document/watching.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;

/// The coarsest file systems keep times to this, so a second write within it may leave no trace.
constexpr std::chrono::seconds file_time_grain{2};

void add_new_names(const Home& home, OpenFiles& files) {
  if (!home.is_folder() || !fs::is_directory(home.path())) return;
  for (const auto list : {compiler::catalog_files, compiler::scenario_files}) {
    for (const fs::path& path : list(home.path())) files.try_emplace(path.generic_string());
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

[[noreturn]] void refuse_to_open(const char* reason, const Home& home, std::errc code) {
  throw fs::filesystem_error(reason, home.path(), std::make_error_code(code));
}

}  // namespace

OpenFiles open_catalog_files(const Home& home) {
  if (!home.is_folder() && (compiler::is_scenario_name(home.path()) ||
                            compiler::is_blob_file(home.path()) || fs::is_other(home.path()))) {
    refuse_to_open("this is not a catalog's YAML", home, std::errc::invalid_argument);
  }
  OpenFiles files;
  for (const fs::path& path : compiler::catalog_files(home.path())) {
    OpenFile& file = files[path.generic_string()];
    file.disk = compiler::read_file(path, compiler::max_file_size);
    file.set(file.disk);
  }
  if (files.empty()) {
    refuse_to_open("the folder has no catalog files (*.yaml, *.yml)", home,
                   std::errc::no_such_file_or_directory);
  }
  return files;
}

DiskNews look_at_disk(const Home& home, OpenFiles& files) {
  DiskNews news;
  try {
    add_new_names(home, files);
  } catch (const fs::filesystem_error& error) {
    news.unreadable.emplace(error.path1().generic_string(), error.code().message());
  }
  for (auto& [name, file] : files) {
    try {
      look_at_file(name, file, news.changed);
    } catch (const fs::filesystem_error& error) {
      news.unreadable.emplace(name, error.code().message());
    }
  }
  return news;
}

}  // namespace mien::editor
