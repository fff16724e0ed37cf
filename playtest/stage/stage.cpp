#include "playtest/stage/stage.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "mien/events.hpp"
#include "mien/reload.hpp"
#include "mien/save.hpp"
#include "mien/snapshot.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/recording.hpp"

namespace mien::playtest {
namespace {

// Ends an endless chain of actions that take no time.
constexpr int max_rounds_in_an_instant = 1024;

std::vector<std::byte> world_memory(const Catalog& catalog, const WorldOptions& options) {
  const Result<std::size_t> size = World::bytes_needed(catalog, options);
  if (!size) throw std::invalid_argument(message(size.status()));
  return std::vector<std::byte>(*size);
}

Result<std::string> all_written_by(const auto& write) {
  std::string text(write(std::span<char>()).size, '\0');
  if (const Status status = write(text).status; status != Status::ok) return status;
  return text;
}

}  // namespace

Result<std::string> save_of(const World& world) {
  return all_written_by([&](std::span<char> buffer) { return export_world(world, buffer); });
}

Result<std::string> save_of(const World& world, Character who) {
  return all_written_by(
      [&](std::span<char> buffer) { return export_character(world, who, buffer); });
}

Stage::Stage(std::shared_ptr<const CompiledCatalog> catalog, const WorldOptions& options,
             RecordSink sink, const StageOptions& manner)
    : catalog_(std::move(catalog)),
      memory_(world_memory(catalog_->runtime(), options)),
      world_(manner.journal
                 ? Journal(*manner.journal).create_world(catalog_->runtime(), options, memory_)
                 : World::create(catalog_->runtime(), options, memory_)),
      sink_(std::move(sink)),
      drains_(manner.drains) {
  stand_in.acts = manner.has_stand_in;
  if (!world_) throw std::invalid_argument(message(world_.status()));
}

void Stage::spawn(const CastMember& member) {
  record_result(try_spawn(member), {.who = member.id, .attempt = "spawn " + member.id});
}

Status Stage::try_spawn(const CastMember& member) {
  const std::vector<std::string_view> traits(member.traits.begin(), member.traits.end());
  std::vector<NameForm> forms;
  forms.reserve(member.forms.size());
  for (const auto& [form, text] : member.forms) forms.push_back({form, text});
  const Result<Character> spawned = mien::spawn(world(), member.id, member.character,
                                                {.traits = traits,
                                                 .subject = member.subject,
                                                 .gender = member.gender,
                                                 .language = member.language,
                                                 .forms = forms});
  if (spawned) crossings_.erase(member.id);
  return spawned.status();
}

Character Stage::handle(const std::string& id) const {
  return find_character(world(), id).value_or({});
}

std::uint64_t Stage::crossings(const std::string& id) const {
  const auto count = crossings_.find(id);
  return count == crossings_.end() ? 0 : count->second;
}

void Stage::record_result(Status status, RefusedRecord attempt) {
  record_events();
  if (status == Status::ok) return;
  attempt.status = status;
  record(std::move(attempt));
}

Status Stage::finish(const std::string& who, Outcome outcome) {
  return stand_in.finish(world(), handle(who), outcome, sink_);
}

Status Stage::advance(Time step) {
  // The runtime is given the step in slices, so the whole is checked here.
  if (step < Time::zero() || step >= Time::max() - now(world())) return Status::bad_time;
  const Time end = now(world()) + step;
  stand_in.presenter.refresh(world());
  run_world(Time::zero());
  let_stand_in_act();
  while (now(world()) < end) {
    const Time stop =
        stand_in.presenter.is_on() ? present_until_due(end) : std::min(end, stand_in.due());
    run_world(stop - now(world()));
    let_stand_in_act();
  }
  stand_in.presenter.keep_frames(world());
  return Status::ok;
}

// An emote or a look that a script starts is timed from the last frame, so a frame is run just
// before each instant.
Time Stage::present_until_due(Time end) {
  stand_in.presenter.run_frames(world(), now(world()));
  const Time due = std::min(stand_in.due(), detail::next_due(world()));
  if (due > end) return end;
  if (due - now(world()) > Time(1)) run_world(due - now(world()) - Time(1));
  stand_in.presenter.run_frames(world(), due);
  return due;
}

void Stage::run_world(Time step) {
  const bool on_time = step == Time::zero();
  while (mien::advance(world(), step, {.stop_at_action = true}).status == Status::events_full) {
    record_events(on_time);
    // An action may have started, so only the instant is finished.
    step = Time::zero();
  }
  record_events(on_time);
}

void Stage::let_stand_in_act() {
  for (int round = 1; stand_in.act(world(), sink_); ++round) {
    run_world(Time::zero());
    if (round >= max_rounds_in_an_instant) stand_in.stall(world(), sink_);
  }
}

const WorldOptions& Stage::limits() const {
  return detail::core(world()).options;
}

Status Stage::reload(std::shared_ptr<const CompiledCatalog> catalog,
                     const std::optional<WorldOptions>& limits) {
  record_events();
  const WorldOptions room = limits.value_or(this->limits());
  const Result<std::size_t> size = bytes_needed_to_reload(world(), catalog->runtime(), room);
  if (!size) return size.status();
  std::vector<std::byte> memory(*size);
  const Result<World> next = mien::reload(world(), catalog->runtime(), room, memory);
  if (!next) return next.status();
  world_ = next;
  memory_.swap(memory);
  catalog_ = std::move(catalog);
  return Status::ok;
}

void Stage::record(Record::Content content) {
  sink_({now(world()), std::move(content)});
}

void Stage::record_events(bool on_time) {
  if (drains_) take_events(UINT64_MAX, on_time);
}

std::uint64_t Stage::take_events(std::uint64_t most, bool on_time) {
  for (std::uint64_t taken = 0; taken < most; ++taken) {
    const std::optional<Event> event = next_event(world());
    if (!event) return taken;
    if (event->type == EventType::crossing) record_crossing(*event);
    if (event->type == EventType::restored) record_restoring(*event);
    stand_in.hear(world(), *event, on_time, sink_);
  }
  return most;
}

StageCopy Stage::copy() const {
  StageCopy copy{catalog_, limits(), std::vector<std::byte>(snapshot_size(world())), stand_in,
                 crossings_};
  (void)take_snapshot(detail::unrecorded(world()), copy.world);
  return copy;
}

void Stage::restore(const StageCopy& copy) {
  World same = detail::unrecorded(world());
  if (restore_snapshot(same, copy.world) != Status::ok) {
    catalog_ = copy.catalog;
    memory_ = world_memory(catalog_->runtime(), copy.limits);
    world_ = World::create(catalog_->runtime(), copy.limits, memory_);
    (void)restore_snapshot(world(), copy.world);
  }
  stand_in = copy.stand_in;
  crossings_ = copy.crossings;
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
