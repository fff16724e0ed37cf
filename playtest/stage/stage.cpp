#include "playtest/stage/stage.hpp"

#include <stdexcept>
#include <utility>

#include "mien/events.hpp"

namespace mien::playtest {
namespace {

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
  if (spawned) actors_[id] = {.handle = *spawned};
  conclude(spawned.status(), {.who = id, .attempt = "spawn " + id});
}

Character Stage::handle(const std::string& id) const {
  const auto actor = actors_.find(id);
  return actor == actors_.end() ? Character{} : actor->second.handle;
}

std::uint64_t Stage::crossings(const std::string& id) const {
  const auto actor = actors_.find(id);
  return actor == actors_.end() ? 0 : actor->second.crossings;
}

void Stage::conclude(Status status, RefusedRecord attempt) {
  record_events();
  if (status == Status::ok) return;
  attempt.status = status;
  record(std::move(attempt));
}

bool Stage::advance(Time step) {
  Progress progress{.status = Status::events_full, .remaining = step};
  while (progress.status == Status::events_full) {
    progress = mien::advance(world(), progress.remaining);
    record_events();
  }
  if (progress.status == Status::ok) return true;
  conclude(progress.status, {.attempt = "advance"});
  return false;
}

void Stage::record(Record::Content content) {
  sink_({now(world()), std::move(content)});
}

void Stage::record_events() {
  for (const Event& event : drain_events(world())) {
    switch (event.type) {
      case EventType::crossing:
        record_crossing(event);
        break;
    }
  }
}

void Stage::record_crossing(const Event& event) {
  const Catalog& names = catalog_->runtime();
  const Crossing& crossing = event.crossing;
  CrossingRecord content{.who = std::string(id_of(world(), event.who)),
                         .axis = std::string(names.axis(crossing.axis).name),
                         .target = std::string(crossing.target),
                         .from = std::string(names.band(crossing.from).name),
                         .to = std::string(names.band(crossing.to).name),
                         .direction = crossing.direction,
                         .reason = std::string(crossing.reason)};
  ++actors_[content.who].crossings;
  sink_({event.time, std::move(content)});
}

}  // namespace mien::playtest
