#include "compiler/text/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <memory>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "compiler/text/characters.hpp"
#include "runtime/io/replace_file.hpp"

namespace mien::compiler {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_file_error(const char* action, const fs::path& path, int error) {
  throw fs::filesystem_error(action, path, std::error_code(error, std::generic_category()));
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

void sort_bytewise(std::vector<fs::path>& paths) {
  std::sort(paths.begin(), paths.end(), [](const fs::path& a, const fs::path& b) {
    return a.generic_string() < b.generic_string();
  });
}

struct FolderWalk {
  std::vector<fs::path> folders;
  std::vector<fs::path> yaml_files;
};

/// Links wait until all else is seen, so that a file goes by its own name where it has one.
FolderWalk walk_folder(const fs::path& root) {
  FolderWalk found;
  std::set<fs::path> seen;
  std::deque<fs::path> waiting{root};
  while (!waiting.empty()) {
    const fs::path path = std::move(waiting.front());
    waiting.pop_front();
    std::error_code broken_link;
    const bool is_folder = fs::is_directory(path, broken_link);
    if (!is_folder && !is_yaml_name(path)) continue;
    // A broken link stays in, so that reading it says what is wrong. Reading a pipe would hang.
    if (!broken_link && (fs::is_other(path) || !seen.insert(fs::canonical(path)).second)) continue;
    (is_folder ? found.folders : found.yaml_files).push_back(path);
    if (!is_folder) continue;

    std::vector<fs::path> children{fs::directory_iterator(path), fs::directory_iterator()};
    sort_bytewise(children);
    for (const fs::path& child : children) {
      if (child.filename().string().starts_with('.')) continue;
      waiting.insert(fs::is_symlink(child) ? waiting.end() : waiting.begin(), child);
    }
  }
  sort_bytewise(found.folders);
  sort_bytewise(found.yaml_files);
  return found;
}

std::vector<fs::path> yaml_files_at(const fs::path& path, bool scenarios) {
  if (!fs::exists(path)) throw_file_error("cannot read", path, ENOENT);
  if (!fs::is_directory(path)) return {path};
  std::vector<fs::path> files = walk_folder(path).yaml_files;
  std::erase_if(files, [&](const fs::path& file) { return is_scenario_name(file) != scenarios; });
  return files;
}

std::string_view output_noun(OutputKind kind) {
  switch (kind) {
    case OutputKind::blob:
      return "a blob";
    case OutputKind::depfile:
      return "a depfile of Mien's";
    case OutputKind::junit_report:
      return "a JUnit report";
    case OutputKind::probe_report:
      return "a probe's report";
    case OutputKind::ids:
      return "a file that `mien ids` has written";
  }
  return {};
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.string().c_str(), "rb"));
  if (!file) throw_file_error("cannot read", path, errno);
  constexpr std::size_t chunk = std::size_t{64} << 10;
  std::string bytes;
  while (bytes.size() <= limit && std::feof(file.get()) == 0) {
    const std::size_t had = bytes.size();
    const std::size_t wanted = std::min(chunk, limit - had) + 1;
    bytes.resize(had + wanted);
    bytes.resize(had + std::fread(bytes.data() + had, 1, wanted, file.get()));
    if (std::ferror(file.get()) != 0) throw_file_error("cannot read", path, errno);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const int error = detail::replace_file(path.string().c_str(), std::as_bytes(std::span(bytes)));
  if (error != 0) throw_file_error("cannot write", path, error);
}

std::vector<fs::path> catalog_files(const fs::path& path) {
  return yaml_files_at(path, false);
}

std::vector<fs::path> scenario_files(const fs::path& path) {
  return yaml_files_at(path, true);
}

std::vector<fs::path> searched_folders(const fs::path& path) {
  return walk_folder(path).folders;
}

std::string network_path_fault(const fs::path& path) {
  std::error_code no_folder;
  fs::path start = path.has_root_path() ? path : fs::current_path(no_folder);
  const bool is_misread = fs::path::preferred_separator == '\\' && !start.has_root_name() &&
                          start.make_preferred().string().starts_with("\\\\");
  return is_misread ? "a network folder needs a drive letter; map one to it, and use that" : "";
}

bool is_yaml_name(const fs::path& path) {
  const std::string extension = ascii_lower(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

bool is_blob_file(const fs::path& path) {
  if (is_yaml_name(path) || !fs::is_regular_file(path)) return false;
  if (ascii_lower(path.extension().string()) == ".mien") return true;
  // A small offset, then the identifier. The zero tells it from a comment like `# A MIEN catalog`.
  return read_file(path, 7).ends_with(std::string_view("\0MIEN", 5));
}

bool is_scenario_name(const fs::path& path) {
  return is_yaml_name(path) && ascii_lower(path.stem().extension().string()) == ".scenario";
}

Sources load_sources(const std::filesystem::path& path) {
  Sources sources;
  for (const std::filesystem::path& file : catalog_files(path)) {
    const std::u8string name = file.generic_u8string();
    sources.push_back(std::make_shared<const Source>(std::string(name.begin(), name.end()),
                                                     read_file(file, max_file_size)));
  }
  if (sources.empty()) {
    throw std::filesystem::filesystem_error(
        "the folder has no catalog files (*.yaml, *.yml)", path,
        std::make_error_code(std::errc::no_such_file_or_directory));
  }
  return sources;
}

bool holds_another_kind(const std::filesystem::path& path, OutputKind kind) {
  if (!std::filesystem::is_regular_file(path)) return false;
  // Room for a depfile's first line, which holds a path.
  const std::string start = read_file(path, 16384);
  if (start.empty()) return false;
  const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  switch (kind) {
    case OutputKind::blob:
      return !is_blob_file(path);
    case OutputKind::depfile:
      // A Makefile may start alike, but it has recipes.
      return !start.substr(0, start.find('\n')).ends_with(": \\") || has("\t");
    case OutputKind::junit_report:
      return !start.starts_with('<') || !has("<testsuite");
    case OutputKind::probe_report:
      return !start.starts_with('{') || !has("\"sentence\":") || !has("\"words\":");
    case OutputKind::ids:
      // A text editor may have put a byte order mark before it.
      return start.find(ids_first_line) > 3;
  }
  return true;
}

void refuse_another_kind(const std::filesystem::path& path, OutputKind kind) {
  if (!holds_another_kind(path, kind)) return;
  throw std::invalid_argument(fmt::format("{} is not {}, and would be lost; write to another name",
                                          path.string(), output_noun(kind)));
}

}  // namespace mien::compiler
