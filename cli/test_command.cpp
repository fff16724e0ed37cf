#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <set>
#include <stdexcept>
#include <vector>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/files.hpp"
#include "playtest/output/junit.hpp"
#include "playtest/output/transcript.hpp"
#include "playtest/scenario/player.hpp"

namespace mien::cli {
namespace {

namespace fs = std::filesystem;
using playtest::TestResult;

// Each once, in the order of the paths.
std::vector<fs::path> find_scenarios(const std::vector<std::string>& paths) {
  std::vector<fs::path> found;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    if (compiler::is_blob_file(path)) {
      throw std::invalid_argument(path + " is a blob; name scenarios, and give this as --catalog");
    }
    const std::vector<fs::path> files = compiler::scenario_files(path);
    if (files.empty()) throw std::invalid_argument(path + " has no *.scenario.yaml below it");
    for (const fs::path& file : files) {
      const bool is_new = seen.insert(fs::weakly_canonical(fs::absolute(file))).second;
      if (is_new)
        found.push_back(file.generic_string().starts_with("./") ? file.lexically_relative(".")
                                                                : file);
    }
  }
  return found;
}

void play_for_test(playtest::ScenarioFile file, const TestOptions& options, TestResult& result) {
  if (!file.scenario) {
    // Warnings are for `mien check`; here each scenario would repeat them.
    std::erase_if(file.diagnostics,
                  [](const Diagnostic& one) { return one.severity != Severity::error; });
    result.faults = compiler::render_text(file.diagnostics, file.sources, false);
    return;
  }
  result.played = true;
  const auto note_failure = [&](const playtest::Record& record) {
    if (playtest::fails_test(record)) result.faults += playtest::explain_failure(record);
  };
  playtest::play(*file.scenario, note_failure, {.seed = options.seed});
}

std::string indented(std::string_view lines) {
  std::string text;
  for (const char c : lines) {
    if (c != '\n' && (text.empty() || text.back() == '\n')) text += "  ";
    text += c;
  }
  return text;
}

void print_result(const TestResult& result, const std::vector<TestResult>& earlier) {
  print(stdout, fmt::format("{} {}\n", result.passed() ? "pass" : "FAIL",
                            compiler::printable(result.file)));
  if (result.passed()) return;
  // Scenarios that share a broken catalog have the same faults.
  const auto alike = std::find_if(earlier.begin(), earlier.end(), [&](const TestResult& other) {
    return other.faults == result.faults;
  });
  print(stdout, alike == earlier.end()
                    ? indented(result.faults)
                    : fmt::format("  the same errors as {}\n", compiler::printable(alike->file)));
}

}  // namespace

int run_test(const TestOptions& options) {
  const fs::path junit = options.junit;
  if (compiler::is_yaml_name(junit)) {
    return refuse(options.junit + " is a source's name; write the report to another");
  }
  compiler::refuse_another_kind(junit, compiler::OutputKind::junit_report);
  const std::vector<fs::path> paths = find_scenarios(options.paths);
  playtest::CatalogCache cache;
  const auto* catalog = options.catalog.empty() ? nullptr : &cache.load(options.catalog);

  std::vector<TestResult> results;
  int status = exit_ok;
  for (const fs::path& path : paths) {
    TestResult result{.file = path.generic_string()};
    const auto began = std::chrono::steady_clock::now();
    try {
      play_for_test(playtest::load_scenario(path, cache, catalog), options, result);
    } catch (const fs::filesystem_error& error) {
      result.faults = compiler::printable(describe_file_error(error)) + '\n';
      status = exit_bad_call;
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (!result.passed()) status = std::max(status, exit_bad_content);
    print_result(result, results);
    results.push_back(std::move(result));
  }

  const auto passed = std::count_if(results.begin(), results.end(),
                                    [](const TestResult& result) { return result.passed(); });
  print(stdout, fmt::format("{} passed, {} failed\n", passed, std::ssize(results) - passed));
  if (!junit.empty()) {
    if (junit.has_parent_path()) fs::create_directories(junit.parent_path());
    compiler::write_file(junit, playtest::junit_xml(results));
  }
  return status;
}

}  // namespace mien::cli
