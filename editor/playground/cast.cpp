// Who is on the playground's stage.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/playground/copy_state.hpp"
#include "editor/playground/playground.hpp"

namespace mien::editor {
namespace {

std::string unused_cast_id(const std::vector<CastMember>& cast, std::string_view character) {
  const std::string_view wanted = character.empty() ? "someone" : character;
  std::string id(wanted);
  const auto has_it = [&](const CastMember& member) { return member.id == id; };
  for (int number = 2; std::any_of(cast.begin(), cast.end(), has_it); ++number) {
    id = fmt::format("{}_{}", wanted, number);
  }
  return id;
}

}  // namespace

void Playground::complete_cast(bool rewrites_log) {
  std::vector<CastMember> wanted;
  for (const CastMember& member : recording_.cast) {
    if (can_play(member, *catalog_)) wanted.push_back(resolved(member, *catalog_));
  }
  std::erase_if(on_stage_, [&](CastMember& member) {
    if (std::count(wanted.begin(), wanted.end(), resolved(member, *catalog_)) > 0) return false;
    (void)remove(stage_->world(), stage_->handle(member.id));
    return true;
  });
  stage_->settle();
  for (CastMember& member : on_stage_) member = resolved(member, *catalog_);
  for (const CastMember& member : wanted) {
    if (std::count(on_stage_.begin(), on_stage_.end(), member) == 0)
      replay_member(member, rewrites_log);
  }
}

void Playground::replay_member(const CastMember& member, bool rewrites_log) {
  if (on_stage_.size() >= room_.characters || member.id.size() > room_.name_length) {
    (void)reload_with_room(room_for(recording_));
  }
  Recording part = played();
  part.cast = {member};
  if (rewrites_log) {
    std::erase_if(log_, [&](const LoggedCrossing& one) { return one.crossing.who == member.id; });
  }
  const auto alone = open_stage(catalog_, part, rewrites_log ? logger() : ignore_record);
  // The calls of the others are refused, and so change nothing.
  for (const RecordedCall& recorded : part.calls) (void)play_call(*alone, recorded.call);

  spawn_member(*stage_, member);
  for (WorldOptions limits = stage_->limits();
       double_limit(limits, copy_member(*alone, member.id, *stage_));) {
    (void)reload_with_room(limits);
  }
  stage_->settle();
  on_stage_.push_back(member);
  on_timeline_ = false;
}

bool Playground::add_picked() {
  const std::string character = can_play({.character = picked_}, *catalog_) ? picked_ : "";
  std::vector<CastMember>& cast = recording_.cast;
  // The placeholder goes once the picked character exists, unless something was played on it.
  if (character == picked_ && !picked_.empty() && !placeholder_id_.empty()) {
    const std::string id = std::exchange(placeholder_id_, {});
    const auto is_its = [&](const RecordedCall& one) {
      return playtest::subject_of(one.call) == id;
    };
    if (std::none_of(recording_.calls.begin(), recording_.calls.end(), is_its)) {
      std::erase_if(cast, [&](const CastMember& member) { return member.id == id; });
    }
  }
  const auto plays_it = [&](const CastMember& member) { return member.character == character; };
  auto found = std::find_if(cast.begin(), cast.end(), [&](const CastMember& member) {
    return plays_it(member) && member.id == picked_id_;
  });
  if (found == cast.end()) found = std::find_if(cast.begin(), cast.end(), plays_it);
  shown_ = static_cast<std::size_t>(found - cast.begin());
  if (shown_ < cast.size()) return false;
  cast.push_back({unused_cast_id(cast, character), character});
  if (character != picked_) placeholder_id_ = cast.back().id;
  return true;
}

void Playground::show_picked() {
  if (watched_) return show_watched();
  complete_cast(add_picked());
  list_shown_parts();
}

void Playground::list_shown_parts() {
  const Character who = stage_->handle(shown().id);
  facts_ = catalog_->fact_names();
  axes_.clear();
  for (AxisId axis{0}; axis.index < catalog_->runtime().axis_count(); ++axis.index) {
    if (baseline_of(stage_->world(), who, axis)) axes_.push_back(axis);
  }
  mark_changed();
}

void Playground::take_new_cast() {
  if (has_behavior()) return replay(segments());
  complete_cast(true);
  last_played_.reset();
  show_picked();
}

void Playground::pick(std::string_view character) {
  if (watched_) {
    const auto found = std::ranges::find(recording_.cast, character, &CastMember::character);
    if (found != recording_.cast.end() && shown().character != character)
      show(std::string(found->id));
    return;
  }
  picked_ = character;
  if (picked_.empty()) placeholder_id_.clear();
  if (add_picked()) return take_new_cast();
  show_picked();
}

void Playground::show(std::string_view id) {
  if (watched_) picked_id_ = id;
  for (const CastMember& member : recording_.cast) {
    if (member.id != id) continue;
    if (id == placeholder_id_) placeholder_id_.clear();
    picked_id_ = member.id;
    picked_ = member.character;
  }
  show_picked();
}

void Playground::add(std::string_view character, const Point& at) {
  if (watched_) return;
  picked_ = character;
  picked_id_ = unused_cast_id(recording_.cast, character);
  recording_.cast.push_back({picked_id_, picked_});
  std::vector<Segment> played = segments();
  played.front().calls.insert(played.front().calls.begin(), {call::Move{picked_id_, at}});
  replay(std::move(played));
}

bool Playground::dismiss(const std::string& id) {
  std::vector<CastMember> cast = recording_.cast;
  std::erase_if(cast, [&](const CastMember& member) { return member.id == id; });
  if (cast.empty() || watched_) return false;
  std::vector<Segment> played = segments();
  for (Segment& segment : played)
    std::erase_if(segment.calls,
                  [&](const RecordedCall& one) { return playtest::subject_of(one.call) == id; });
  if (shown().id == id) {
    picked_id_ = cast.front().id;
    picked_ = cast.front().character;
  }
  recording_.cast = std::move(cast);
  replay(std::move(played));
  return true;
}

void Playground::set_traits(std::vector<std::string> traits) {
  if (watched_) return;
  recording_.cast[shown_].traits = std::move(traits);
  take_new_cast();
}

}  // namespace mien::editor
