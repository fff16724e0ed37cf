#include "runtime/presence/saving.hpp"

#include <algorithm>
#include <array>

#include "runtime/presence/frame.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/situation/requests.hpp"
#include "runtime/world/recording.hpp"

namespace mien::detail {
namespace {

/// In the order of Sight::Kind. No override is ever kept.
constexpr std::array<std::string_view, 3> sight_words{"idle", "wayAhead", "look"};
/// More beats than any real run can reach.
constexpr double max_phase = 1e15;

PresenceView presence_of(const World& world, std::uint32_t character) {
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

double read_number(Json value, double least, double most) {
  return std::clamp(value.number_or(0), least, most);
}

Time read_time_until(Json value, Time latest) {
  return std::min(read_length(value, Time::zero()), latest);
}

std::uint32_t read_stamp(Json value) {
  return static_cast<std::uint32_t>(value.integer_or(0));
}

/// A save has no origin for a value that is at rest, but the next frame asks when it came to rest.
Origin* origin_at_rest(const StateView& view, std::uint32_t axis) {
  if (!view.has_axis(axis)) return nullptr;
  const DriftLine line =
      view.course({axis}, view.load({axis}), view.tuning(axis), now(view.world)).own;
  return line.at(never) == line.origin.value ? &view.origins()[axis] : nullptr;
}

void write_rhythm(const StateView& view, const Rhythm& rhythm, const blob::Curve& curve,
                  Writer& out) {
  if (curve.points().count() == 0) return;
  const auto& [phase, count, last_beat, line, interval] = rhythm.state();
  out.key("phase").number(phase).key("count").integer(static_cast<std::int64_t>(count));
  out.key("last").integer(last_beat.count()).key("interval").number(interval);
  out.key("course").raw("[").number(line.origin.value).next().integer(line.origin.time.count());
  out.next().number(line.per_hour).next().number(line.bounds.low);
  out.next().number(line.bounds.high).raw("]");
  if (const Origin* origin = origin_at_rest(view, curve.axis())) {
    out.key("rest").integer(origin->time.count());
  }
}

void read_rhythm(const StateView& view, Rhythm& rhythm, std::uint64_t stream,
                 const blob::Curve& curve, Time clock, const JsonObject& saved) {
  if (!saved.is(Json::Type::object)) return;
  const auto line = saved["course"].items<5>();
  const auto part = [&](std::size_t place) { return line[place].number_or(0); };
  rhythm.go_on_from(stream,
                    {.phase = read_number(saved["phase"], 0, max_phase),
                     .count = static_cast<std::uint64_t>(read_number(saved["count"], 0, max_phase)),
                     .last_beat = read_time_until(saved["last"], clock),
                     .line = {{part(0), read_length(line[1], {})}, part(2), {part(3), part(4)}},
                     .interval = read_number(saved["interval"], 0, max_curve_number)});
  if (Origin* origin = origin_at_rest(view, curve.axis())) {
    origin->time = std::min(read_length(saved["rest"], origin->time), origin->time);
  }
}

/// What there is once a frame has been shown.
void write_frames(const World& world, const PresenceView& presence, Writer& out) {
  const StateView view(world, presence.character);
  const Motion& motion = presence.record.motion;
  out.key("clock").integer(presence.requests.clock.count());
  out.key("frameTime").integer(motion.frame_time.count());
  out.key("gameTime").integer(motion.game_time.count());
  write_flag("turning", presence.record.turning, out);
  write_object("blinks", out, [&](Writer& to) {
    write_rhythm(view, motion.blinks, presence.profile.blink(), to);
  });
  write_object("glances", out, [&](Writer& to) {
    write_rhythm(view, motion.glances, presence.profile.glance(), to);
  });
  if (presence.record.thaws_at <= presence.requests.clock) return;
  out.key("thaws").integer(presence.record.thaws_at.count()).key("frozen").raw("{");
  std::uint32_t weight = 0;
  for (const double value : frozen_face(presence)) {
    out.key(weight_name(world.catalog(), weight++)).number(value);
  }
  out.raw("}");
}

void read_frames(const World& world, const PresenceView& presence, const JsonObject& saved) {
  const StateView view(world, presence.character);
  Motion& motion = presence.record.motion;
  const Time clock = read_time_until(saved["clock"], Time(2 * max_frame_time));
  presence.requests.clock = clock;
  motion.frame_time = std::min(read_length(saved["frameTime"], Time(-1)), Time(max_frame_time));
  motion.game_time = read_time_until(saved["gameTime"], now(world));
  presence.record.turning = read_flag(saved["turning"]);
  read_rhythm(view, motion.blinks, presence.stream(Stream::blink), presence.profile.blink(), clock,
              saved["blinks"]);
  read_rhythm(view, motion.glances, presence.stream(Stream::glance), presence.profile.glance(),
              clock, saved["glances"]);
  if (motion.glances.state().count > 0) glance_anew(presence);
  if (presence.storage.emotes.count == 0) return;
  presence.record.thaws_at = read_time_until(saved["thaws"], clock + thaw_length);
  if (presence.record.thaws_at <= clock) return;
  const Json frozen = saved["frozen"];
  std::uint32_t weight = 0;
  for (double& value : frozen_face(presence)) {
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

/// Whether the next frame has yet to place what was asked for at this game time.
bool is_after_last_frame(const PresenceView& presence, Time asked) {
  const Motion& motion = presence.record.motion;
  return motion.frame_time >= Time::zero() && asked > motion.game_time;
}

void write_asked(const PresenceView& presence, Time asked, Writer& out) {
  if (is_after_last_frame(presence, asked)) out.key("asked").integer(asked.count());
}

void write_requests(const World& world, const PresenceView& presence, Writer& out) {
  const Catalog& catalog = world.catalog();
  const Names& names = core(world).names;
  write_list("emotes", presence.emotes(), out, [&](const PlayingEmote& emote, Writer& to) {
    to.key("emote").string(emote_name(catalog, {emote.emote}));
    to.key("start").integer(emote.start.count());
    write_asked(presence, emote.asked, to);
  });
  if (const Requests& requests = presence.requests;
      is_after_last_frame(presence, requests.outranked_at)) {
    out.key("outranked").raw("{").key("emote");
    out.string(emote_name(catalog, {requests.outranked}));
    write_asked(presence, requests.outranked_at, out);
    out.raw("}");
  }
  write_list("looks", presence.looks(), out, [&](const Look& look, Writer& to) {
    write_saved_value(
        look.has_target ? Value(names.text(catalog, look.target())) : Value(look.place),
        to.key("at"));
    to.key("priority").number(look.priority);
    if (look.end != never) to.key("left").integer((look.end - presence.requests.clock).count());
    if (look.end != never) write_asked(presence, look.asked, to);
    write_flag("overrides", look.overrides, to);
    write_flag("placed", look.was_placed, to);
  });
  write_list("intents", presence.intents(), out, [&](const GameIntent& intent, Writer& to) {
    to.key("channel").string(channel_name(catalog, {intent.channel}));
    to.key("provider").string(names.text(catalog, intent.provider));
    write_saved_value(payload_of(world, intent),
                      to.key("priority").number(intent.priority).key("payload"));
  });
}

/// Each is asked for again at its own start, so that today's priorities and lengths apply.
void read_emotes(World& world, const PresenceView& presence, const Json& emotes) {
  Requests& requests = presence.requests;
  const Time clock = requests.clock;
  for (const JsonMember& each : emotes) {
    JsonStringRoom room;
    const auto emote = find_emote(world.catalog(), each.value["emote"].content(room));
    requests.clock = read_time_until(each.value["start"], clock);
    requests.stamp = read_stamp(each.value["stamp"]) - 1;
    const std::uint32_t before = requests.stamp;
    if (emote) (void)request_emote(world, presence.character, emote->index);
    if (requests.stamp != before)
      presence.emotes().back().asked = read_time_until(each.value["asked"], now(world));
  }
  requests.clock = clock;
  drop_ended_emotes(presence);
}

void read_outranked(const World& world, Requests& requests, const Json& saved) {
  JsonStringRoom room;
  const auto emote = find_emote(world.catalog(), saved["emote"].content(room));
  requests.outranked = emote ? emote->index : 0;
  requests.outranked_at = emote ? read_time_until(saved["asked"], now(world)) : Time::zero();
}

void read_intents(World& world, const PresenceView& presence, const Json& intents) {
  for (const JsonMember& each : intents) {
    std::array<JsonStringRoom, 3> rooms;
    presence.requests.stamp = read_stamp(each.value["stamp"]) - 1;
    (void)write_intent(
        world, core(world).handle(presence.character), each.value["channel"].content(rooms[0]),
        {each.value["provider"].content(rooms[1]), each.value["priority"].number_or(0),
         read_saved_value(each.value["payload"], rooms[2]).value_or(Value())});
  }
}

void write_presence_members(const World& world, std::uint32_t character, Writer& out) {
  const PresenceView presence = presence_of(world, character);
  const PresenceRecord& record = presence.record;
  const LiveAction action = live_action(world, character);
  if (record.motion.yaw != 0) out.key("yaw").number(record.motion.yaw);
  if (presence.requests.stamp != 0) out.key("stamp").integer(presence.requests.stamp);
  if (action.action != nothing && action.serial == record.action) {
    out.key("actionStamp").integer(record.action_stamp);
  }
  if (const Time end = end_of_settling(presence, action); end > presence.requests.clock) {
    out.key("settles").integer(end.count());
  }
  if (record.motion.frame_time >= Time::zero()) write_frames(world, presence, out);
  write_object("sight", out, [&](Writer& to) { write_sight(world, record.sight, to); });
  write_requests(world, presence, out);
}

bool loads_presence(const Load& load) {
  return load.purpose != Purpose::character_save &&
         profile_of_model(load.catalog, load.model) != nothing;
}

/// A reload leaves every id as it is.
std::string_view target_named(const Load& load, const Json& name, JsonStringRoom& room) {
  return load.purpose == Purpose::reload ? name.content(room)
                                         : current_name(load.catalog, Named::target, name, room);
}

void apply_looks(const Load& load, World& world, std::uint32_t character, const Json& looks) {
  Requests& requests = *requests_of(world, character);
  for (const JsonMember& each : looks) {
    JsonStringRoom room;
    const Json& saved = each.value;
    const Json at = saved["at"];
    LookRequest look{.at = at.is(Json::Type::string) ? Value(target_named(load, at, room))
                                                     : read_saved_value(at, room).value_or(Value()),
                     .priority = saved["priority"].number_or(0),
                     .overrides = read_flag(saved["overrides"])};
    if (saved["left"].is(Json::Type::number)) look.length = read_length(saved["left"], {});
    requests.stamp = read_stamp(saved["stamp"]) - 1;
    if (request_look(world, character, look) != Status::ok) continue;
    Look& added = request_storage(world).looks_of(requests).back();
    added.was_placed = read_flag(saved["placed"]);
    added.asked = read_time_until(saved["asked"], now(world));
  }
}

void apply_sight(const Load& load, World& world, std::uint32_t character, const JsonObject& saved) {
  Sight& sight = presence_of(world, character).record.sight;
  sight.kind = read_word<Sight::Kind>(saved["kind"], sight_words);
  if (sight.kind == Sight::Kind::idle) return;
  sight.priority = saved["priority"].number_or(0);
  sight.stamp = read_stamp(saved["stamp"]);
  JsonStringRoom room;
  const Value point = read_saved_value(saved["point"], room).value_or(Value());
  if (point.kind == Value::Kind::point && check_point(point.point) == Status::ok) {
    sight.point = point.point;
    sight.has_point = 1;
  }
  const std::string_view target = target_named(load, saved["at"], room);
  if (!target.empty()) sight.target = core(world).names.hold(load.catalog, target);
}

}  // namespace

void write_presence(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  if (purpose == Purpose::character_save || requests_of(world, character) == nullptr) return;
  write_object(presence_key.name, out,
               [&](Writer& to) { write_presence_members(world, character, to); });
}

void list_names_of_presence(const Load& load, HeldNames& names) {
  if (load.save[presence_key].is(Json::Type::absent) || !loads_presence(load)) return;
  const JsonObject saved = load.save[presence_key];
  JsonStringRoom room;
  names.list(target_named(load, saved["sight"]["at"], room));
  for (const JsonMember& look : saved["looks"])
    names.list(target_named(load, look.value["at"], room));
  for (const JsonMember& intent : saved["intents"]) {
    names.list(intent.value["provider"].content(room));
    names.list(intent.value["payload"].content(room));
  }
}

void apply_presence(const Load& load, World& world, std::uint32_t character) {
  if (!loads_presence(load)) return;
  if (!load.is_as_spawned) start_presence_afresh(world, character);
  const JsonObject saved = load.save[presence_key];
  const PresenceView presence = presence_of(world, character);
  PresenceRecord& record = presence.record;
  const LiveAction action = live_action(world, character);
  record.arrived = action.arrived;
  record.action = action.serial;
  World loading = unrecorded(world);
  (void)set_facing(loading, core(world).handle(character), saved["yaw"].number_or(0));
  read_frames(world, presence, saved);
  record.motion.settles_until =
      read_time_until(saved["settles"], presence.requests.clock + Time(presence.profile.settle()));
  read_emotes(world, presence, saved["emotes"]);
  read_outranked(world, presence.requests, saved["outranked"]);
  read_intents(world, presence, saved["intents"]);
  apply_looks(load, world, character, saved["looks"]);
  apply_sight(load, world, character, saved["sight"]);
  presence.requests.stamp = read_stamp(saved["stamp"]);
  record.action_stamp = read_stamp(saved["actionStamp"]);
  // An action that no frame had noticed yet must still look new to the next one.
  if (action.action != nothing && record.action_stamp == 0) --record.action;
}

Status carry_noticed_actions(const World& old, World& next) {
  for (auto who = next_character(old); who; who = next_character(old, who)) {
    if (requests_of(old, who->index) == nullptr || requests_of(next, who->index) == nullptr)
      continue;
    PresenceRecord& record = presence_of(next, who->index).record;
    record.action = presence_of(old, who->index).record.action;
    record.arrived = live_action(next, who->index).arrived;
  }
  return Status::ok;
}

}  // namespace mien::detail
