#include "editor/playground/playground.hpp"

#include <algorithm>
#include <utility>

#include "compiler/text/characters.hpp"
#include "editor/playground/copy_state.hpp"
#include "editor/playground/makeup.hpp"
#include "mien/prompt.hpp"
#include "mien/state.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::editor {
namespace {

/// A checkpoint is kept at least this often, so that a scrub has little to play.
constexpr std::chrono::hours time_between_checkpoints{1};
constexpr std::size_t calls_between_checkpoints = 64;

Prompt prompt_of(const World& world, Character who, const DescribeOptions& options) {
  std::string text(describe(world, who, {}, options).size, '\0');
  const Description description = describe(world, who, text, options);
  const std::uint64_t cost = detail::estimate_cost(description.text);
  return {.language = std::string(options.language),
          .text = std::string(description.text),
          .tokens = (cost + detail::cost_per_token - 1) / detail::cost_per_token,
          .fell_back = description.fell_back};
}

}  // namespace

Playground::Playground(std::shared_ptr<const playtest::CompiledCatalog> catalog,
                       std::string_view character)
    : catalog_(std::move(catalog)) {
  picked_ = character;
  add_picked();
  if (catalog_->character_names().empty()) placeholder_id_ = shown().id;
  start(room_for(recording_));
}

playtest::RecordSink Playground::logger() {
  return [this](playtest::Record record) { note(std::move(record)); };
}

Checkpoint Playground::capture() const {
  return {.time = time(),
          .calls = recording_.calls.size(),
          .renames = recording_.renames.size(),
          .catalog = catalog_,
          .room = room_,
          .cast = on_stage_,
          .snapshot = snapshot_of(stage_->world()),
          .stand_in = stage_->stand_in};
}

void Playground::start(const WorldOptions& room) {
  recording_ = Recording{.cast = std::move(recording_.cast)};
  add_picked();
  room_ = room;
  timeline_ = {};
  last_played_.reset();
  mark_.reset();
  end_ = {};
  on_timeline_ = false;
  log_.clear();
  activity_ = {};
  values_ = {};
  on_stage_.clear();
  stage_ = std::make_unique<playtest::Stage>(catalog_, room_, logger());
  for (const CastMember& member : recording_.cast) {
    if (!can_play(member, *catalog_)) continue;
    spawn_member(*stage_, member);
    on_stage_.push_back(resolved(member, *catalog_));
  }
  show_picked();
}

std::vector<Segment> Playground::segments() const {
  const std::vector<Checkpoint>& checkpoints = timeline_.checkpoints();
  if (checkpoints.empty()) return {{catalog_, recording_.renames.size()}};
  std::vector<Segment> all;
  for (std::size_t at = 0; at < checkpoints.size(); ++at) {
    const Checkpoint& checkpoint = checkpoints[at];
    if (all.empty() || all.back().catalog != checkpoint.catalog)
      all.push_back({checkpoint.catalog, checkpoint.renames});
    const std::size_t end =
        at + 1 < checkpoints.size() ? checkpoints[at + 1].calls : recording_.calls.size();
    for (std::size_t i = checkpoint.calls; i < end; ++i)
      all.back().calls.push_back(recording_.calls[i]);
  }
  return all;
}

void Playground::replay(std::vector<Segment> segments) {
  const Time shown_time = time();
  const std::vector<AxisRename> renames = recording_.renames;
  const auto renames_before = [&](const Segment& segment) {
    return std::vector(renames.begin(),
                       renames.begin() + static_cast<std::ptrdiff_t>(segment.renames));
  };
  std::erase_if(segments, [](const Segment& segment) { return segment.calls.empty(); });
  segments.push_back({catalog_, renames.size()});

  catalog_ = segments.front().catalog;
  add_picked();
  Recording all{.cast = recording_.cast};
  for (const Segment& segment : segments)
    all.calls.insert(all.calls.end(), segment.calls.begin(), segment.calls.end());
  start(room_for(all));
  recording_.renames = renames_before(segments.front());
  for (const Segment& segment : segments) {
    if (segment.catalog != catalog_) {
      last_played_ = capture();
      recording_.renames = renames_before(segment);
      catalog_ = segment.catalog;
      resume();
    }
    // What is refused stays in the recording, since an edit may bring back what it names.
    for (const RecordedCall& recorded : segment.calls) {
      prepare_to_play();
      (void)play_and_sample(recorded.call);
      record(recorded);
    }
  }
  recording_.renames = renames;
  scrub(shown_time);
  mark_changed();
}

