#include "playtest/scenario/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "playtest/scenario/steps.hpp"
#include "runtime/world/chance.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

// Keeps these draws apart from any character's. Another number would change what each seed plays.
constexpr std::uint64_t sometimes_stream = 0x736F6D6574696D65;

WorldOptions with_seed(WorldOptions world, std::optional<std::uint64_t> seed) {
  world.seed = seed.value_or(world.seed);
  return world;
}

const call::Advance* advance_in(const Step& step) {
  return step.calls.empty() ? nullptr : std::get_if<call::Advance>(&step.calls.front().call);
}

}  // namespace

Player::Player(const Scenario& scenario, RecordSink sink, PlayOptions options)
    : scenario_(&scenario),
      sink_(std::move(sink)),
      options_(std::move(options)),
      stage_(scenario.catalog, with_seed(scenario.world, options_.seed),
             [this](Record record) { forward(std::move(record)); },
             {.journal = options_.journal, .has_stand_in = scenario.has_stand_in}) {
  options_.hooks.before_round = watcher_.layers.hooks.before_round;
  watcher_.layers.hooks = options_.hooks;
  attach_hooks();
  for (const CastEntry& entry : scenario.cast.entries) {
    if (entry.comes_later) continue;
    location_ = entry.location;
    CastMember member = entry.member;
    for (const std::string& id : entry.ids) {
      member.id = id;
      stage_.spawn(member);
    }
  }
  stage_.settle();
  location_ = {};
  for (std::size_t place = 0; place < scenario.sometimes.size(); ++place) {
    moments_.push_back({detail::draw(detail::draw(sometimes_stream, stage_.limits().seed), place)});
    draw_moment(place);
  }
}

void Player::attach_hooks() {
  if (options_.hooks.thoughts_changed || options_.hooks.unannounced)
    watcher_.layers.attach(stage_.world());
}

// The runtime refuses any other, which is then played like a step that takes no time.
bool Player::is_at_advance() const {
  const call::Advance* advance = advance_in(scenario_->steps.at(next_));
  return left_ || (advance != nullptr && advance->length >= Time::zero() &&
                   advance->length < detail::never - now(stage_.world()));
}

void Player::play_step(Time most) {
  const Step& step = scenario_->steps.at(next_);
  if (is_at_advance()) {
    play_advance(step, *advance_in(step), std::max(most, Time::zero()));
  } else {
    play_instant_step(step);
  }
  if (!left_) ++next_;
  location_ = {};
  foresees_refusal_ = false;
}

void Player::play_to_step(std::size_t step) {
  while (!finished() && next_ < step) play_step();
}

void Player::play_to_time(Time time, std::size_t step) {
  play_to_step(step);
  while (!finished() && now(stage_.world()) < time) play_step(time - now(stage_.world()));
}

void Player::enter(const Step& step) {
  location_ = step.location;
  foresees_refusal_ = step.refused.has_value();
  refusals_.clear();
}

void Player::play_instant_step(const Step& step) {
  enter(step);
  std::vector<Call> accepted;
  for (const auto& [call, attempt, hint] : step.calls) {
    const CallResult result = perform(stage_, call);
    attach_hooks();
    stage_.record_result(result.status, {.who = std::string(character_of(call)),
                                         .attempt = attempt,
                                         .hint = result.hint.empty() ? hint : result.hint});
    if (options_.on_calls && result.status == Status::ok) accepted.push_back(call);
  }
  for (const auto& check : step.checks) check(stage_);
  stage_.settle();
  if (step.refused) check_refusals(*step.refused);
  if (!accepted.empty()) options_.on_calls(accepted);
}

