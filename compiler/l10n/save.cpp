#include <fmt/format.h>

#include <deque>
#include <fstream>
#include <random>
#include <system_error>

#include "compiler/l10n/patch.hpp"
#include "compiler/l10n/sheet.hpp"
#include "compiler/text/files.hpp"
#include "runtime/io/replace_file.hpp"

namespace mien::compiler::l10n {
namespace {

namespace fs = std::filesystem;

/// A file's new and old bytes, waiting beside it. Going either way is then a rename, which needs no
/// room on the disk.
struct StagedFile {
  explicit StagedFile(const std::string& name)
      : target(fs::canonical(name)), fresh(beside("new")), backup(beside("old")) {}
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() {
    std::error_code gone;
    fs::remove(fresh, gone);
    fs::remove(backup, gone);
  }

  [[nodiscard]] fs::path beside(std::string_view role) const {
    return target.parent_path() /
           fmt::format(".{}.{}.{}", target.filename().string(), std::random_device()(), role);
  }

  fs::path target;
  fs::path fresh;
  fs::path backup;
};

void stage_versions(const StagedFile& file, const Source& before, const Source& after) {
  const std::string old_bytes = encode(before.text(), before.encoding());
  if (read_file(file.target, max_file_size) != old_bytes) {
    throw Fault(before.name() + " has changed meanwhile; import again");
  }
  const fs::perms permissions = fs::status(file.target).permissions();
  const fs::perms any_write =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((permissions & any_write) == fs::perms::none || !std::fstream(file.target).is_open()) {
    throw fs::filesystem_error("write", before.name(),
                               std::make_error_code(std::errc::permission_denied));
  }
  try {
    write_file(file.fresh, encode(after.text(), after.encoding()));
    write_file(file.backup, old_bytes);
    fs::permissions(file.fresh, permissions);
    fs::permissions(file.backup, permissions);
  } catch (const fs::filesystem_error& error) {
    throw fs::filesystem_error("write", before.name(), error.code());
  }
}

void move_over(const fs::path& from, const fs::path& to) {
  const int error = detail::rename_file(from.string().c_str(), to.string().c_str());
  if (error != 0) throw fs::filesystem_error("write", to, {error, std::generic_category()});
}

}  // namespace

void save_all(const Sources& before, const Sources& after) {
  std::deque<StagedFile> files;
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (before[at] == after[at]) continue;
    stage_versions(files.emplace_back(before[at]->name()), *before[at], *after[at]);
  }
  for (std::size_t at = 0; at < files.size(); ++at) {
    try {
      move_over(files[at].fresh, files[at].target);
    } catch (const fs::filesystem_error&) {
      for (std::size_t done = 0; done < at; ++done)
        move_over(files[done].backup, files[done].target);
      throw;
    }
  }
}

}  // namespace mien::compiler::l10n