void Playground::start_over(std::vector<RecordedCall> calls) {
  recording_.renames.clear();
  replay({{catalog_, 0, std::move(calls)}});
}

void Playground::follow(std::shared_ptr<const playtest::CompiledCatalog> catalog) {
  if (catalog == catalog_ || watched_) return;
  if (std::all_of(recording_.calls.begin(), recording_.calls.end(), arranges_map)) {
    // There is nothing to keep, and an edited baseline should show.
    catalog_ = std::move(catalog);
    return start_over(recording_.calls);
  }
  if (!last_played_) last_played_ = capture();
  if (auto rename = renamed_axis(catalog_->runtime(), catalog->runtime())) {
    recording_.renames.push_back(std::move(*rename));
  }
  catalog_ = std::move(catalog);
  resume();
}

void Playground::resume() {
  const Checkpoint& checkpoint = *last_played_;
  const auto before = restored(checkpoint, ignore_record);
  stage_ = restored(checkpoint, logger());
  activity_.drop_tentative();
  resuming_ = true;
  room_ = checkpoint.room;
  on_stage_ = checkpoint.cast;
  on_timeline_ = false;
  if (checkpoint.catalog != catalog_ && reload_with_room(room_) != Status::ok) {
    // show_picked() then plays each member's part again.
    on_stage_.clear();
    stage_ = std::make_unique<playtest::Stage>(catalog_, room_, logger());
    (void)stage_->advance(now(before->world()));
  }
  // The stand-in game must hear of the actions that a reload has cancelled.
  stage_->record_result(Status::ok, {});

  // The reload follows only `renamed_from`, so the values of other renamed axes are copied.
  const Catalog& old = checkpoint.catalog->runtime();
  for (AxisId axis{0}; axis.index < old.axis_count(); ++axis.index) {
    const std::string_view name = recording_.present_name(old.axis(axis).name, checkpoint.renames);
    if (name == old.axis(axis).name) continue;
    for (const CastMember& member : on_stage_) copy_axis(*before, axis, member.id, *stage_, name);
  }
  show_picked();
  resuming_ = false;
}

Status Playground::reload_with_room(WorldOptions limits) {
  limits.profiles = WorldOptions().profiles;
  limits.behavior_bytes = WorldOptions().behavior_bytes;
  Status status = stage_->reload(catalog_, limits);
  while (double_limit(limits, status)) status = stage_->reload(catalog_, limits);
  room_ = stage_->limits();
  on_timeline_ = false;
  return status;
}

Status Playground::set_target(std::string_view target) {
  if (target.empty()) return Status::bad_target;
  const Character who = stage_->handle(shown().id);
  if (describe(stage_->world(), who, {}, {.toward = target}).status == Status::bad_text) {
    return Status::bad_text;
  }
  // A scenario's texts are read in NFC, and the runtime compares bytes.
  std::string composed = compiler::to_nfc(target);
  if (composed.size() > max_target_size) return Status::too_long;
  target_ = std::move(composed);
  mark_changed();
  return Status::ok;
}

Status Playground::set_value(AxisId axis, double value) {
  return play(call::Set{shown().id, std::string(catalog_->runtime().axis(axis).name),
                        std::string(target_for(axis)), value});
}

Status Playground::drag_value(AxisId axis, double sum) {
  const AxisInfo info = catalog_->runtime().axis(axis);
  const double own = std::clamp(
      sum - added_by_thoughts(*stage_, shown().id, axis, target_for(axis)), info.min, info.max);
  const Result<double> before =
      own_value_of(stage_->world(), stage_->handle(shown().id), axis, target_for(axis));
  return before && *before == own ? Status::ok : set_value(axis, own);
}

Status Playground::set_fact(FactId fact, std::string_view text) {
  const std::optional<playtest::OwnedValue> value = fact_value(text, catalog_->type_of(fact));
  if (!value) return Status::bad_value;
  return play(call::SetFact{catalog_->is_of_world(fact) ? std::string() : shown().id,
                            std::string(facts_[fact.index]), *value,
                            std::string(target_for(fact))});
}

playtest::Exchange Playground::hear(call::Reply reply, std::string_view line) {
  reply.text = compiler::to_nfc(reply.text);
  playtest::Exchange exchange;
  const Status status = attempt([&] {
    playtest::Conversation conversation{.toward = reply.toward, .targets = reply.targets};
    exchange =
        hear_reply(stage_->world(), stage_->handle(reply.who), conversation, line, reply.text);
    stage_->settle();
    return exchange.status;
  });
  exchange.status = status;
  if (!exchange.action.empty()) record({std::move(reply)});
  return exchange;
}

