#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/model_session.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/text/files.hpp"
#include "playtest/model/mentions.hpp"
#include "playtest/model/probe.hpp"

namespace mien::cli {
namespace {

std::atomic<bool> probe_interrupted;

playtest::Probe probe_for(const ProbeOptions& options) {
  playtest::Probe probe{
      .questions = options.questions, .count = options.count, .seed = options.session.seed};
  for (const std::string& list : options.words) {
    for (std::string& word : playtest::split_words(list)) probe.words.push_back(std::move(word));
  }
  return probe;
}

bool could_be_written(const std::filesystem::path& path) {
  return !is_directory(path) && is_directory(absolute(path).parent_path());
}

Result<playtest::ProbeResult> probe_aloud(ModelSession& session, const playtest::Probe& probe,
                                          std::optional<std::uint32_t> max_tokens) {
  const auto ask = [&](playtest::ChatRequest request) {
    request.max_tokens = max_tokens;
    return ask_server(session, request, &probe_interrupted);
  };
  std::size_t done = 0;
  const auto tell = [&](const playtest::Trial& trial) {
    const std::string outcome = !trial.failure().empty()  ? "failed: " + trial.failure()
                                : trial.mentioned.empty() ? "no mention"
                                                          : "mentions " + trial.mentioned.front();
    print(stderr, fmt::format("{}/{} {}: {}\n", ++done, 2 * probe.count,
                              trial.with_state ? "with" : "without", compiler::printable(outcome)));
  };
  // Ctrl+C keeps the replies that have come.
  std::signal(SIGINT, [](int) { probe_interrupted = true; });
  return probe_character(*session.stage, session.who(), session.conversation, probe, ask, tell);
}

}  // namespace

int run_probe(const ProbeOptions& options) {
  const playtest::Probe probe = probe_for(options);
  if (probe.words.empty()) return refuse("--words holds no word");
  if (!options.output.empty() && !could_be_written(options.output)) {
    return refuse(options.output + ": it is a folder, or its folder does not exist");
  }
  compiler::refuse_another_kind(options.output, compiler::OutputKind::probe_report);
  ModelSession session = begin_session(options.session);
  if (!session.stage) return exit_bad_content;
  const auto sentence = state_sentence(session.stage->world(), session.who(), session.conversation);
  if (sentence && sentence->empty()) {
    refuse("the state sentence is empty, so there is nothing to probe; --set a band with a text");
    return exit_bad_content;
  }

  const auto result = probe_aloud(session, probe, options.session.max_tokens);
  if (!result) return refuse(message(result.status()));
  print(stdout, probe_as_text(*result));
  if (!options.output.empty()) compiler::write_file(options.output, probe_as_json(probe, *result));
  if (!result->stopped.empty()) return refuse("the probe stopped early: " + result->stopped);
  if (mention_rate(*result, true).replies == 0 || mention_rate(*result, false).replies == 0) {
    return refuse("too many requests failed to compare the two rates");
  }
  return exit_ok;
}

}  // namespace mien::cli
