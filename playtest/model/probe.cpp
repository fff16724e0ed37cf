#include "playtest/model/probe.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "mien/snapshot.hpp"
#include "mien/state.hpp"
#include "playtest/model/judge.hpp"
#include "playtest/model/mentions.hpp"
#include "runtime/world/core.hpp"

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

/// Gives the failure of the judge's server, if it was asked.
ChatFailure score_trial(Trial& trial, const Probe& probe, Constraint constraint,
                        const ProbeCalls& calls) {
  if (probe.claim.empty()) {
    trial.mentioned = mentioned_words(trial.exchange.say, probe.words);
    trial.is_hit =
        probe.verb.empty() ? !trial.mentioned.empty() : trial.exchange.verb == probe.verb;
    return ChatFailure::none;
  }
  if (trial.exchange.say.empty()) return ChatFailure::none;
  const Completion judged = calls.judge(judge_request(probe.claim, trial.exchange.say, constraint));
  const std::optional<bool> verdict = judged.ok() ? read_verdict(judged.text) : std::nullopt;
  if (!verdict) {
    trial.misjudged = judged.ok() ? "the judge answered neither yes nor no"
                                  : "the judge failed: " + judged.message;
  }
  trial.is_hit = verdict.value_or(false);
  return judged.failure;
}

}  // namespace

WorldCopy::WorldCopy(const Stage& stage) : WorldCopy(stage.shared_catalog(), stage.world()) {}
WorldCopy::WorldCopy(const WorldCopy& other) : WorldCopy(other.catalog_, other.world()) {}

WorldCopy::WorldCopy(std::shared_ptr<const CompiledCatalog> catalog, const World& original)
    : catalog_(std::move(catalog)),
      memory_(detail::core(original).size),
      world_(World::create(catalog_->runtime(), detail::core(original).options, memory_)) {
  std::vector<std::byte> snapshot(snapshot_size(original));
  if (!world_ || take_snapshot(original, snapshot) != Status::ok ||
      restore_snapshot(*world_, snapshot) != Status::ok) {
    throw std::logic_error("a world could not be copied");
  }
}

Status enter_band(World& world, Character who, BandId band, std::string_view toward) {
  const BandInfo info = world.catalog().band(band);
  const AxisInfo axis = world.catalog().axis(band.axis);
  const double middle = info.min / 2 + info.max / 2;
  // Hysteresis may hold the old band at the middle of a narrow one, but not from the far side.
  for (const double value : {middle, axis.min, middle, axis.max, middle}) {
    const Status status = set(world, who, band.axis, value, {.toward = toward});
    if (status != Status::ok) return status;
    if (value == middle && *band_of(world, who, band.axis, toward) == band) return Status::ok;
  }
  return Status::bad_value;
}

std::string Trial::failure() const {
  if (!completion.ok()) return completion.message;
  return exchange.status == Status::malformed ? "the reply is malformed" : misjudged;
}

Result<ProbeResult> probe_character(const WorldCopy& start, Character who,
                                    const Conversation& conversation, const Probe& probe,
                                    const ProbeCalls& calls) {
  const auto sentence = state_sentence(start.world(), who, conversation);
  if (!sentence) return sentence.status();
  if (probe.questions.empty()) return Status::bad_text;

  ProbeResult result{.sentence = *sentence};
  const std::size_t arms = probe.has_control && !sentence->empty() ? 2 : 1;
  int failures_in_a_row = 0;
  for (std::size_t i = 0; i < arms * probe.count && result.stopped.empty(); ++i) {
    Trial trial{.with_state = i % arms == 0,
                .question = probe.questions[i / arms % probe.questions.size()]};
    if (probe.seed) trial.seed = static_cast<std::uint32_t>(*probe.seed + i / arms);
    Conversation fresh = conversation;
    if (!trial.with_state) fresh.placement = StatePlacement::nowhere;
    auto request = make_request(start.world(), who, fresh, trial.question);
    if (!request) return request.status();
    request->seed = trial.seed;
    trial.completion = calls.ask(*request);
    ChatFailure failure = trial.completion.failure;
    if (trial.completion.ok()) {
      WorldCopy own(start);
      trial.exchange = hear_reply(own.world(), who, fresh, trial.question, trial.completion.text);
    }
    if (trial.failure().empty())
      failure = score_trial(trial, probe, conversation.constraint, calls);

    failures_in_a_row = server_answered(failure) ? 0 : failures_in_a_row + 1;
    if (would_fail_again(failure) || failures_in_a_row == most_failures_in_a_row) {
      result.stopped = trial.failure();
    }
    calls.on_trial(trial, arms * probe.count);
    result.trials.push_back(std::move(trial));
  }
  return result;
}

MentionRate mention_rate(const ProbeResult& result, bool with_state) {
  MentionRate rate;
  for (const Trial& trial : result.trials) {
    if (trial.with_state != with_state) continue;
    ++(trial.failure().empty() ? rate.replies : rate.failed);
    if (trial.is_hit) ++rate.mentions;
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