Status Playground::advance(Time length, Breakpoints* breakpoints) {
  if (length == Time::zero()) return Status::ok;
  if (breakpoints != nullptr && breakpoints->is_empty()) breakpoints = nullptr;
  if (watched_) return advance_watched(length, breakpoints);
  if (breakpoints == nullptr || !can_pass(length)) return play(call::Advance{length});
  prepare_to_play();
  mark_changed();
  const Time passed = pass_time(length, breakpoints);
  if (passed > Time::zero()) record({call::Advance{passed}, recording_.renames.size()});
  return Status::ok;
}

Time Playground::pass_time(Time length, Breakpoints* breakpoints) {
  constexpr int most_samples = 288;
  const Time from = time();
  const Time end = from + length;
  const Time gap = std::max<Time>(ValueLog::usual_gap, length / most_samples);
  values_.sample_if_due(*stage_);
  while (!(breakpoints != nullptr && breakpoints->look(*stage_)) && time() < end) {
    const Time stop = time() + std::min(gap, end - time());
    breakpoints != nullptr ? breakpoints->advance(*stage_, stop)
                           : void(stage_->advance(stop - time()));
    values_.sample_if_due(*stage_);
  }
  return time() - from;
}

Status Playground::play_and_sample(const playtest::Call& call) {
  if (const auto* wait = std::get_if<call::Advance>(&call);
      wait != nullptr && can_pass(wait->length)) {
    pass_time(wait->length, nullptr);
    return Status::ok;
  }
  // A drag makes a call in each frame, and the map's calls change no value.
  const auto sample = [&] {
    if (const auto* set = std::get_if<call::Set>(&call)) {
      values_.sample_one(*stage_, set->who, set->axis, set->target);
    } else if (!std::holds_alternative<call::Move>(call) &&
               !std::holds_alternative<call::Place>(call)) {
      values_.sample(*stage_);
    }
  };
  sample();
  const Status status = play_call(*stage_, call);
  sample();
  return status;
}

void Playground::prepare_to_play() {
  if (const std::optional<Mark> mark = std::exchange(mark_, std::nullopt)) {
    recording_.cut(*mark);
    timeline_.cut(mark->calls);
    values_.drop_after(time());
    end_ = time();
    std::erase_if(log_, [&](const LoggedCrossing& logged) { return logged.time > end_; });
  }
  last_played_.reset();
  if (!on_timeline_) activity_.continue_from(*stage_);
  if (on_timeline_) {
    const Checkpoint& last = timeline_.checkpoints().back();
    if (time() - last.time < time_between_checkpoints &&
        recording_.calls.size() - last.calls < calls_between_checkpoints) {
      return;
    }
  }
  timeline_.add(capture());
  on_timeline_ = true;
}

Status Playground::attempt(const std::function<Status()>& act) {
  if (watched_) return Status::bad_time;
  prepare_to_play();
  mark_changed();
  const Status status = act();
  WorldOptions limits = stage_->limits();
  if (!double_limit(limits, status)) return status;
  // Steps may have lacked the same room, so behavior is played again.
  has_behavior() ? replay(segments()) : void(reload_with_room(limits));
  prepare_to_play();
  return act();
}

Status Playground::play(playtest::Call call) {
  const Status status = attempt([&] { return play_and_sample(call); });
  if (status == Status::ok) record({std::move(call), recording_.renames.size()});
  return status;
}

void Playground::mark_changed() {
  prompts_.clear();
  ++revision_;
}

void Playground::record(RecordedCall recorded) {
  end_ = time();
  // An advance that a checkpoint has counted must not be made longer.
  if (timeline_.checkpoints().back().calls == recording_.calls.size()) {
    recording_.calls.push_back(std::move(recorded));
  } else {
    recording_.add(std::move(recorded));
  }
}

void Playground::restart() {
  if (watched_) return go_to({Time::zero()});
  if (!has_behavior()) recording_.cast = {CastMember(shown())};
  std::vector<RecordedCall> opening;
  for (const RecordedCall& recorded : recording_.calls) {
    if (recorded.as<call::Advance>() != nullptr) break;
    if (arranges_map(recorded)) opening.push_back(recorded);
  }
  start_over(std::move(opening));
}

void Playground::arrange(std::vector<CastMember> cast, std::vector<RecordedCall> calls) {
  picked_id_ = cast.front().id;
  picked_ = cast.front().character;
  placeholder_id_.clear();
  recording_.cast = std::move(cast);
  start_over(std::move(calls));
}

