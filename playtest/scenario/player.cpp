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
    spawn_entry(stage_, entry);
  }
  stage_.settle();
  location_ = {};
}

void Player::play_step() {
  const Step& step = scenario_->steps.at(next_);
  ++next_;
  location_ = step.location;
  foresees_refusal_ = step.refused;
  refusals_.clear();

  step.action(stage_);
  stage_.settle();
  if (step.refused) check_refusals(step);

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

void Player::check_refusals(const Step& step) {
  const auto fail = [&](const char* actual) {
    stage_.record(FailedRecord{.location = step.location,
                               .check = "refused",
                               .expected = step.refusal ? name(*step.refusal) : "a refusal",
                               .actual = actual});
  };
  if (refusals_.empty()) fail("no refusal");
  for (const Status status : refusals_) {
    if (step.refusal && status != *step.refusal) fail(name(status));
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
