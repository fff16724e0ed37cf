#include "playtest/model/probe.hpp"

#include <algorithm>
#include <cmath>

#include "playtest/model/mentions.hpp"

namespace mien::playtest {
namespace {

constexpr int most_failures_in_a_row = 5;

bool would_fail_again(ChatFailure failure) {
  return failure == ChatFailure::bad_endpoint || failure == ChatFailure::cancelled ||
         failure == ChatFailure::unauthorized || failure == ChatFailure::form_refused;
}

// The server works, though the model may not have finished.
bool server_answered(ChatFailure failure) {
  return failure == ChatFailure::none || failure == ChatFailure::cut_off ||
         failure == ChatFailure::empty_reply;
}

// For each question, the request with the state and then the one without.
Result<std::vector<ChatRequest>> paired_requests(const World& world, Character who,
                                                 const Conversation& conversation,
                                                 const Probe& probe) {
  Conversation control = conversation;
  control.placement = StatePlacement::nowhere;
  std::vector<ChatRequest> requests;
  for (const std::string& question : probe.questions) {
    for (const bool with_state : {true, false}) {
      const auto request = make_request(world, who, with_state ? conversation : control, question);
      if (!request) return request.status();
      requests.push_back(*request);
    }
  }
  return requests;
}

}  // namespace

std::string Trial::failure() const {
  if (!completion.ok()) return completion.message;
  return exchange.status == Status::malformed ? "the reply is malformed" : "";
}

Result<ProbeResult> probe_character(Stage& stage, Character who, const Conversation& conversation,
                                    const Probe& probe,
                                    const std::function<Completion(const ChatRequest&)>& ask,
                                    const std::function<void(const Trial&)>& on_trial) {
  const auto sentence = state_sentence(stage.world(), who, conversation);
  if (!sentence) return sentence.status();
  // All requests are made up first, since a reply can change the state.
  const auto requests = paired_requests(stage.world(), who, conversation, probe);
  if (!requests) return requests.status();
  if (requests->empty()) return Status::bad_text;

  ProbeResult result{.sentence = *sentence};
  int failures_in_a_row = 0;
  for (std::size_t i = 0; i < std::size_t{2} * probe.count && result.stopped.empty(); ++i) {
    Trial trial{.with_state = i % 2 == 0,
                .question = probe.questions[i / 2 % probe.questions.size()]};
    if (probe.seed) trial.seed = static_cast<std::uint32_t>(*probe.seed + i / 2);
    ChatRequest request = (*requests)[i % requests->size()];
    request.seed = trial.seed;
    trial.completion = ask(request);
    if (trial.completion.ok()) {
      Conversation fresh = conversation;
      trial.exchange = hear_reply(stage.world(), who, fresh, trial.question, trial.completion.text);
      stage.settle();
    }
    if (trial.failure().empty()) trial.mentioned = mentioned_words(trial.exchange.say, probe.words);

    const ChatFailure failure = trial.completion.failure;
    failures_in_a_row = server_answered(failure) ? 0 : failures_in_a_row + 1;
    if (would_fail_again(failure) || failures_in_a_row == most_failures_in_a_row) {
      result.stopped = trial.completion.message;
    }
    on_trial(trial);
    result.trials.push_back(std::move(trial));
  }
  return result;
}

MentionRate mention_rate(const ProbeResult& result, bool with_state) {
  MentionRate rate;
  for (const Trial& trial : result.trials) {
    if (trial.with_state != with_state) continue;
    ++(trial.failure().empty() ? rate.replies : rate.failed);
    if (!trial.mentioned.empty()) ++rate.mentions;
  }
  if (rate.replies == 0) return rate;

  constexpr double z = 1.959964;
  const auto n = static_cast<double>(rate.replies);
  const auto hits = static_cast<double>(rate.mentions);
  const double center = (hits + z * z / 2) / (n + z * z);
  const double reach = z * std::sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z);
  rate.low = rate.mentions == 0 ? 0 : center - reach;
  rate.high = rate.mentions == rate.replies ? 1 : center + reach;
  return rate;
}

}  // namespace mien::playtest
