#include "editor/document/saving.hpp"

#include <algorithm>
#include <string_view>
#include <system_error>

#include "compiler/text/files.hpp"
#include "compiler/text/output_file.hpp"

namespace mien::editor {
namespace {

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
