#include "playtest/journal/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "mien/presence.hpp"
#include "runtime/autosave/owner.hpp"
#include "runtime/world/all_limits.hpp"
#include "runtime/world/clock.hpp"

namespace mien::playtest {
namespace {

constexpr std::size_t most_words_for_a_call = 120;

/// A game may end an action whose start it has not taken yet, and of which the stage knows nothing.
CallResult finish_as_recorded(Stage& stage, const call::Finish& call) {
  const Character who = stage.handle(call.who);
  const ActionHandle live = activity_of(stage.world(), who).value_or({}).handle;
  const std::optional<LiveAction>& known = stage.stand_in.actor(who).action;
  if (known && known->handle == live) return perform(stage, call);
  return finish_action(stage.world(), live, call.outcome);
}

}  // namespace

std::string words_for(const Call& call) {
  if (std::holds_alternative<call::Load>(call)) return "load";
  if (std::holds_alternative<call::Reply>(call))
    return fmt::format("the reply of {}", character_of(call));
  const std::string step = write_step(call);
  const std::size_t start = step.find('-') + 2;
  return step.substr(start, std::min(step.find('\n') - start, most_words_for_a_call));
}

Replay::Replay(RecordSink sink, ReplayOptions options)
    : sink_(std::move(sink)), options_(std::move(options)) {
  if (!options_.heeds_checks) at_.place.surveyed = SIZE_MAX;
}

bool Replay::step(Time until) {
  if (!fault_.empty() || at_.ran_out_of_room) return false;
  if (at_.frame) return play_frame(until);
  try {
    const std::optional<JournalEntry> read = read_entry(bytes_, at_.place);
    if (!read) return false;
    const auto* made = std::get_if<entry::NewWorld>(&*read);
    if (stage_.has_value() == (made != nullptr && !made->is_reload) &&
        !std::holds_alternative<entry::OutOfRoom>(*read)) {
      throw JournalFault("the journal is damaged: it does not make exactly one world");
    }
    const Status status = std::visit([&](const auto& each) { return play(each); }, *read);
    if (options_.on_entry && !at_.frame) options_.on_entry(*read, status);
  } catch (const JournalFault& fault) {
    fault_ = fault.what();
  }
  return fault_.empty();
}

void Replay::restore(const Checkpoint& checkpoint) {
  at_ = checkpoint.position;
  stage()->restore(checkpoint.stage);
  fault_.clear();
}

// A frame is cut only between instants, and not once the queue is full, so that it stops where the
// game's call did.
bool Replay::play_frame(Time until) {
  World& world = stage()->world();
  const detail::Core& core = detail::core(world);
  const Time from = now(world);
  const entry::Frame frame = *at_.frame;
  const Time room = std::max(until - at_.played, Time::zero());
  Time part = frame.step;
  if (until != Time::max() && room < frame.step && !core.events.at_capacity()) {
    if (room == Time::zero()) return false;
    part = std::clamp(detail::next_due(world) - from, Time::zero(), room);
  }
  const Progress progress = advance(world, part, frame.options);
  at_.played += std::min(now(world) - from, Time::max() - at_.played);
  at_.frame = {frame.step - part, frame.options};
  if (std::uint32_t& budget = at_.frame->options.budget; budget != 0)
    budget -= static_cast<std::uint32_t>(std::min<std::uint64_t>(progress.work, budget - 1));
  if (part == frame.step || progress.status != Status::ok ||
      (frame.options.stop_at_action && core.action_started)) {
    at_.frame.reset();
    if (options_.on_entry) options_.on_entry(frame, progress.status);
  }
  return true;
}

Status Replay::play(const Call& call) {
  const auto* finish = std::get_if<call::Finish>(&call);
  const CallResult result =
      finish != nullptr ? finish_as_recorded(*stage(), *finish) : perform(*stage(), call);
  if (result.status != Status::ok) {
    stage()->record(RefusedRecord{std::string(character_of(call)), result.status, words_for(call),
                                  result.hint});
  }
  return result.status;
}

std::shared_ptr<const CompiledCatalog> Replay::catalog_for(std::string_view blob) {
  if (options_.catalog && first_blob_.empty()) first_blob_ = blob;
  if (options_.catalog && blob == first_blob_) return options_.catalog;
  const auto bytes = std::as_bytes(std::span(blob));
  const auto opened = CompiledCatalog::open({bytes.begin(), bytes.end()});
  if (opened) return *opened;
  throw JournalFault(fmt::format("the journal's blob is refused. {}", message(opened.status())));
}

Status Replay::play(const entry::NewWorld& made) {
  const std::shared_ptr<const CompiledCatalog> catalog = catalog_for(made.blob);
  WorldOptions limits = made.limits;
  if (stage_) {
    for (const auto limit : detail::all_limits)
      limits.*limit = std::max(limits.*limit, stage_->limits().*limit);
  }
  const Result<std::size_t> size = World::bytes_needed(catalog->runtime(), limits);
  if (!size || *size > options_.most_bytes) {
    throw JournalFault(fmt::format("the journal's world has bad limits, or needs more than {} MiB",
                                   options_.most_bytes >> 20U));
  }
  if (!stage_) {
    stage_.emplace(catalog, limits, sink_, StageOptions{.has_stand_in = false, .drains = false});
  } else if (const Status status = stage_->reload(catalog, limits); status != Status::ok) {
    throw JournalFault(fmt::format("the game's reload can't be repeated. {}", message(status)));
  }
  return Status::ok;
}

Status Replay::play(const entry::Frame& frame) {
  at_.frame = frame;
  return Status::ok;
}

Status Replay::play(const entry::TakeEvents& take) {
  if (stage()->take_events(take.count) == take.count || options_.catalog) return Status::ok;
  throw JournalFault(fmt::format(
      "before byte {}, the game had events that it does not have here. The journal is damaged, or "
      "from a release of Mien that plays differently",
      at_.place.offset));
}

Status Replay::play(const entry::Present& shown) {
  return present(stage()->world(), stage()->handle(shown.who), shown.frame_time).status();
}

Status Replay::play(const entry::ChangeIntent& change) {
  World& world = stage()->world();
  const Character who = stage()->handle(change.who);
  if (change.withdraws) return withdraw_intent(world, who, change.channel, change.provider);
  return write_intent(world, who, change.channel,
                      {change.provider, change.priority, change.payload.view()});
}

Status Replay::play(const entry::LoadClock& load) {
  if (const Status status = detail::check_stored("", load.save); status != Status::ok)
    return status;
  SaveFault fault;
  const Status status =
      detail::import_owner(stage()->world(), detail::the_world, load.save, {}, fault);
  if (status != Status::buffer_too_small) return status;
  std::vector<char> spare(static_cast<std::size_t>(fault.needed));
  return detail::import_owner(stage()->world(), detail::the_world, load.save, spare, fault);
}

Status Replay::play(const entry::Snapshot& snapshot) {
  auto& kept = at_.snapshots;
  if (!snapshot.is_restored) {
    auto copy = std::make_shared<const StageCopy>(stage()->copy());
    const std::size_t most = std::max<std::size_t>(options_.most_bytes / 4 / copy->world.size(), 1);
    while (kept.size() >= most) kept.erase(kept.begin());
    kept[snapshot.number] = std::move(copy);
    return Status::ok;
  }
  const auto found = kept.find(snapshot.number);
  if (found == kept.end()) {
    throw JournalFault(
        "the game restores a snapshot that it took outside this journal, or too long before");
  }
  stage()->restore(*found->second);
  return Status::ok;
}

Status Replay::play(const entry::StaleCall& /*call*/) {
  stage()->record(RefusedRecord{"", Status::stale_character, "a call of the game"});
  return Status::stale_character;
}

Status Replay::play(const entry::OutOfRoom& /*mark*/) {
  at_.ran_out_of_room = true;
  return Status::ok;
}

}  // namespace mien::playtest
