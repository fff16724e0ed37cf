#include "playtest/stage/stand_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "mien/places.hpp"

namespace mien::playtest {
namespace {

/// Time::max() where the sum would pass it.
Time later_by(Time time, Time length) {
  return length >= Time::max() - time ? Time::max() : time + length;
}

double meters_between(const Point& from, const Point& to) {
  const Point way{to.x - from.x, to.y - from.y, to.z - from.z};
  return std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
}

Time time_to_walk(double meters) {
  const double microseconds = std::round(meters * 1e6);
  return microseconds < 0x1p63 ? Time(static_cast<std::int64_t>(microseconds)) : Time::max();
}

/// The first whole second of the walk that is after `now`, or its stop if that is sooner.
Time next_report(const Walk& walk, Time now) {
  constexpr std::chrono::seconds second(1);
  return std::min(later_by(now, second - (now - walk.began) % second), walk.stops);
}

Walk begin_walk(const Point& from, const Point& to, Time now) {
  Walk walk{from, to, now, later_by(now, time_to_walk(meters_between(from, to)))};
  walk.reports = next_report(walk, now);
  return walk;
}

Point point_at(const Walk& walk, Time time) {
  const double whole = meters_between(walk.from, walk.to);
  const Time walked = std::clamp(time, walk.began, walk.stops) - walk.began;
  if (walked >= time_to_walk(whole)) return walk.to;
  // Dividing last keeps whole meters whole.
  const double meters = std::chrono::duration<double>(walked).count();
  const auto along = [&](double from, double to) { return from + (to - from) * meters / whole; };
  return {along(walk.from.x, walk.to.x), along(walk.from.y, walk.to.y),
          along(walk.from.z, walk.to.z)};
}

ActionRecord action_record(const Actor& actor, ActionRecord::Kind kind) {
  return {actor.id, actor.action->name, kind, actor.action->args, actor.action->object};
}

std::optional<Point> destination_of(const World& world, const Arguments& arguments) {
  const Value point = arguments["point"];
  if (point.kind == Value::Kind::point) return point.point;
  return position_of(world, arguments["to"].text);
}

void record_if_refused(Status status, const World& world, const std::string& who,
                       const RecordSink& sink) {
  if (status == Status::ok) return;
  sink({now(world), RefusedRecord{who, status, "the stand-in game's call for " + who}});
}

NoticeRecord notice_record(const std::string& who, const Notice& notice) {
  switch (notice.kind) {
    case Notice::Kind::unknown_argument:
      return {who, "unknown_argument",
              fmt::format("a step of `{}` failed, as an argument was unknown", notice.source)};
    case Notice::Kind::runaway:
      return {who, "runaway",
              fmt::format("`{}` ran 256 times in one instant, and is off until an input changes",
                          notice.source)};
    case Notice::Kind::unheard:
      return {who, "unheard",
              fmt::format("`{}` called on someone who is not there, or who lacks the script",
                          notice.source)};
    case Notice::Kind::displaced:
      return {who, "displaced",
              fmt::format("a copy of `{}` gave way, as there is no room for more thoughts",
                          notice.source)};
    case Notice::Kind::refused:
      break;
  }
  return {who, "refused",
          fmt::format("a step of `{}` was refused: {}", notice.source, name(notice.status))};
}

/// Records a script's change, a transition, a cue or a notice, and ignores other events.
void record_behavior(const Event& event, const std::string& who, const RecordSink& sink) {
  using Text = std::string;
  if (event.type == EventType::script) {
    const ScriptChange& script = event.script;
    sink({event.time, ScriptRecord{who, Text(script.name), script.kind, Text(script.goal),
                                   Text(script.reason)}});
  } else if (event.type == EventType::transition) {
    const Transition& change = event.transition;
    sink({event.time,
          TransitionRecord{who, Text(change.machine), Text(change.from), Text(change.to)}});
  } else if (event.type == EventType::cue) {
    sink({event.time, CueRecord{who, Text(event.cue.name), copy_arguments(event.cue.arguments)}});
  } else if (event.type == EventType::notice) {
    sink({event.time, notice_record(who, event.notice)});
  }
}

}  // namespace

const Actor& StandIn::actor(Character who) const {
  static const Actor idle;
  const auto found = actors_.find(key_of(who));
  return found == actors_.end() ? idle : found->second;
}

std::string StandIn::id_of(const World& world, Character who) const {
  const std::string_view living = mien::id_of(world, who);
  return living.empty() ? actor(who).id : std::string(living);
}

Status StandIn::place(World& world, const std::string& id, const PlacedObject& object,
                      const Point& at) {
  const Status status = place_object(world, id, object.kind, at, object.owner);
  if (status == Status::ok) objects_[id] = object;
  return status;
}

Status StandIn::remove_object(World& world, std::string_view id) {
  const Status status = mien::remove_object(world, id);
  if (status == Status::ok) objects_.erase(std::string(id));
  return status;
}

Status StandIn::move(World& world, std::string_view id, const std::optional<Point>& to) {
  if (!to) return clear_position(world, id);
  if (const Status status = set_position(world, id, *to); status != Status::ok) return status;
  const Character who = find_character(world, id).value_or({});
  if (const std::optional<Walk> walk = actor(who).walk) {
    Actor& walker = actors_[key_of(who)];
    walker.walk.reset();
    if (walker.action && walker.action->ends == walk->stops) set_out(world, walker, *to, walk->to);
  }
  return Status::ok;
}

Status StandIn::finish(World& world, Character who, Outcome outcome, const RecordSink& sink) {
  if (mien::id_of(world, who).empty()) return Status::stale_character;
  if (!actor(who).action) return Status::stale_action;
  Actor& doer = actors_[key_of(who)];
  if (const Status status = finish_action(world, doer.action->handle, outcome);
      status != Status::ok) {
    return status;
  }
  const bool done = outcome == Outcome::done;
  sink({now(world),
        action_record(doer, done ? ActionRecord::Kind::done : ActionRecord::Kind::failed)});
  const std::optional<Walk> walk = std::exchange(doer.walk, std::nullopt);
  const bool arrives = done && walk && walk->stops == doer.action->ends;
  doer.action.reset();
  if (!walk) return Status::ok;
  return set_position(world, doer.id, arrives ? walk->to : point_at(*walk, now(world)));
}

void StandIn::hear(const World& world, const Event& event, bool on_time, const RecordSink& sink) {
  if (event.type == EventType::crossing) return;
  if (event.type == EventType::restored) {
    if (event.who == Character()) recover(world);
    return;
  }
  Actor& subject = actors_[key_of(event.who)];
  if (subject.id.empty()) subject.id = mien::id_of(world, event.who);

  if (event.type == EventType::action_started) {
    start(world, event, subject);
    ActionRecord started = action_record(subject, ActionRecord::Kind::started);
    started.takes_no_time = subject.action->ends == event.time;
    sink({event.time, std::move(started)});
    if (acts) return;
    subject.action->ends = Time::max();
    subject.walk.reset();
    agenda_.clear();
    departures_.clear();
  } else if (event.type == EventType::action_cancelled) {
    if (!subject.action || subject.action->handle != event.action.handle) return;
    sink({event.time, action_record(subject, ActionRecord::Kind::cancelled)});
    subject.action.reset();
    cut_walk(event.who, event.time, on_time);
  } else if (event.type == EventType::line) {
    const Line& line = event.line;
    subject.last_line = {subject.id, std::string(line.id), std::string(line.to),
                         std::string(line.text)};
    sink({event.time, *subject.last_line});
  } else {
    if (event.type == EventType::cue) subject.cues.emplace_back(event.cue.name);
    record_behavior(event, subject.id, sink);
  }
}

bool StandIn::act(World& world, const RecordSink& sink) {
  acted_ = now(world);
  // This is refused for a character with no profile, which has no facing.
  for (const auto& [who, yaw] : std::exchange(departures_, {})) (void)set_facing(world, who, yaw);
  const bool any = due() <= acted_;
  while (due() <= acted_) {
    const Key key = agenda_.extract(agenda_.begin()).value().second;
    const Character who{key.first, key.second};
    const Actor& doer = actors_[key];
    if (mien::id_of(world, who).empty()) continue;
    if (doer.action && doer.action->ends <= acted_) {
      record_if_refused(finish(world, who, Outcome::done, sink), world, doer.id, sink);
    } else if (doer.walk && doer.walk->reports <= acted_) {
      walk_on(world, who, sink);
    }
  }
  return any;
}

void StandIn::stall(const World& world, const RecordSink& sink) {
  for (auto& [key, doer] : actors_) {
    if (!doer.action || doer.action->ends > now(world)) continue;
    doer.action->ends = Time::max();
    sink({now(world), NoticeRecord{doer.id, "endless",
                                   "actions that take no time follow each other without end, so `" +
                                       doer.action->name + "` is left unfinished"}});
  }
}

void StandIn::plan(Time time, Character who) {
  if (time != Time::max()) agenda_.emplace(time, key_of(who));
}

void StandIn::start(const World& world, const Event& event, Actor& actor) {
  const mien::Action& action = event.action;
  cut_walk(event.who, event.time, true);
  actor.action = {action.handle, std::string(action.name), std::string(action.object),
                  copy_arguments(action.arguments)};
  if (action.id != go_to) {
    if (action.takes)
      actor.action->ends =
          later_by(event.time, std::max(*action.takes - action.elapsed, Time::zero()));
  } else if (actor.walk && action.elapsed > Time::zero() &&
             actor.walk->began == event.time - action.elapsed &&
             destination_of(world, action.arguments) == actor.walk->to) {
    // A load has cancelled this walk and started it again, so it goes on where it was.
    actor.walk = begin_walk(actor.walk->from, actor.walk->to, actor.walk->began);
    actor.walk->reports = next_report(*actor.walk, event.time);
    actor.action->ends = actor.walk->stops;
    plan(actor.walk->reports, event.who);
  } else if (const auto object = objects_.find(action.arguments["to"].text);
             object == objects_.end() || !object->second.unreachable) {
    const Point from = actor.walk ? point_at(*actor.walk, event.time)
                                  : position_of(world, actor.id).value_or(Point());
    set_out(world, actor, from, destination_of(world, action.arguments).value_or(from));
  }
  plan(actor.action->ends, event.who);
}

void StandIn::set_out(const World& world, Actor& actor, const Point& from, const Point& to) {
  actor.walk = begin_walk(from, to, now(world));
  if (to.x != from.x || to.z != from.z) {
    departures_.emplace_back(actor.action->handle.who,
                             std::atan2(to.x - from.x, to.z - from.z) * 180 / std::numbers::pi);
  }
  if (position_of(world, actor.id) != from) actor.walk->reports = now(world);
  actor.action->ends = actor.walk->stops;
  plan(actor.walk->reports, actor.action->handle.who);
}

// `advance` does not stop for a cancellation, so it may be read late. The walker's position is then
// reported at the walk's next whole second, which does not depend on how time was sliced.
void StandIn::cut_walk(Character who, Time time, bool on_time) {
  std::optional<Walk>& walk = actors_[key_of(who)].walk;
  if (!walk) return;
  walk->stops = std::clamp(time, walk->began, walk->stops);
  if (!on_time) return;
  walk->reports = time;
  plan(time, who);
}

// After a load or a reload of the world. If its clock has jumped, all actions are about to be
// cancelled, and walkers stay where they have got to.
void StandIn::recover(const World& world) {
  std::erase_if(objects_, [&](const auto& object) { return !position_of(world, object.first); });
  if (now(world) == acted_) return;
  agenda_.clear();
  for (auto& [key, walker] : actors_) {
    if (!walker.walk) continue;
    const Point reached = point_at(*walker.walk, acted_);
    walker.walk = begin_walk(reached, reached, now(world));
    agenda_.emplace(now(world), key);
  }
}

void StandIn::walk_on(World& world, Character who, const RecordSink& sink) {
  Actor& walker = actors_[key_of(who)];
  const Point reached = point_at(*walker.walk, acted_);
  record_if_refused(set_position(world, walker.id, reached), world, walker.id, sink);
  if (acted_ >= walker.walk->stops) {
    walker.walk.reset();
    return;
  }
  walker.walk->reports = next_report(*walker.walk, acted_);
  plan(walker.walk->reports, who);
}

}  // namespace mien::playtest
