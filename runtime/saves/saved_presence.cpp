#include "runtime/saves/saved_presence.hpp"

#include <algorithm>
#include <array>

#include "runtime/presence/face.hpp"
#include "runtime/presence/gaze.hpp"
#include "runtime/saves/saved_names.hpp"
#include "runtime/saves/saved_value.hpp"
#include "runtime/situation/requests.hpp"

namespace mien::detail {
namespace {

/// In the order of Sight::Kind. No override is ever kept.
constexpr std::array<std::string_view, 3> sight_words{"idle", "wayAhead", "look"};
/// No clock that has run gets further.
constexpr double max_phase = 1e15;

Present present_of(const World& world, std::uint32_t character) {
  return {world, character, *requests_of(world, character)};
}

void write_list(std::string_view key, const auto& items, Writer& out, const auto& write_item) {
  if (items.empty()) return;
  out.key(key).raw("[");
  for (const auto& item : items) {
    write_item(item, out.next().raw("{").key("stamp").integer(item.stamp));
    out.raw("}");
  }
  out.raw("]");
}

double read_number(const Json& value, double least, double most) {
  return std::clamp(value.number().value_or(0), least, most);
}

Time read_time_until(const Json& value, Time latest) {
  return std::min(read_length(value, Time::zero()), latest);
}

std::uint32_t read_stamp(const Json& value) {
  return static_cast<std::uint32_t>(value.integer().value_or(0));
}

/// A save has no origin for a value that is at rest, but the next frame asks when it came to rest.
Origin* origin_at_rest(const Mind& mind, std::uint32_t axis) {
  if (!mind.has_axis(axis)) return nullptr;
  const Course course = mind.course(axis, mind.load({axis}), mind.tuning(axis));
  return course.at(never) == course.origin.value ? &mind.origins()[axis] : nullptr;
}

void write_rhythm(const Mind& mind, const Rhythm& rhythm, const blob::Curve& curve, Writer& out) {
  if (curve.points().count() == 0) return;
  const auto& [phase, count, last_beat, course, interval] = rhythm.state();
  out.key("phase").number(phase).key("count").integer(static_cast<std::int64_t>(count));
  out.key("last").integer(last_beat.count()).key("interval").number(interval);
  out.key("course").raw("[").number(course.origin.value).next().integer(course.origin.time.count());
  out.next().number(course.per_hour).next().number(course.bounds.low);
  out.next().number(course.bounds.high).raw("]");
  if (const Origin* origin = origin_at_rest(mind, curve.axis())) {
    out.key("rest").integer(origin->time.count());
  }
}

void read_rhythm(const Mind& mind, Rhythm& rhythm, const blob::Curve& curve, Time clock,
                 const Json& saved) {
  if (!saved.is(Json::Type::object)) return;
  const Json course = saved["course"];
  const auto part = [&](std::size_t place) { return course.item(place).number().value_or(0); };
  rhythm.go_on_from(
      {.phase = read_number(saved["phase"], 0, max_phase),
       .count = static_cast<std::uint64_t>(read_number(saved["count"], 0, max_phase)),
       .last_beat = read_time_until(saved["last"], clock),
       .course = {{part(0), read_length(course.item(1), {})}, part(2), {part(3), part(4)}},
       .interval = read_number(saved["interval"], 0, max_curve_number)});
  if (Origin* origin = origin_at_rest(mind, curve.axis())) {
    origin->time = std::min(read_length(saved["rest"], origin->time), origin->time);
  }
}

/// What there is once a frame has been shown.
void write_frames(const World& world, const Present& present, Writer& out) {
  const Mind mind(world, present.character);
  const Motion& motion = present.demeanor.motion;
  out.key("clock").integer(present.requests.clock.count());
  out.key("frameTime").integer(motion.frame_time.count());
  out.key("gameTime").integer(motion.game_time.count());
  write_flag("turning", motion.turning != 0, out);
  write_object("blinks", out,
               [&](Writer& to) { write_rhythm(mind, motion.blinks, present.profile.blink(), to); });
  write_object("glances", out, [&](Writer& to) {
    write_rhythm(mind, motion.glances, present.profile.glance(), to);
  });
  if (present.demeanor.thaws_at <= present.requests.clock) return;
  out.key("thaws").integer(present.demeanor.thaws_at.count()).key("frozen").raw("{");
  std::uint32_t weight = 0;
  for (const double value : frozen_face(present)) {
    out.key(weight_name(world.catalog(), weight++)).number(value);
  }
  out.raw("}");
}

void read_frames(const World& world, const Present& present, const Json& saved) {
  const Mind mind(world, present.character);
  Motion& motion = present.demeanor.motion;
  const Time clock = read_time_until(saved["clock"], Time(2 * max_frame_time));
  present.requests.clock = clock;
  motion.frame_time = std::min(read_length(saved["frameTime"], Time(-1)), Time(max_frame_time));
  motion.game_time = read_time_until(saved["gameTime"], now(world));
  motion.turning = read_flag(saved["turning"]) ? 1 : 0;
  read_rhythm(mind, motion.blinks, present.profile.blink(), clock, saved["blinks"]);
  read_rhythm(mind, motion.glances, present.profile.glance(), clock, saved["glances"]);
  if (motion.glances.state().count > 0) glance_anew(present.demeanor);
  present.demeanor.thaws_at = read_time_until(saved["thaws"], clock + thaw_length);
  if (present.demeanor.thaws_at <= clock) return;
  const Json frozen = saved["frozen"];
  std::uint32_t weight = 0;
  for (double& value : frozen_face(present)) {
    value = read_number(frozen[weight_name(world.catalog(), weight++)], -max_curve_number,
                        max_curve_number);
  }
}

void write_sight(const World& world, const Sight& sight, Writer& out) {
  if (sight.kind == Sight::Kind::idle) return;
  out.key("kind").string(sight_words[static_cast<std::size_t>(sight.kind)]);
  out.key("priority").number(sight.priority).key("stamp").integer(sight.stamp);
  if (sight.target) out.key("at").string(core(world).names.text(world.catalog(), sight.target));
  if (sight.has_point != 0) write_saved_value(sight.point, out.key("point"));
}

void write_requests(const World& world, const Present& present, Writer& out) {
  const Catalog& catalog = world.catalog();
  const Names& names = core(world).names;
  write_list("emotes", present.requests.emotes, out, [&](const PlayingEmote& emote, Writer& to) {
    to.key("emote").string(emote_name(catalog, {emote.emote}));
    to.key("start").integer(emote.start.count());
  });
  write_list("looks", present.requests.looks, out, [&](const Look& look, Writer& to) {
    write_saved_value(look.target ? Value(names.text(catalog, look.target)) : Value(look.point),
                      to.key("at"));
    to.key("priority").number(look.priority);
    if (look.end != never) to.key("left").integer((look.end - present.requests.clock).count());
    write_flag("overrides", look.overrides, to);
    write_flag("placed", look.was_placed, to);
  });
  write_list("intents", present.demeanor.intents, out, [&](const GameIntent& intent, Writer& to) {
    to.key("channel").string(channel_name(catalog, {intent.channel}));
    to.key("provider").string(names.text(catalog, intent.provider));
    write_saved_value(payload_of(world, intent),
                      to.key("priority").number(intent.priority).key("payload"));
  });
}

/// Each is asked for again at its own start, so that today's priorities and lengths apply.
void read_emotes(World& world, const Present& present, const Json& emotes) {
  Requests& requests = present.requests;
  const Time clock = requests.clock;
  for (const JsonMember& each : emotes) {
    JsonStringRoom room;
    const auto emote = find_emote(world.catalog(), each.value["emote"].content(room));
    requests.clock = read_time_until(each.value["start"], clock);
    requests.stamp = read_stamp(each.value["stamp"]) - 1;
    if (emote) (void)request_emote(world, present.character, emote->index);
  }
  requests.clock = clock;
  requests.emotes.erase_if([&](const PlayingEmote& emote) { return emote.end <= clock; });
}

void read_intents(World& world, const Present& present, const Json& intents) {
  for (const JsonMember& each : intents) {
    std::array<JsonStringRoom, 3> rooms;
    present.requests.stamp = read_stamp(each.value["stamp"]) - 1;
    (void)write_intent(
        world, core(world).handle(present.character), each.value["channel"].content(rooms[0]),
        {each.value["provider"].content(rooms[1]), each.value["priority"].number().value_or(0),
         read_saved_value(each.value["payload"], rooms[2]).value_or(Value())});
  }
}

}  // namespace

void write_presence(const World& world, std::uint32_t character, Writer& out) {
  if (requests_of(world, character) == nullptr) return;
  const Present present = present_of(world, character);
  const Demeanor& demeanor = present.demeanor;
  const LiveAction action = live_action(world, character);
  if (demeanor.motion.yaw != 0) out.key("yaw").number(demeanor.motion.yaw);
  if (present.requests.stamp != 0) out.key("stamp").integer(present.requests.stamp);
  if (action.action != nothing && action.serial == demeanor.action) {
    out.key("actionStamp").integer(static_cast<std::int64_t>(demeanor.action_stamp));
  }
  if (const Time end = end_of_settling(present, action); end > present.requests.clock) {
    out.key("settles").integer(end.count());
  }
  if (demeanor.motion.frame_time >= Time::zero()) write_frames(world, present, out);
  write_object("sight", out, [&](Writer& to) { write_sight(world, demeanor.sight, to); });
  write_requests(world, present, out);
}

PresenceLoad::PresenceLoad(const Catalog& catalog, Link model, const Save& save, Purpose purpose)
    : catalog_(catalog),
      purpose_(purpose),
      applies_(purpose != Purpose::character_save && profile_of_model(catalog, model) != nothing) {
  if (applies_) saved_ = save[SaveKey::presence];
}

std::string_view PresenceLoad::target_named(const Json& name, JsonStringRoom& room) const {
  return purpose_ == Purpose::reload ? name.content(room)
                                     : current_name(catalog_, Named::target, name, room);
}

void PresenceLoad::list_names(HeldNames& names) const {
  JsonStringRoom room;
  names.list(target_named(saved_["sight"]["at"], room));
  for (const JsonMember& look : saved_["looks"]) names.list(target_named(look.value["at"], room));
  for (const JsonMember& intent : saved_["intents"]) {
    names.list(intent.value["provider"].content(room));
    names.list(intent.value["payload"].content(room));
  }
}

void PresenceLoad::apply_looks(World& world, std::uint32_t character) const {
  Requests& requests = *requests_of(world, character);
  for (const JsonMember& each : saved_["looks"]) {
    JsonStringRoom room;
    const Json& saved = each.value;
    const Json at = saved["at"];
    LookRequest look{.at = at.is(Json::Type::string) ? Value(target_named(at, room))
                                                     : read_saved_value(at, room).value_or(Value()),
                     .priority = saved["priority"].number().value_or(0),
                     .overrides = read_flag(saved["overrides"])};
    if (saved["left"].is(Json::Type::number)) look.length = read_length(saved["left"], {});
    requests.stamp = read_stamp(saved["stamp"]) - 1;
    if (request_look(world, character, look) != Status::ok) continue;
    (requests.looks.end() - 1)->was_placed = read_flag(saved["placed"]);
  }
}

void PresenceLoad::apply_sight(World& world, std::uint32_t character) const {
  const Json saved = saved_["sight"];
  Sight& sight = present_of(world, character).demeanor.sight;
  sight.kind = read_word<Sight::Kind>(saved["kind"], sight_words);
  if (sight.kind == Sight::Kind::idle) return;
  sight.priority = saved["priority"].number().value_or(0);
  sight.stamp = read_stamp(saved["stamp"]);
  JsonStringRoom room;
  const Value point = read_saved_value(saved["point"], room).value_or(Value());
  if (point.kind == Value::Kind::point && check_point(point.point) == Status::ok) {
    sight.point = point.point;
    sight.has_point = 1;
  }
  const std::string_view target = target_named(saved["at"], room);
  if (!target.empty()) sight.target = core(world).names.hold(catalog_, target);
}

void PresenceLoad::apply(World& world, std::uint32_t character) const {
  if (!applies_) return;
  start_presence_afresh(world, character);
  const Present present = present_of(world, character);
  Demeanor& demeanor = present.demeanor;
  const LiveAction action = live_action(world, character);
  demeanor.arrived = action.arrived;
  demeanor.action = action.serial;
  (void)set_facing(world, core(world).handle(character), saved_["yaw"].number().value_or(0));
  read_frames(world, present, saved_);
  demeanor.motion.settles_until =
      read_time_until(saved_["settles"], present.requests.clock + Time(present.profile.settle()));
  read_emotes(world, present, saved_["emotes"]);
  read_intents(world, present, saved_["intents"]);
  apply_looks(world, character);
  apply_sight(world, character);
  present.requests.stamp = read_stamp(saved_["stamp"]);
  demeanor.action_stamp = read_stamp(saved_["actionStamp"]);
  // An action that had not been noticed is still to be.
  if (action.action != nothing && demeanor.action_stamp == 0) --demeanor.action;
}

void carry_noticed_actions(const World& old, World& next) {
  for (auto who = next_character(old); who; who = next_character(old, who)) {
    if (requests_of(old, who->index) == nullptr || requests_of(next, who->index) == nullptr)
      continue;
    Demeanor& demeanor = present_of(next, who->index).demeanor;
    demeanor.action = present_of(old, who->index).demeanor.action;
    demeanor.arrived = live_action(next, who->index).arrived;
  }
}

}  // namespace mien::detail
