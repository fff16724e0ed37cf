#include "playtest/stage/stage.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "mien/events.hpp"
#include "mien/reload.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

// Of actions that take no time.
constexpr int max_rounds_in_an_instant = 1024;

std::vector<std::byte> world_memory(const Catalog& catalog, const WorldOptions& options) {
  const Result<std::size_t> size = World::bytes_needed(catalog, options);
  if (!size) throw std::invalid_argument(message(size.status()));
  return std::vector<std::byte>(*size);
}

}  // namespace

Stage::Stage(std::shared_ptr<const CompiledCatalog> catalog, const WorldOptions& options,
             RecordSink sink)
    : catalog_(std::move(catalog)),
      memory_(world_memory(catalog_->runtime(), options)),
      world_(World::create(catalog_->runtime(), options, memory_)),
      sink_(std::move(sink)) {
  if (!world_) throw std::invalid_argument(message(world_.status()));
}

void Stage::spawn(const std::string& id, std::string_view character, const SpawnOptions& options) {
  const Result<Character> spawned = mien::spawn(world(), id, character, options);
  if (spawned) crossings_.erase(id);
  conclude(spawned.status(), {.who = id, .attempt = "spawn " + id});
}

Character Stage::handle(const std::string& id) const {
  return find_character(world(), id).value_or({});
}

std::uint64_t Stage::crossings(const std::string& id) const {
  const auto count = crossings_.find(id);
  return count == crossings_.end() ? 0 : count->second;
}

void Stage::conclude(Status status, RefusedRecord attempt) {
  record_events();
  if (status == Status::ok) return;
  attempt.status = status;
  record(std::move(attempt));
}

Status Stage::finish(const std::string& who, Outcome outcome) {
  return stand_in.finish(world(), handle(who), outcome, sink_);
}

bool Stage::advance(Time step) {
  // The runtime sees only slices of the step, so it can't refuse the whole.
  if (step < Time::zero() || step >= Time::max() - now(world())) {
    conclude(Status::bad_time, {.attempt = "advance"});
    return false;
  }
  const Time end = now(world()) + step;
  stand_in.camera.set_up(world());
  run_world(Time::zero());
  let_stand_in_act();
  while (now(world()) < end) {
    const Time stop = stand_in.camera.is_on() ? film_until_due(end) : std::min(end, stand_in.due());
    run_world(stop - now(world()));
    let_stand_in_act();
  }
  stand_in.camera.shoot(world());
  return true;
}

// What a step asks of a face starts at the last frame, so one is taken just before each instant.
Time Stage::film_until_due(Time end) {
  stand_in.camera.film(world(), now(world()));
  const Time due = std::min(stand_in.due(), detail::next_due(world()));
  if (due > end) return end;
  if (due - now(world()) > Time(1)) run_world(due - now(world()) - Time(1));
  stand_in.camera.film(world(), due);
  return due;
}

void Stage::run_world(Time step) {
  const bool prompt = step == Time::zero();
  while (mien::advance(world(), step, {.stop_at_action = true}).status == Status::events_full) {
    record_events(prompt);
    // An action may have started, so only the instant is finished.
    step = Time::zero();
  }
  record_events(prompt);
}

void Stage::let_stand_in_act() {
  for (int round = 1; stand_in.act(world(), sink_); ++round) {
    run_world(Time::zero());
    if (round >= max_rounds_in_an_instant) stand_in.stall(world(), sink_);
  }
}

Status Stage::reload(std::shared_ptr<const CompiledCatalog> catalog) {
  record_events();
  const Result<std::size_t> size = bytes_needed_to_reload(world(), catalog->runtime());
  if (!size) return size.status();
  std::vector<std::byte> memory(*size);
  const Result<World> next = mien::reload(world(), catalog->runtime(), memory);
  if (!next) return next.status();
  world_ = next;
  memory_.swap(memory);
  catalog_ = std::move(catalog);
  return Status::ok;
}

void Stage::record(Record::Content content) {
  sink_({now(world()), std::move(content)});
}

void Stage::record_events(bool prompt) {
  for (const Event& event : drain_events(world())) {
    if (event.type == EventType::crossing) record_crossing(event);
    if (event.type == EventType::restored) record_restoring(event);
    stand_in.hear(world(), event, prompt, sink_);
  }
}

void Stage::record_crossing(const Event& event) {
  const Catalog& names = catalog_->runtime();
  const Crossing& crossing = event.crossing;
  CrossingRecord content{.who = stand_in.id_of(world(), event.who),
                         .axis = std::string(names.axis(crossing.axis).name),
                         .target = std::string(crossing.target),
                         .from = std::string(names.band(crossing.from).name),
                         .to = std::string(names.band(crossing.to).name),
                         .direction = crossing.direction,
                         .reason = std::string(crossing.reason)};
  ++crossings_[content.who];
  sink_({event.time, std::move(content)});
}

void Stage::record_restoring(const Event& event) {
  const std::string who(id_of(world(), event.who));
  sink_({event.time, RestoredRecord{who}});
  if (event.restored.kept == 0) return;
  const std::string names(event.restored.kept_names);
  sink_({event.time,
         NoticeRecord{who, "kept", "kept, though the catalog has no place for them: " + names}});
}

}  // namespace mien::playtest
