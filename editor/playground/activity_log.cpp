#include "editor/playground/activity_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "playtest/output/transcript.hpp"

namespace mien::editor {
namespace {

std::string_view last_in_lane(const Lane& lane) {
  return lane.empty() ? std::string_view() : lane.back().name;
}

void extend_lane(Lane& lane, Stretch next) {
  if (!lane.empty() && lane.back().from == next.from) lane.pop_back();
  const bool continues = next.name.empty()
                             ? last_in_lane(lane).empty()
                             : !lane.empty() && lane.back().story == next.story && !next.is_restart;
  if (continues) return;
  lane.push_back(std::move(next));
  if (lane.size() > ActivityLog::max_stretches) lane.pop_front();
}

void continue_lane(Lane& lane, Time time, std::string_view who, std::string_view name) {
  while (!lane.empty() && lane.back().from > time) lane.pop_back();
  if (last_in_lane(lane) == name) return;
  extend_lane(lane, {time, std::string(name), fmt::format("{} goes on with {}", who, name)});
}

}  // namespace

std::size_t stretch_at(const Lane& lane, Time time) {
  const auto next = std::partition_point(lane.begin(), lane.end(),
                                         [&](const Stretch& one) { return one.from <= time; });
  return next == lane.begin() ? 0 : static_cast<std::size_t>(next - lane.begin()) - 1;
}

void ActivityLog::add(Happening happening) {
  const auto place =
      std::partition_point(happenings_.begin(), happenings_.end(),
                           [&](const Happening& one) { return one.time > happening.time; });
  happenings_.insert(place, std::move(happening));
  if (happenings_.size() > max_happenings) happenings_.pop_back();
}

void ActivityLog::note_script(Time time, const playtest::ScriptRecord& script) {
  using Kind = ScriptChange::Kind;
  Lane& lane = lanes_[script.who].scripts;
  if (script.kind == Kind::started) lanes_[script.who].cut_short.erase(script.script);
  if (script.kind == Kind::started || script.kind == Kind::resumed) {
    extend_lane(lane, {time, script.script, sentence_for(script)});
  } else if (last_in_lane(lane) == script.script && script.kind != Kind::dropped) {
    extend_lane(lane, {time});
  }
  if (script.kind == Kind::failed || script.kind == Kind::waiting || script.kind == Kind::dropped) {
    add({time, script.who, sentence_for(script)});
  }
}

void ActivityLog::note_action(Time time, const playtest::ActionRecord& action) {
  using Kind = playtest::ActionRecord::Kind;
  Lanes& lanes = lanes_[action.who];
  if (action.kind != Kind::started) {
    if (action.kind == Kind::cancelled) lanes.cut_short[lanes.acting] = action.action;
    if (action.kind != Kind::cancelled && action.action != "go_to")
      lanes.cut_short.erase(lanes.acting);
    return extend_lane(lanes.actions, {time});
  }
  lanes.acting = last_in_lane(lanes.scripts);
  const auto cut = lanes.cut_short.find(lanes.acting);
  const bool is_restart = cut != lanes.cut_short.end() && cut->second == action.action;
  if (is_restart) lanes.cut_short.erase(cut);
  extend_lane(lanes.actions, {time, action.action, sentence_for(action), is_restart});
}

void ActivityLog::note_notice(const playtest::Record& record, bool is_tentative) {
  const auto* notice = std::get_if<playtest::NoticeRecord>(&record.content);
  if (notice == nullptr) return;
  const std::string text = (notice->who.empty() ? "" : notice->who + ": ") + notice->message;
  add({record.time, notice->who, text, true, is_tentative});
}

void ActivityLog::note(const playtest::Record& record) {
  using namespace playtest;
  if (const auto* script = std::get_if<ScriptRecord>(&record.content)) {
    note_script(record.time, *script);
  } else if (const auto* action = std::get_if<ActionRecord>(&record.content)) {
    note_action(record.time, *action);
  } else if (const auto* transition = std::get_if<TransitionRecord>(&record.content)) {
    add({record.time, transition->who, sentence_for(*transition)});
  } else if (const auto* cue = std::get_if<CueRecord>(&record.content)) {
    add({record.time, cue->who, sentence_for(*cue)});
  } else if (const auto* line = std::get_if<LineRecord>(&record.content)) {
    add({record.time, line->who, sentence_for(*line)});
  } else {
    note_notice(record, false);
  }
}

void ActivityLog::note_tentatively(const playtest::Record& record) {
  note_notice(record, true);
  const auto* action = std::get_if<playtest::ActionRecord>(&record.content);
  if (action != nullptr && action->kind == playtest::ActionRecord::Kind::started)
    tentative_restarts_[action->who] = {record.time, action->action, sentence_for(*action), true};
}

void ActivityLog::drop_tentative() {
  tentative_restarts_.clear();
  std::erase_if(happenings_, [](const Happening& one) { return one.is_tentative; });
}

void ActivityLog::continue_from(const playtest::Stage& stage) {
  const World& world = stage.world();
  std::erase_if(happenings_, [&](const Happening& one) { return one.time > now(world); });
  for (Happening& happening : happenings_) happening.is_tentative = false;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    lanes_.try_emplace(std::string(id_of(world, *who)));
  }
  for (auto& [who, lanes] : lanes_) {
    const Activity activity = activity_of(world, stage.handle(who)).value_or({});
    continue_lane(lanes.scripts, now(world), who, activity.script);
    while (!lanes.actions.empty() && lanes.actions.back().from > now(world))
      lanes.actions.pop_back();
    const auto restart = tentative_restarts_.find(who);
    if (restart != tentative_restarts_.end() && restart->second.name == last_in_lane(lanes.actions))
      extend_lane(lanes.actions, restart->second);
    continue_lane(lanes.actions, now(world), who, activity.action);
    lanes.acting = activity.script;
  }
  tentative_restarts_.clear();
}

const Lanes& ActivityLog::lanes(const std::string& who) const {
  static const Lanes nothing_done;
  const auto found = lanes_.find(who);
  return found == lanes_.end() ? nothing_done : found->second;
}

}  // namespace mien::editor
