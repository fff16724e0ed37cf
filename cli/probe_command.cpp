#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/model_session.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/render.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/text/files.hpp"
#include "playtest/model/mentions.hpp"
#include "playtest/model/probe.hpp"

namespace mien::cli {
namespace {

std::atomic<bool> probe_interrupted;

playtest::Probe probe_for(const ProbeOptions& options) {
  playtest::Probe probe{.questions = options.questions,
                        .claim = options.claim,
                        .verb = options.verb,
                        .count = options.count,
                        .has_control = !options.without_control,
                        .seed = options.session.seed};
  for (const std::string& list : options.words) {
    for (std::string& word : playtest::split_words(list)) probe.words.push_back(std::move(word));
  }
  return probe;
}

bool could_be_written(const std::filesystem::path& path) {
  return !is_directory(path) && is_directory(absolute(path).parent_path());
}

/// A key is never sent to a server that it was not given for.
playtest::Endpoint judge_for(const ProbeOptions& options) {
  ModelOptions own = options.session;
  const bool is_elsewhere = !options.judge_url.empty() && options.judge_url != own.url;
  if (is_elsewhere) own = {.url = options.judge_url, .timeout = own.timeout};
  if (!options.judge_model.empty()) own.model = options.judge_model;
  if (!options.judge_key_variable.empty()) own.key_variable = options.judge_key_variable;
  playtest::Endpoint endpoint = endpoint_for(own);
  if (is_elsewhere && own.key_variable.empty()) endpoint.key_variable = "MIEN_JUDGE_API_KEY";
  return endpoint;
}

/// Empty if the verb is on offer.
std::string verb_fault(const ModelSession& session, std::string_view verb) {
  const playtest::Conversation& conversation = session.conversation;
  const std::vector<std::string_view> targets(conversation.targets.begin(),
                                              conversation.targets.end());
  const Turn turn{.toward = conversation.toward, .targets = targets};
  const World& world = session.stage->world();
  std::vector<VerbOffer> verbs(list_verbs(world, session.who(), {}, turn).value_or(0));
  (void)list_verbs(world, session.who(), verbs, turn);
  std::vector<std::string_view> on_offer;
  for (const VerbOffer& each : verbs) {
    if (each.offer == Offer::on) on_offer.push_back(each.name);
  }
  if (std::ranges::count(on_offer, verb) > 0) return {};
  return compiler::cite(verb) + " is not on offer" +
         (on_offer.empty() ? "" : "; " + compiler::advise_one_of(on_offer));
}

std::string outcome_of(const playtest::Trial& trial, const playtest::Probe& probe) {
  if (!trial.failure().empty()) return "failed: " + trial.failure();
  if (!probe.claim.empty()) return trial.is_hit ? "yes" : "no";
  if (!probe.verb.empty()) return trial.exchange.verb.empty() ? "no action" : trial.exchange.verb;
  return trial.is_hit ? "mentions " + trial.mentioned.front() : "no mention";
}

Result<playtest::ProbeResult> probe_aloud(const ModelSession& session, const playtest::Probe& probe,
                                          const ProbeOptions& options) {
  const playtest::Endpoint judge = judge_for(options);
  std::size_t done = 0;
  const playtest::ProbeCalls calls{
      .ask =
          [&](playtest::ChatRequest request) {
            request.max_tokens = options.session.max_tokens;
            return ask_server(session.endpoint, request, &probe_interrupted);
          },
      .judge = [&](const auto& request) { return ask_server(judge, request, &probe_interrupted); },
      .on_trial =
          [&](const playtest::Trial& trial, std::size_t total) {
            print(stderr, fmt::format("{}/{} {}: {}\n", ++done, total,
                                      trial.with_state ? "with" : "without",
                                      compiler::printable(outcome_of(trial, probe))));
          }};
  // Ctrl+C keeps the replies that have come.
  std::signal(SIGINT, [](int) { probe_interrupted = true; });
  return probe_character(playtest::WorldCopy(*session.stage), session.who(), session.conversation,
                         probe, calls);
}

}  // namespace

int run_probe(const ProbeOptions& options) {
  const playtest::Probe probe = probe_for(options);
  if (std::ranges::count(std::array{options.words.empty(), probe.claim.empty(), probe.verb.empty()},
                         false) != 1) {
    return refuse("give exactly one of --judge, --words and --verb, to say what is counted");
  }
  if (!options.words.empty() && probe.words.empty()) return refuse("--words holds no word");
  if (!options.output.empty() && !could_be_written(options.output)) {
    return refuse(options.output + ": it is a folder, or its folder does not exist");
  }
  compiler::refuse_another_kind(options.output, compiler::OutputKind::probe_report);
  ModelSession session = begin_session(options.session);
  if (!session.stage) return exit_bad_content;
  const auto sentence = state_sentence(session.stage->world(), session.who(), session.conversation);
  if (const std::string fault = probe.verb.empty() ? "" : verb_fault(session, probe.verb);
      !fault.empty()) {
    return refuse(fault);
  }
  if (sentence && sentence->empty() && probe.verb.empty()) {
    refuse("the state sentence is empty, so there is nothing to probe; --set a band with a text");
    return exit_bad_content;
  }

  const auto result = probe_aloud(session, probe, options);
  if (!result) return refuse(message(result.status()));
  print(stdout, probe_as_text(*result));
  if (!options.output.empty()) compiler::write_file(options.output, probe_as_json(probe, *result));
  if (!result->stopped.empty()) return refuse("the probe stopped early: " + result->stopped);
  for (const bool with_state : {true, false}) {
    const playtest::MentionRate rate = mention_rate(*result, with_state);
    if (rate.replies == 0 && rate.failed > 0)
      return refuse("too many requests failed to compare the two rates");
  }
  return exit_ok;
}

}  // namespace mien::cli
