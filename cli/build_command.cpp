#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/depfile.hpp"
#include "cli/terminal.hpp"
#include "compiler/l10n/source_record.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;

/// Any YAML file is protected, since overwriting a scenario or a future source loses work too.
bool would_replace_source(const fs::path& output, const std::vector<fs::path>& sources) {
  std::error_code absent;
  return compiler::is_yaml_name(output) ||
         std::any_of(sources.begin(), sources.end(), [&](const fs::path& source) {
           return fs::equivalent(output, source, absent);
         });
}

bool name_one_file(const fs::path& a, const fs::path& b) {
  return fs::weakly_canonical(fs::absolute(a)) == fs::weakly_canonical(fs::absolute(b));
}

void refuse_bad_paths(const BuildOptions& options) {
  const std::string& catalog = options.check.catalog;
  if (compiler::is_blob_file(catalog)) {
    throw std::invalid_argument(catalog + " is a blob already; build from its YAML");
  }
  const std::vector<fs::path> sources = compiler::catalog_files(catalog);
  for (const std::string& output : {options.output, options.depfile}) {
    if (!output.empty() && !fs::path(output).has_filename()) {
      throw std::invalid_argument(output + " names a folder; add the name of a file");
    }
    if (would_replace_source(output, sources)) {
      throw std::invalid_argument(output + " is a source's name; write to another");
    }
  }
  if (!options.depfile.empty() && name_one_file(options.output, options.depfile)) {
    throw std::invalid_argument("the blob and the depfile are both named " + options.output);
  }
  compiler::refuse_another_kind(options.output, compiler::OutputKind::blob);
  compiler::refuse_another_kind(options.depfile, compiler::OutputKind::depfile);
}

void write_with_folders(const fs::path& path, std::string_view bytes) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  compiler::write_file(path, bytes);
}

void write_outputs(const BuildOptions& options, const std::vector<std::byte>& blob) {
  // The blob comes last, so that no failure leaves a new one.
  if (!options.depfile.empty()) {
    std::vector<fs::path> inputs = compiler::catalog_files(options.check.catalog);
    // A folder's time changes when a file is added to it or taken out.
    for (fs::path& folder : compiler::searched_folders(options.check.catalog)) {
      inputs.push_back(std::move(folder));
    }
    // The record of translations affects warnings, and so whether a strict build passes.
    for (fs::path& file : compiler::l10n::SourceRecord(options.check.catalog).files()) {
      inputs.push_back(std::move(file));
    }
    write_depfile(options.depfile, options.output, inputs);
  }
  write_with_folders(options.output, {reinterpret_cast<const char*>(blob.data()), blob.size()});
  // Putting the blob into one of those folders has made the folder newer than the blob.
  if (!options.depfile.empty() && fs::is_regular_file(options.output)) {
    fs::last_write_time(options.output, fs::file_time_type::clock::now());
  }
}

}  // namespace

int run_build(const BuildOptions& options) {
  const CheckedCatalog checked = check_and_print(options.check, stderr, [&] {
    refuse_bad_paths(options);
    return check_catalog(options.check.catalog, {.keep_going = options.keep_going});
  });
  const bool passes = checked.passes(options.check.strict);
  if (passes || options.keep_going) write_outputs(options, checked.compilation.blob);
  return passes ? exit_ok : exit_bad_content;
}

}  // namespace mien::cli
