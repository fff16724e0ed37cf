#include "editor/document/files.hpp"

#include <algorithm>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::editor {

namespace fs = std::filesystem;

void OpenFile::set(Contents contents) {
  mine = std::move(contents);
  parsed = nullptr;
  if (!modified()) base = disk;
}

CatalogLocation::CatalogLocation(fs::path path)
    : path_(std::move(path)),
      is_folder_(fs::is_directory(path_)),
      folder_(is_folder_ ? path_ : path_.parent_path()) {}

std::string CatalogLocation::short_name(const std::string& name) const {
  const auto whole = [](const fs::path& path) {
    return fs::absolute(path.empty() ? "." : path).lexically_normal();
  };
  return whole(name).lexically_relative(whole(folder_)).generic_string();
}

std::string CatalogLocation::full_name(const std::string& short_name) const {
  if (!is_folder_ && short_name == path_.filename().string()) return path_.generic_string();
  return (folder_ / short_name).generic_string();
}

bool CatalogLocation::may_hold(const std::string& name) const {
  if (name == path_.generic_string()) return !is_folder_;
  const fs::path inside = short_name(name);
  // A hidden name is not searched, and `..` leads out of the folder.
  const bool is_searched = std::none_of(inside.begin(), inside.end(), [](const fs::path& part) {
    return part.string().starts_with('.');
  });
  return is_searched && name.find('\0') == std::string::npos &&
         (is_folder_ ? compiler::is_yaml_name(inside) : compiler::is_scenario_name(inside));
}

std::shared_ptr<const ParsedFile> parse_file(const std::string& name, std::string_view bytes) {
  auto source = std::make_shared<const compiler::Source>(name, bytes);
  compiler::Report report;
  compiler::yaml::Tree tree = compiler::yaml::Tree::parse(*source, report);
  return std::make_shared<const ParsedFile>(ParsedFile{
      std::move(source), std::move(tree), report.take(), compiler::is_scenario_name(name)});
}

ParsedFiles parse_files(OpenFiles& files) {
  ParsedFiles parsed;
  for (auto& [name, file] : files) {
    if (!file.mine) continue;
    if (!file.parsed) file.parsed = parse_file(name, *file.mine);
    parsed.emplace(name, file.parsed);
  }
  return parsed;
}

}  // namespace mien::editor
