#include "editor/playground/playground.hpp"

#include <algorithm>
#include <utility>

#include "compiler/text/unicode.hpp"
#include "editor/playground/carry.hpp"
#include "editor/playground/fact_text.hpp"
#include "mien/prompt.hpp"
#include "mien/state.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::editor {
namespace {

/// A moment is kept at least this often, so that a scrub has little to play.
constexpr std::chrono::hours time_between_moments{1};
constexpr std::size_t moves_between_moments = 64;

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

std::vector<Prompt> prompts_of(const World& world, Character who, std::string_view toward) {
  std::vector<Prompt> prompts;
  for (std::uint32_t i = 0; i < world.catalog().language_count(); ++i) {
    prompts.push_back(
        prompt_of(world, who, {.language = world.catalog().language(i), .toward = toward}));
  }
  return prompts;
}

Playground::Playground(std::shared_ptr<const playtest::CompiledCatalog> catalog,
                       std::string_view character)
    : catalog_(std::move(catalog)) {
  picked_ = character;
  enlist_picked();
  if (catalog_->character_names().empty()) understudy_ = shown().id;
  start(room_for(recording_));
}

playtest::RecordSink Playground::logger() {
  return [this](playtest::Record record) { note(std::move(record)); };
}

Moment Playground::capture() const {
  return {.time = time(),
          .moves = recording_.moves.size(),
          .renames = recording_.renames.size(),
          .catalog = catalog_,
          .room = room_,
          .cast = on_stage_,
          .snapshot = snapshot_of(stage_->world()),
          .stand_in = stage_->stand_in};
}

void Playground::start(const WorldOptions& room) {
  recording_ = Recording{.cast = std::move(recording_.cast)};
  enlist_picked();
  room_ = room;
  timeline_ = {};
  last_played_.reset();
  mark_.reset();
  end_ = {};
  on_timeline_ = false;
  log_.clear();
  chronicle_ = {};
  on_stage_.clear();
  stage_ = std::make_unique<playtest::Stage>(catalog_, room_, logger());
  for (const CastMember& member : recording_.cast) {
    if (!can_play(member, *catalog_)) continue;
    spawn_member(*stage_, member);
    on_stage_.push_back(resolved(member, *catalog_));
  }
  show_picked();
}

std::vector<Take> Playground::takes() const {
  const std::vector<Moment>& moments = timeline_.moments();
  if (moments.empty()) return {{catalog_, recording_.renames.size()}};
  std::vector<Take> all;
  for (std::size_t at = 0; at < moments.size(); ++at) {
    const Moment& moment = moments[at];
    if (all.empty() || all.back().catalog != moment.catalog)
      all.push_back({moment.catalog, moment.renames});
    const std::size_t end =
        at + 1 < moments.size() ? moments[at + 1].moves : recording_.moves.size();
    for (std::size_t move = moment.moves; move < end; ++move)
      all.back().moves.push_back(recording_.moves[move]);
  }
  return all;
}

void Playground::replay(std::vector<Take> takes) {
  const Time shown_time = time();
  const std::vector<AxisRename> renames = recording_.renames;
  const auto renames_before = [&](const Take& take) {
    return std::vector(renames.begin(),
                       renames.begin() + static_cast<std::ptrdiff_t>(take.renames));
  };
  std::erase_if(takes, [](const Take& take) { return take.moves.empty(); });
  takes.push_back({catalog_, renames.size()});

  catalog_ = takes.front().catalog;
  enlist_picked();
  Recording all{.cast = recording_.cast};
  for (const Take& take : takes)
    all.moves.insert(all.moves.end(), take.moves.begin(), take.moves.end());
  start(room_for(all));
  recording_.renames = renames_before(takes.front());
  for (const Take& take : takes) {
    if (take.catalog != catalog_) {
      last_played_ = capture();
      recording_.renames = renames_before(take);
      catalog_ = take.catalog;
      resume();
    }
    // What is refused stays in the recording, since an edit may bring back what it names.
    for (const Move& move : take.moves) {
      prepare_to_play();
      (void)perform(*stage_, move);
      record(move);
    }
  }
  recording_.renames = renames;
  scrub(shown_time);
  mark_changed();
}

void Playground::start_over(std::vector<Move> moves) {
  recording_.renames.clear();
  replay({{catalog_, 0, std::move(moves)}});
}

void Playground::follow(std::shared_ptr<const playtest::CompiledCatalog> catalog) {
  if (catalog == catalog_) return;
  if (std::all_of(recording_.moves.begin(), recording_.moves.end(), arranges_map)) {
    // There is nothing to keep, and an edited baseline should show.
    catalog_ = std::move(catalog);
    return start_over(recording_.moves);
  }
  if (!last_played_) last_played_ = capture();
  if (auto rename = renamed_axis(catalog_->runtime(), catalog->runtime())) {
    recording_.renames.push_back(std::move(*rename));
  }
  catalog_ = std::move(catalog);
  resume();
}

void Playground::resume() {
  const Moment& moment = *last_played_;
  const auto before = restored(moment, ignore_record);
  stage_ = restored(moment, logger());
  chronicle_.drop_tentative();
  resuming_ = true;
  room_ = moment.room;
  on_stage_ = moment.cast;
  on_timeline_ = false;
  if (moment.catalog != catalog_ && stage_->reload(catalog_) != Status::ok) {
    move_to_larger_stage(*before);
  }
  // The stand-in game must hear of the actions that a reload has cancelled.
  stage_->conclude(Status::ok, {});

  // The runtime knows only of the renames that are listed for saves.
  const Catalog& old = moment.catalog->runtime();
  for (AxisId axis{0}; axis.index < old.axis_count(); ++axis.index) {
    const std::string_view name = recording_.present_name(old.axis(axis).name, moment.renames);
    if (name == old.axis(axis).name) continue;
    for (const CastMember& member : on_stage_) carry_axis(*before, axis, member.id, *stage_, name);
  }
  show_picked();
  resuming_ = false;
}

void Playground::move_to_larger_stage(const playtest::Stage& from) {
  room_ = room_for(recording_);
  auto stage = std::make_unique<playtest::Stage>(catalog_, room_, logger());
  stage->advance(now(from.world()));
  for (const CastMember& member : on_stage_) spawn_member(*stage, member);
  for (const CastMember& member : on_stage_) carry_member(from, member.id, *stage);
  carry_world_facts(from, *stage);
  carry_map(from, *stage);
  stage_ = std::move(stage);
  on_timeline_ = false;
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
  return play(Drag{.who = shown().id,
                   .axis = std::string(catalog_->runtime().axis(axis).name),
                   .target = std::string(target_for(axis)),
                   .values = {value},
                   .renames = recording_.renames.size()});
}

Status Playground::set_fact(FactId fact, std::string_view text) {
  // A scenario's texts are read in NFC, and the runtime compares bytes.
  return play(FactChange{.who = catalog_->is_of_world(fact) ? std::string() : shown().id,
                         .fact = std::string(facts_[fact.index]),
                         .text = compiler::to_nfc(text),
                         .type = catalog_->type_of(fact)});
}

playtest::Exchange Playground::hear(ModelReply reply, std::string_view line) {
  reply.text = compiler::to_nfc(reply.text);
  playtest::Exchange exchange;
  (void)attempt([&] {
    exchange = judge(*stage_, reply, line);
    return exchange.status;
  });
  if (!exchange.action.empty()) record(std::move(reply));
  return exchange;
}

Status Playground::advance(Time length) {
  return length == Time::zero() ? Status::ok : play(Wait{length});
}

Status Playground::tell(Message::Kind kind, std::string_view name,
                        std::vector<TypedArgument> arguments) {
  std::erase_if(arguments, [](const TypedArgument& argument) { return argument.text.empty(); });
  for (TypedArgument& argument : arguments) argument.text = compiler::to_nfc(argument.text);
  return play(Message{kind, shown().id, std::string(name), std::move(arguments)});
}

void Playground::prepare_to_play() {
  if (const std::optional<Mark> mark = std::exchange(mark_, std::nullopt)) {
    recording_.cut(*mark);
    timeline_.cut(mark->moves);
    end_ = time();
    std::erase_if(log_, [&](const LoggedCrossing& logged) { return logged.time > end_; });
  }
  last_played_.reset();
  if (!on_timeline_) chronicle_.continue_from(*stage_);
  if (on_timeline_) {
    const Moment& last = timeline_.moments().back();
    if (time() - last.time < time_between_moments &&
        recording_.moves.size() - last.moves < moves_between_moments) {
      return;
    }
  }
  timeline_.add(capture());
  on_timeline_ = true;
}

Status Playground::attempt(const std::function<Status()>& act) {
  prepare_to_play();
  mark_changed();
  const Status status = act();
  const bool lacks_room = status == Status::pairs_full || status == Status::names_full ||
                          status == Status::objects_full;
  if (!lacks_room) return status;
  is_lively() ? replay(takes()) : move_to_larger_stage(*stage_);
  prepare_to_play();
  return act();
}

Status Playground::play(Move move) {
  const Status status = attempt([&] { return perform(*stage_, move); });
  if (status == Status::ok) record(std::move(move));
  return status;
}

void Playground::mark_changed() {
  prompts_.clear();
  ++revision_;
}

void Playground::record(Move move) {
  end_ = time();
  // A move from before a moment must not grow.
  if (timeline_.moments().back().moves == recording_.moves.size()) {
    recording_.moves.push_back(std::move(move));
  } else {
    recording_.add(std::move(move));
  }
}

void Playground::restart() {
  if (!is_lively()) recording_.cast = {CastMember(shown())};
  std::vector<Move> opening;
  for (const Move& move : recording_.moves) {
    if (std::holds_alternative<Wait>(move)) break;
    if (arranges_map(move)) opening.push_back(move);
  }
  start_over(std::move(opening));
}

void Playground::scrub(Time time) {
  time = std::clamp(time, Time::zero(), end_);
  if (time == this->time()) return;
  Moment moment = timeline_.before(time);
  const auto stage = restored(moment, ignore_record);
  Mark mark{moment.moves};
  for (; mark.moves < recording_.moves.size(); ++mark.moves) {
    const Move& move = recording_.moves[mark.moves];
    const Time left = time - now(stage->world());
    if (const auto* wait = std::get_if<Wait>(&move); wait != nullptr && wait->length > left) {
      mark.waited = left;
      break;
    }
    (void)perform(*stage, move);
  }
  stage->advance(mark.waited);
  moment.snapshot = snapshot_of(stage->world());
  moment.stand_in = stage->stand_in;
  last_played_ = std::move(moment);
  mark_ = mark;
  resume();
}

Recording Playground::whole_recording() const {
  Recording whole{.cast = recording_.cast, .moves = recording_.moves};
  for (Move& move : whole.moves) {
    auto* drag = std::get_if<Drag>(&move);
    if (drag == nullptr) continue;
    drag->axis = std::string(recording_.present_name(drag->axis, std::exchange(drag->renames, 0)));
  }
  return whole;
}

Recording Playground::played() const {
  Recording played = whole_recording();
  if (mark_) played.cut(*mark_);
  return played;
}

bool Playground::spans_an_edit() const {
  const std::vector<Moment>& moments = timeline_.moments();
  return std::any_of(moments.begin(), moments.end(), [&](const Moment& moment) {
    return moment.time <= time() && moment.catalog != catalog_;
  });
}

void Playground::note(playtest::Record record) {
  // An edit or a scrub may be shown again and again, and is no part of what was played.
  if (resuming_ && is_lively()) return chronicle_.note_tentatively(record);
  if (is_lively()) chronicle_.note(record);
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

Reading Playground::read(AxisId axis) const {
  const World& world = stage_->world();
  const Character who = stage_->handle(shown().id);
  const Result<double> value = value_of(world, who, axis, target_for(axis));
  const Result<double> baseline = baseline_of(world, who, axis);
  const Result<BandId> band = band_of(world, who, axis, target_for(axis));
  return value && baseline && band ? Reading{*value, *baseline, *band} : Reading{};
}

std::string Playground::read(FactId fact) const {
  const World& world = stage_->world();
  return fact_text(catalog_->is_of_world(fact)
                       ? fact_of(world, fact).value_or({})
                       : fact_of(world, stage_->handle(shown().id), fact).value_or({}));
}

const std::vector<Prompt>& Playground::prompts() const {
  if (prompts_.empty()) prompts_ = prompts_of(stage_->world(), stage_->handle(shown().id), target_);
  return prompts_;
}

}  // namespace mien::editor
