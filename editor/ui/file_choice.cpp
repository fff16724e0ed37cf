#include "editor/ui/file_choice.hpp"

#include <algorithm>
#include <tuple>

#include "compiler/text/characters.hpp"
#include "compiler/text/files.hpp"
#include "editor/ui/user_folders.hpp"

namespace mien::editor::ui {
namespace {

namespace fs = std::filesystem;

bool has_one_of(std::string_view name, std::span<const std::string> extensions) {
  const std::string lower = compiler::ascii_lower(name);
  return std::any_of(extensions.begin(), extensions.end(), [&](const std::string& extension) {
    return lower.ends_with(compiler::ascii_lower(extension));
  });
}

FileVerdict refusal_about(const fs::path& path, const std::string& what) {
  return {.fault = "“" + utf8_of(path.filename()) + "” " + what};
}

}  // namespace

std::string utf8_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path typed_path(const fs::path& folder, std::string_view typed) {
  const bool from_home = typed == "~" || typed.starts_with("~/");
  const std::u8string rest(typed.begin(), typed.end());
  const fs::path path = from_home ? home_folder() / (u8"." + rest.substr(1))  //
                                  : folder / rest;
  if (fs::path(rest).has_root_path() && !compiler::network_path_fault(rest).empty()) return rest;
  // On Windows, `D:` is relative.
  std::error_code no_folder;
  const fs::path normal = fs::absolute(path, no_folder).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

FolderListing list_folder(const fs::path& folder, std::span<const std::string> extensions) {
  FolderListing listing;
  if (const std::string fault = compiler::network_path_fault(folder); !fault.empty()) {
    listing.fault = "On Windows, " + fault + ".";
    return listing;
  }
  std::error_code error;
  for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
       each.increment(error)) {
    std::error_code broken_link;
    FolderEntry entry{utf8_of(each->path().filename()), each->is_directory(broken_link)};
    if (entry.name.starts_with('.')) continue;
    if (entry.is_folder || extensions.empty() || has_one_of(entry.name, extensions)) {
      listing.entries.push_back(std::move(entry));
    }
  }
  if (error) listing.fault = "Can't open " + utf8_of(folder) + ": " + error.message() + ".";
  const auto rank = [](const FolderEntry& entry) {
    return std::tuple(!entry.is_folder, compiler::ascii_lower(entry.name), entry.name);
  };
  std::sort(listing.entries.begin(), listing.entries.end(),
            [&](const FolderEntry& a, const FolderEntry& b) { return rank(a) < rank(b); });
  return listing;
}

FileVerdict judge_choice(FileDialog::Mode mode, fs::path path,
                         std::span<const std::string> extensions) {
  using Kind = FileVerdict::Kind;
  using Mode = FileDialog::Mode;
  if (const std::string fault = compiler::network_path_fault(path); !fault.empty()) {
    return {.fault = "On Windows, " + fault + "."};
  }
  std::error_code error;
  if (fs::is_directory(path, error)) {
    const bool takes_folders = mode == Mode::pick_folder || mode == Mode::open_either;
    return {takes_folders ? Kind::accept : Kind::enter, path};
  }
  if (mode == Mode::save && !path.has_extension() && !extensions.empty()) path += extensions[0];

  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::none) {
    return refusal_about(path, "can't be used: " + error.message() + ".");
  }
  if (type == fs::file_type::not_found) {
    if (!fs::is_directory(path.parent_path(), error)) {
      return {.fault = "There is no folder " + utf8_of(path.parent_path()) + "."};
    }
    return mode == Mode::save ? FileVerdict{Kind::accept, path}
                              : refusal_about(path, "does not exist.");
  }
  if (mode == Mode::pick_folder) return refusal_about(path, "is not a folder.");
  if (type != fs::file_type::regular) return refusal_about(path, "is not a file.");
  return {mode == Mode::save ? Kind::ask_to_replace : Kind::accept, path};
}

}  // namespace mien::editor::ui