void Player::play_advance(const Step& step, const call::Advance& advance, Time most) {
  if (!left_) {
    left_ = advance.length;
    failed_.clear();
    watcher_.watch(step.invariants);
    for (const auto& invariant : step.invariants) {
      if (!invariant->fits(stage_.world())) stage_.record(unfit_failure(*invariant));
    }
  }
  Time rest = std::min(*left_, most);
  *left_ -= rest;
  do {
    Time length = rest;
    for (const Moment& moment : moments_) length = std::min(length, moment.due - played_);
    enter(step);
    pass_time(step, length, advance.frame);
    rest -= length;
    play_occasions(step);
  } while (rest > Time::zero());
  if (*left_ > Time::zero()) return;
  left_.reset();
  watcher_.watch({});
  enter(step);
  if (step.refused) check_refusals(*step.refused);
}

void Player::pass_time(const Step& step, Time length, Time frame) {
  const Call call = call::Advance{length, frame};
  const Time end = now(stage_.world()) + length;
  if (watcher_.is_idle()) {
    (void)perform(stage_, call);
  } else {
    do {
      fail_invariants(step, watcher_.advance(stage_, std::min(frame, end - now(stage_.world()))));
    } while (now(stage_.world()) < end);
  }
  played_ = std::min(detail::after(played_, length), detail::never - Time(1));
  if (options_.on_calls && length > Time::zero()) options_.on_calls({&call, 1});
}

void Player::play_occasions(const Step& step) {
  for (std::size_t place = 0; place < moments_.size(); ++place) {
    if (moments_[place].due > played_) continue;
    draw_moment(place);
    for (const Step& each : scenario_->sometimes[place].steps)
      fail_invariants(step, watcher_.during(stage_.world(), [&] { play_instant_step(each); }));
  }
}

void Player::draw_moment(std::size_t occasion) {
  Moment& moment = moments_[occasion];
  const double wait = detail::draw_exponential(detail::draw(moment.stream, moment.count++)) *
                      static_cast<double>(scenario_->sometimes[occasion].average.count());
  moment.due =
      detail::after(played_, Time(static_cast<std::int64_t>(std::clamp(wait, 1.0, 0x1p62))));
}

void Player::fail_invariants(const Step& step, const std::vector<Sighting>& sightings) {
  for (const Sighting& sighting : sightings) {
    const Watch& watch = *step.invariants[sighting.watch];
    blamed_ = sighting.who.empty() ? "" : sighting.who.front();
    if (!failed_.emplace(sighting.watch, blamed_).second) continue;
    const char* answer = sighting.answer == Answer::yes  ? "true"
                         : sighting.answer == Answer::no ? "false"
                                                         : "unknown";
    stage_.record(FailedRecord{
        watch.location, watch.text, watch.is_negated ? "always true" : "never true",
        fmt::format("{}{} on {}", answer, watch.subjects.empty() ? "" : " for " + blamed_,
                    spell_moment(sighting.time, scenario_->world.start)),
        sighting.values});
  }
  blamed_.clear();
}

std::string Player::blamed(const Record& record) const {
  if (const auto* refused = std::get_if<RefusedRecord>(&record.content)) return refused->who;
  const auto* failed = std::get_if<FailedRecord>(&record.content);
  if (failed == nullptr || !blamed_.empty()) return blamed_;
  // What an `expect` checks starts with its owner, whose id may have a dot in it.
  const std::string& check = failed->check;
  for (std::size_t end = check.size(); end != 0 && end != check.npos;
       end = check.rfind('.', end - 1)) {
    if (scenario_->cast.has(check.substr(0, end))) return check.substr(0, end);
  }
  return {};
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

void play(const Scenario& scenario, RecordSink sink, PlayOptions options) {
  Player player(scenario, std::move(sink), std::move(options));
  while (!player.finished()) player.play_step();
}

bool fails_test(const Record& record) {
  const auto* refused = std::get_if<RefusedRecord>(&record.content);
  return refused != nullptr ? !refused->foreseen
                            : std::holds_alternative<FailedRecord>(record.content);
}

std::string spell_moment(Time time, Time start) {
  const Time clock = time % detail::one_day + start;
  return fmt::format("day {}, {}", time / detail::one_day + clock / detail::one_day + 1,
                     spell_clock(clock));
}

}  // namespace mien::playtest