void Playground::scrub(Time time) {
  time = std::clamp(time, Time::zero(), end_);
  if (watched_) return go_to(time == end_ ? Moment() : Moment{time});
  if (time == this->time()) return;
  Checkpoint checkpoint = timeline_.before(time);
  const auto stage = restored(checkpoint, ignore_record);
  Mark mark{checkpoint.calls};
  for (; mark.calls < recording_.calls.size(); ++mark.calls) {
    const RecordedCall& recorded = recording_.calls[mark.calls];
    const Time left = time - now(stage->world());
    if (const auto* wait = recorded.as<call::Advance>(); wait != nullptr && wait->length > left) {
      mark.waited = left;
      break;
    }
    (void)play_call(*stage, recorded.call);
  }
  (void)stage->advance(mark.waited);
  checkpoint.snapshot = snapshot_of(stage->world());
  checkpoint.stand_in = stage->stand_in;
  last_played_ = std::move(checkpoint);
  mark_ = mark;
  resume();
}

Recording Playground::whole_recording() const {
  Recording whole{.cast = recording_.cast, .calls = recording_.calls};
  for (RecordedCall& recorded : whole.calls) {
    auto* set = std::get_if<call::Set>(&recorded.call);
    if (set == nullptr) continue;
    set->axis = std::string(recording_.present_name(set->axis, std::exchange(recorded.renames, 0)));
  }
  return whole;
}

Recording Playground::played() const {
  Recording played = whole_recording();
  if (mark_) played.cut(*mark_);
  return played;
}

bool Playground::spans_an_edit() const {
  const std::vector<Checkpoint>& checkpoints = timeline_.checkpoints();
  return std::any_of(checkpoints.begin(), checkpoints.end(), [&](const Checkpoint& checkpoint) {
    return checkpoint.time <= time() && checkpoint.catalog != catalog_;
  });
}

void Playground::note(playtest::Record record) {
  // An edit or a scrub may be shown again and again, and is no part of what was played.
  if (resuming_ && has_behavior()) return activity_.note_tentatively(record);
  if (!catalog_ || watched_ || has_behavior()) activity_.note(record);
  auto* crossing = std::get_if<playtest::CrossingRecord>(&record.content);
  if (crossing == nullptr) return;
  const auto place = std::partition_point(
      log_.begin(), log_.end(), [&](const LoggedCrossing& one) { return one.time > record.time; });
  log_.insert(place, {record.time, std::move(*crossing)});
  if (log_.size() > max_logged) log_.pop_back();
}

std::string_view Playground::target_for(AxisId axis) const {
  if (catalog_->runtime().axis(axis).kind != AxisKind::relationship) return {};
  return target_;
}

std::string_view Playground::target_for(FactId fact) const {
  return catalog_->is_relationship(fact) ? target_ : std::string_view();
}

std::vector<std::string_view> Playground::known_ids() const {
  std::vector<std::string_view> ids = catalog_->target_names();
  const auto add = [&](std::string_view id) {
    if (std::count(ids.begin(), ids.end(), id) == 0) ids.push_back(id);
  };
  for (const CastMember& member : recording_.cast) add(member.id);
  for (const auto& [id, object] : stage_->stand_in.objects()) add(id);
  return ids;
}

Reading Playground::read(const std::string& who, AxisId axis, std::string_view toward) const {
  const World& world = stage_->world();
  const Character handle = stage_->handle(who);
  const Result<double> value = value_of(world, handle, axis, toward);
  const Result<double> baseline = baseline_of(world, handle, axis);
  const Result<BandId> band = band_of(world, handle, axis, toward);
  return value && baseline && band ? Reading{*value, *baseline, *band} : Reading{};
}

std::string Playground::read(FactId fact) const {
  const World& world = stage_->world();
  return fact_text(
      catalog_->is_of_world(fact)
          ? fact_of(world, fact).value_or({})
          : fact_of(world, stage_->handle(shown().id), fact, target_for(fact)).value_or({}));
}

const std::vector<Prompt>& Playground::prompts() const {
  const World& world = stage_->world();
  while (prompts_.size() < world.catalog().language_count()) {
    const std::string_view language =
        world.catalog().language(static_cast<std::uint32_t>(prompts_.size()));
    prompts_.push_back(
        prompt_of(world, stage_->handle(shown().id), {.language = language, .toward = target_}));
  }
  return prompts_;
}

}  // namespace mien::editor
