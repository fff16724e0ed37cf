#include "editor/document/validation.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "compiler/l10n/source_record.hpp"
#include "compiler/text/files.hpp"
#include "playtest/scenario/scenario.hpp"

namespace mien::editor {
namespace {

namespace fs = std::filesystem;
namespace yaml = compiler::yaml;

std::shared_ptr<const playtest::CompiledCatalog> open_playable(std::vector<std::byte> blob) {
  auto opened = playtest::CompiledCatalog::open(std::move(blob));
  if (!opened) throw std::logic_error(message(opened.status()));
  return *opened;
}

/// Takes a step off the front of a path such as `axes.trust.bands[1]`, if it stands there.
bool take_spelled_step(std::string_view& spelled, const edit::Step& step) {
  const auto* key = std::get_if<std::string>(&step);
  const std::string word =
      key != nullptr ? *key : '[' + std::to_string(std::get<std::size_t>(step)) + ']';
  if (!spelled.starts_with(word)) return false;
  const std::string_view rest = spelled.substr(word.size());
  if (!rest.empty() && rest.front() != '.' && rest.front() != '[') return false;
  spelled = rest.substr(rest.starts_with('.') ? 1 : 0);
  return true;
}

edit::Step first_spelled_step(std::string_view spelled) {
  if (std::size_t position = 0; spelled.starts_with('[')) {
    std::from_chars(spelled.data() + 1, spelled.data() + spelled.size(), position);
    return position;
  }
  return std::string(spelled.substr(0, spelled.find_first_of(".[")));
}

/// The value that a diagnostic in this file is about, even if that value is missing. Empty for
/// the file as a whole, and in a file that is not readable.
edit::Path path_of_problem(const ParsedFile& file, const Diagnostic& diagnostic) {
  if (!file.readable()) return {};
  // The spelled path alone is unclear where a key holds a dot, and the position alone cannot tell a
  // map from its first key or name a missing field. So follow the position while the two agree.
  const Location& at = diagnostic.location;
  std::string_view spelled = diagnostic.path;
  edit::Path path;
  for (edit::Step& step :
       edit::path_at(file.tree.root(), file.source->offset(at.line, at.column))) {
    if (!take_spelled_step(spelled, step)) break;
    path.push_back(std::move(step));
  }
  while (!spelled.empty()) {
    edit::Step step = first_spelled_step(spelled);
    if (!take_spelled_step(spelled, step)) break;
    path.push_back(std::move(step));
  }
  if (diagnostic.code == compiler::name(compiler::Code::band_no_text)) path.emplace_back("text");
  return path;
}

/// Fills in the model, the blob and what is playable.
std::vector<Diagnostic> compile_catalog(Snapshot& snapshot, const Snapshot* previous,
                                        const ReviewTranslations& review) {
  compiler::Report report;
  std::vector<const yaml::Node*> roots;
  bool all_readable = true;
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    roots.push_back(&file->tree.root());
    for (const Diagnostic& diagnostic : file->diagnostics) report.adopt(diagnostic);
    all_readable = all_readable && file->readable();
  }
  snapshot.model = compiler::catalog::build_model(roots, report);
  if (review) snapshot.outdated = review(snapshot.model);
  compiler::l10n::report_outdated(snapshot.model, snapshot.outdated, report);
  std::vector<Diagnostic> found = report.take();

  if (!all_readable && previous != nullptr) {
    snapshot.playable = previous->playable;
    return found;
  }
  std::vector<std::byte> blob = compiler::catalog::emit_blob(snapshot.model);
  const auto is_error = [](const Diagnostic& one) { return one.severity == Severity::error; };
  if (std::none_of(found.begin(), found.end(), is_error)) snapshot.blob = blob;
  const bool is_same = previous != nullptr && previous->blob == blob;
  snapshot.playable = is_same ? previous->playable : open_playable(std::move(blob));
  return found;
}

std::vector<Diagnostic> check_scenario(const ParsedFile& scenario, const Snapshot& snapshot) {
  // What an error has dropped from the catalog would be reported again in each scenario.
  if (snapshot.blob.empty() || plays_another_catalog(scenario, snapshot.path)) {
    return scenario.diagnostics;
  }
  playtest::CatalogCache unused;
  const playtest::LoadedCatalog catalog{.compiled = snapshot.playable};
  return playtest::read_scenario(scenario.source, {}, unused, &catalog).diagnostics;
}

void add_problems(std::vector<Diagnostic> diagnostics, const ParsedFiles& files,
                  Snapshot& snapshot) {
  for (Diagnostic& diagnostic : diagnostics) {
    Address address{diagnostic.location.file};
    if (const auto file = files.find(address.file); file != files.end()) {
      address.path = path_of_problem(*file->second, diagnostic);
    }
    snapshot.problems.push_back({std::move(diagnostic), std::move(address)});
  }
}

}  // namespace

bool plays_another_catalog(const ParsedFile& scenario, const fs::path& catalog) {
  const yaml::Entry* entry = scenario.tree.root().find(playtest::catalog_field.key);
  if (entry == nullptr) return false;
  if (entry->value->kind == yaml::Kind::map) return true;
  const fs::path named = fs::path(scenario.source->name()).parent_path() / entry->value->text;
  std::error_code absent;
  return (fs::is_directory(named, absent) || compiler::is_yaml_name(named)) &&
         !fs::equivalent(named, catalog, absent);
}

std::shared_ptr<const Snapshot> validate(const fs::path& path, const ParsedFiles& files,
                                         std::uint64_t revision, const Snapshot* previous,
                                         const ReviewTranslations& review) {
  auto snapshot = std::make_shared<Snapshot>();
  snapshot->revision = revision;
  snapshot->path = path;
  for (const auto& [name, file] : files) snapshot->files.push_back(file);
  std::stable_partition(snapshot->files.begin(), snapshot->files.end(),
                        [](const auto& file) { return !file->is_scenario; });

  add_problems(compile_catalog(*snapshot, previous, review), files, *snapshot);
  for (const auto& file : snapshot->files) {
    if (file->is_scenario) add_problems(check_scenario(*file, *snapshot), files, *snapshot);
  }
  snapshot->index_problems();
  return snapshot;
}

}  // namespace mien::editor
