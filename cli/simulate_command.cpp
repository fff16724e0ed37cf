#include <fmt/format.h>

#include <filesystem>
#include <stdexcept>

#include "cli/commands.hpp"
#include "cli/playable_scenario.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "compiler/text/files.hpp"
#include "playtest/simulation/pages.hpp"
#include "playtest/simulation/simulate.hpp"

namespace mien::cli {
namespace {

namespace simulation = playtest::simulation;

void refuse_bad_page_path(const std::filesystem::path& path) {
  if (!path.has_filename() || std::filesystem::is_directory(path))
    throw std::invalid_argument(path.string() + " names a folder; add the name of a file");
  if (compiler::is_yaml_name(path))
    throw std::invalid_argument(path.string() + " is a source's name; write the page to another");
  if (!std::filesystem::is_regular_file(path)) return;
  const std::string start = compiler::read_file(path, simulation::html_page_start.size());
  if (start.empty() || start.starts_with(simulation::html_page_start)) return;
  throw std::invalid_argument(
      path.string() +
      " is not a page of `mien simulate`, and would be lost; write to another name");
}

/// One line on a terminal, drawn again at each thousandth.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t seeds) : seeds_(seeds) { draw(0); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (is_shown_) print(stderr, '\r' + std::string(columns_, ' ') + '\r');
  }

  void draw(std::uint64_t done) {
    constexpr std::uint64_t width = 30;
    if (!is_shown_ || done % (seeds_ / 1000 + 1) != 0) return;
    const std::string line = fmt::format(
        "[{:<{}}] {} of {} seeds", std::string(done * width / seeds_, '#'), width, done, seeds_);
    columns_ = line.size();
    print(stderr, '\r' + line);
  }

 private:
  std::uint64_t seeds_;
  bool is_shown_ = is_terminal(stderr);
  std::size_t columns_ = 0;
};

simulation::Report simulate_with_bar(const playtest::Scenario& scenario,
                                     const SimulateOptions& options) {
  ProgressBar bar(options.seeds);
  return simulation::simulate(scenario,
                              {.seeds = options.seeds,
                               .threads = static_cast<unsigned>(options.threads),
                               .on_progress = [&](std::uint64_t done) { bar.draw(done); }});
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  const std::filesystem::path html = options.html;
  if (!html.empty()) refuse_bad_page_path(html);
  const auto scenario = playable_scenario(options.scenario, options.catalog);
  if (!scenario) return exit_bad_content;
  if (html.has_parent_path()) std::filesystem::create_directories(html.parent_path());

  const simulation::Report report = simulate_with_bar(*scenario, options);
  print(stdout, options.json ? simulation::json_page(report) : simulation::text_page(report));
  if (!html.empty()) {
    const std::string title = std::filesystem::path(options.scenario).filename().string();
    compiler::write_file(html, simulation::html_page(report, title));
  }
  if (report.failures.empty()) return exit_ok;
  if (!options.json) {
    print(stdout, fmt::format("To see it happen, use `mien run` with `--seed {}`.\n",
                              report.failures.front().seed));
  }
  return exit_bad_content;
}

}  // namespace mien::cli
