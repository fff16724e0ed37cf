#include <limits>

#include "mien/presence.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/presence/frame.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

Result<ChannelId> resolve_channel(const Catalog& catalog, const IdOrName<ChannelId>& channel) {
  if (!Access::name(channel).empty()) return find_channel(catalog, Access::name(channel));
  const ChannelId id = Access::id(channel);
  if (id.index >= channel_count(catalog)) return Status::unknown_channel;
  return id;
}

GameIntent* find_intent(const World& world, PresenceRecord& record, ChannelId channel,
                        std::string_view provider) {
  const Link name = core(world).names.find(world.catalog(), provider);
  for (GameIntent& intent : record.intents) {
    if (intent.provider == name && intent.channel == channel.index) return &intent;
  }
  return nullptr;
}

void drop_intent(World& world, PresenceRecord& record, GameIntent* intent) {
  if (intent == nullptr) return;
  release_intent(world, *intent);
  record.intents.erase(intent);
}

Point numbers_of(const Value& payload) {
  if (payload.kind == Value::Kind::point) return payload.point;
  return {payload.kind == Value::Kind::boolean && payload.boolean ? 1 : payload.number};
}

std::string_view text_of(const Value& payload) {
  return payload.kind == Value::Kind::text ? payload.text : std::string_view();
}

Status check_intent(const World& world, const Intent& intent) {
  if (intent.provider.empty()) return Status::bad_text;
  if (intent.payload.kind > Value::Kind::point) return Status::bad_value;
  const Point numbers = numbers_of(intent.payload);
  for (const double number : {intent.priority, numbers.x, numbers.y, numbers.z}) {
    if (!is_finite(number)) return Status::not_finite;
  }
  return core(world).names.can_hold(world.catalog(), intent.provider, text_of(intent.payload));
}

/// The providers of one channel, as they come.
struct Contest {
  Holder holder;
  std::uint64_t stamp = 0;

  void offer(Provider kind, const Intent& intent, std::uint64_t written) {
    const double best = holder.intent.priority;
    const bool wins = intent.priority > best || (intent.priority == best && written >= stamp);
    if (holder.kind == Provider::none || wins) *this = {{kind, intent}, written};
  }
};

void offer_face(const World& world, const PresenceView& presence, Contest& contest) {
  contest.offer(Provider::mood, {"mood"}, 0);
  if (presence.requests.emotes.empty()) return;
  const PlayingEmote& top = presence.requests.emotes.back();
  const double priority = all(presence.table.emotes())[top.emote].priority();
  // An emote hides the mood's face, even with a priority below 0.
  contest = {{Provider::emote, {emote_name(world.catalog(), {top.emote}), priority}}, top.stamp};
}

void offer_gaze(const World& world, const PresenceView& presence, Contest& contest) {
  const Sight sight = shown_sight(presence);
  Intent intent{"gaze", sight.priority};
  if (sight.kind == Sight::Kind::overriding) intent.priority = std::numeric_limits<double>::max();
  if (sight.has_point != 0) intent.payload = sight.point;
  if (sight.target) intent.payload = core(world).names.text(world.catalog(), sight.target);
  contest.offer(Provider::gaze, intent, sight.stamp);
}

void offer_action(const World& world, const PresenceView& presence, ChannelId channel,
                  Contest& contest) {
  const LiveAction live = live_action(world, presence.character);
  if (live.action == nothing) return;
  const Texts texts(world.catalog());
  const std::string_view name =
      texts[all(behavior_in(world.catalog())->actions())[live.action].name()];
  const bool is_noticed = live.serial == presence.record.action;
  for (const blob::ActionIntent& intent :
       part(all(presence.table.intents()), all(presence.table.actions())[live.action])) {
    if (intent.channel() != channel.index) continue;
    const Value clip = intent.clip().count() > 0 ? Value(texts[intent.clip()]) : Value();
    contest.offer(Provider::action, {name, intent.priority(), clip},
                  is_noticed ? presence.record.action_stamp : UINT64_MAX);
  }
}

}  // namespace

Value payload_of(const World& world, const GameIntent& intent) {
  switch (static_cast<Value::Kind>(intent.kind)) {
    case Value::Kind::boolean:
      return intent.point.x != 0;
    case Value::Kind::number:
      return intent.point.x;
    case Value::Kind::point:
      return intent.point;
    case Value::Kind::text:
      return intent.text ? core(world).names.text(world.catalog(), intent.text) : "";
    case Value::Kind::none:
      break;
  }
  return {};
}

}  // namespace detail

Status write_intent(World& world, Character who, IdOrName<ChannelId> channel,
                    const Intent& intent) {
  detail::record<detail::Entry::write_intent>(world, who, channel, intent.provider, intent.priority,
                                              intent.payload);
  const auto requests = detail::find_requests(world, who);
  if (!requests) return requests.status();
  const auto id = detail::resolve_channel(world.catalog(), channel);
  if (!id) return id.status();
  if (const Status status = detail::check_intent(world, intent); status != Status::ok)
    return status;
  const detail::PresenceView presence(world, who.index, **requests);
  detail::GameIntent* old = detail::find_intent(world, presence.record, *id, intent.provider);
  if (old == nullptr && presence.record.intents.full()) return Status::intents_full;

  notice_action(presence, detail::live_action(world, who.index).serial);
  detail::Names& names = detail::core(world).names;
  const std::string_view text = detail::text_of(intent.payload);
  const detail::GameIntent slot{
      .point = detail::numbers_of(intent.payload),
      .priority = intent.priority,
      .provider = names.hold(world.catalog(), intent.provider),
      .text = text.empty() ? detail::Link() : names.hold(world.catalog(), text),
      .channel = id->index,
      .stamp = ++presence.requests.stamp,
      .kind = static_cast<std::uint64_t>(intent.payload.kind)};
  detail::drop_intent(world, presence.record, old);
  presence.record.intents.push(slot);
  return Status::ok;
}

Status withdraw_intent(World& world, Character who, IdOrName<ChannelId> channel,
                       std::string_view provider) {
  detail::record<detail::Entry::withdraw_intent>(world, who, channel, provider);
  const auto found = detail::find_requests(world, who);
  if (!found) return found.status();
  const auto id = detail::resolve_channel(world.catalog(), channel);
  if (!id) return id.status();
  detail::PresenceRecord& record = detail::presence_storage(world).records[(*found)->seat];
  detail::drop_intent(world, record, detail::find_intent(world, record, *id, provider));
  return Status::ok;
}

Result<Holder> holder_of(const World& world, Character who, IdOrName<ChannelId> channel) {
  const auto requests = detail::find_requests(world, who);
  if (!requests) return requests.status();
  const auto id = detail::resolve_channel(world.catalog(), channel);
  if (!id) return id.status();

  const detail::PresenceView presence(world, who.index, **requests);
  detail::Contest contest;
  if (*id == face_channel) offer_face(world, presence, contest);
  if (*id == look_channel) offer_gaze(world, presence, contest);
  if (*id == eyes_channel) contest.offer(Provider::blink, {"blink"}, 0);
  offer_action(world, presence, *id, contest);
  for (const detail::GameIntent& intent : presence.record.intents) {
    if (intent.channel != id->index) continue;
    const auto provider = detail::core(world).names.text(world.catalog(), intent.provider);
    contest.offer(Provider::game, {provider, intent.priority, detail::payload_of(world, intent)},
                  intent.stamp);
  }
  return contest.holder;
}

}  // namespace mien
