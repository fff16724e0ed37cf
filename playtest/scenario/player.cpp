#include "playtest/scenario/player.hpp"

#include <utility>

namespace mien::playtest {

Player::Player(const Scenario& scenario, RecordSink sink)
    : scenario_(&scenario),
      sink_(std::move(sink)),
      stage_(scenario.catalog, scenario.world,
             [this](Record record) { forward(std::move(record)); }) {
  for (const CastEntry& entry : scenario.cast.entries) {
    location_ = entry.location;
    CastMember member = entry.member;
    for (const std::string& id : entry.ids) {
      member.id = id;
      stage_.spawn(member);
    }
  }
  stage_.settle();
  location_ = {};
}

void Player::play_step() {
  const Step& step = scenario_->steps.at(next_);
  ++next_;
  location_ = step.location;
  foresees_refusal_ = step.refused.has_value();
  refusals_.clear();

  for (const auto& [call, attempt, hint] : step.calls) {
    const CallResult result = perform(stage_, call);
    stage_.record_result(result.status, {.who = std::string(character_of(call)),
                                         .attempt = attempt,
                                         .hint = result.hint.empty() ? hint : result.hint});
  }
  for (const auto& check : step.checks) check(stage_);
  stage_.settle();
  if (step.refused) check_refusals(*step.refused);

  location_ = {};
  foresees_refusal_ = false;
}

void Player::forward(Record record) {
  if (auto* refused = std::get_if<RefusedRecord>(&record.content)) {
    refused->location = location_;
    refused->foreseen = foresees_refusal_;
    refusals_.push_back(refused->status);
  }
  sink_(std::move(record));
}

void Player::check_refusals(Status wanted) {
  const bool any_will_do = wanted == Status::ok;
  const auto fail = [&](const char* actual) {
    stage_.record(FailedRecord{.location = location_,
                               .check = "refused",
                               .expected = any_will_do ? "a refusal" : name(wanted),
                               .actual = actual});
  };
  if (refusals_.empty()) fail("no refusal");
  for (const Status status : refusals_) {
    if (!any_will_do && status != wanted) fail(name(status));
  }
}

void play(const Scenario& scenario, RecordSink sink) {
  Player player(scenario, std::move(sink));
  while (!player.finished()) player.play_step();
}

bool fails_test(const Record& record) {
  const auto* refused = std::get_if<RefusedRecord>(&record.content);
  return refused != nullptr ? !refused->foreseen
                            : std::holds_alternative<FailedRecord>(record.content);
}

}  // namespace mien::playtest
