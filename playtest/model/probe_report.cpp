#include "playtest/model/probe.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "compiler/diagnostics/render.hpp"

namespace mien::playtest {
namespace {

std::string arm_name(bool with_state) {
  return with_state ? "with the state" : "without it";
}

std::string trial_line(const Trial& trial) {
  const std::string failure = trial.failure();
  const char mark = !failure.empty() ? '!' : trial.is_hit ? '+' : '-';
  return fmt::format(
      "  {} {}  {}{}\n", mark, compiler::printable(trial.question),
      compiler::printable(failure.empty() ? '"' + trial.exchange.say + '"' : failure),
      trial.exchange.action.empty() ? "" : "  " + compiler::printable(trial.exchange.action));
}

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json rate_json(const MentionRate& rate) {
  Json share;
  if (rate.replies > 0) {
    share = static_cast<double>(rate.mentions) / static_cast<double>(rate.replies);
  }
  return {{"mentions", rate.mentions},
          {"replies", rate.replies},
          {"failed", rate.failed},
          {"rate", share},
          {"interval", {rate.low, rate.high}}};
}

Json trial_json(const Trial& trial) {
  const Exchange& exchange = trial.exchange;
  return {{"with_state", trial.with_state},
          {"question", trial.question},
          {"seed", trial.seed ? Json(*trial.seed) : Json()},
          {"failure", text_or_null(trial.failure())},
          {"reply", trial.completion.text},
          {"say", exchange.say},
          {"action", text_or_null(exchange.action)},
          {"refused", text_or_null(exchange.status == Status::ok ? "" : name(exchange.status))},
          {"mentioned", trial.mentioned},
          {"hit", trial.is_hit}};
}

}  // namespace

std::string rate_line(const MentionRate& rate) {
  const std::string failed =
      rate.failed == 0 ? "" : fmt::format("; {} failed, not counted", rate.failed);
  if (rate.replies == 0) return "no reply" + failed;
  return fmt::format("{} of {}, {:.0f}% (95% interval {:.0f}% to {:.0f}%){}", rate.mentions,
                     rate.replies,
                     100 * static_cast<double>(rate.mentions) / static_cast<double>(rate.replies),
                     100 * rate.low, 100 * rate.high, failed);
}

std::string probe_as_text(const ProbeResult& result) {
  std::string replies;
  std::string rates;
  for (const bool with_state : {true, false}) {
    if (!with_state && std::ranges::all_of(result.trials, &Trial::with_state)) break;
    replies += arm_name(with_state) + ":\n";
    for (const Trial& trial : result.trials) {
      if (trial.with_state == with_state) replies += trial_line(trial);
    }
    rates += fmt::format("{:16}{}\n", arm_name(with_state) + ':',
                         rate_line(mention_rate(result, with_state)));
  }
  return fmt::format("{}\n{:16}{}\n{}", replies, "the state:", compiler::printable(result.sentence),
                     rates);
}

std::string probe_as_json(const Probe& probe, const ProbeResult& result) {
  std::string model;
  Json trials = Json::array();
  for (const Trial& trial : result.trials) {
    if (model.empty()) model = trial.completion.model;
    trials.push_back(trial_json(trial));
  }
  const Json report{{"model", text_or_null(model)},
                    {"sentence", result.sentence},
                    {"words", probe.words},
                    {"judge", text_or_null(probe.claim)},
                    {"verb", text_or_null(probe.verb)},
                    {"with", rate_json(mention_rate(result, true))},
                    {"without", rate_json(mention_rate(result, false))},
                    {"stopped", text_or_null(result.stopped)},
                    {"trials", trials}};
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mien::playtest
