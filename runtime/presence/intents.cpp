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

GameIntent* find_intent(const World& world, const PresenceView& presence, ChannelId channel,
                        std::string_view provider) {
  const Link name = core(world).names.find(world.catalog(), provider);
  for (GameIntent& intent : presence.intents()) {
    if (intent.provider == name && intent.channel == channel.index) return &intent;
  }
  return nullptr;
}

void drop_intent(World& world, const PresenceView& presence, GameIntent* intent) {
  if (intent == nullptr) return;
  release_intent(world, *intent);
  presence.intents().erase(intent);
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

  /// If it wins, the caller may give it a payload.
  bool offer(Provider kind, std::string_view provider, double priority, std::uint64_t written) {
    const double best = holder.intent.priority;
    const bool wins = priority > best || (priority == best && written >= stamp);
    if (holder.kind != Provider::none && !wins) return false;
    holder = {kind, {provider, priority}};
    stamp = written;
    return true;
  }

  void give_text(std::string_view text) {
    holder.intent.payload.kind = Value::Kind::text;
    holder.intent.payload.text = text;
  }
};

// These two come first in their channels.

void offer_face(const World& world, const PresenceView& presence, Contest& contest) {
  if (presence.emotes().empty()) return (void)contest.offer(Provider::mood, "mood", 0, 0);
  // An emote hides the mood's face, even with a priority below 0.
  const PlayingEmote& top = presence.emotes().back();
  contest.offer(Provider::emote, emote_name(world.catalog(), {top.emote}),
                presence.authored(top).priority(), top.stamp);
}

void offer_gaze(const World& world, const PresenceView& presence, Contest& contest) {
  const Sight sight = shown_sight(presence);
  const bool overrides = sight.kind == Sight::Kind::overriding;
  contest.offer(Provider::gaze, "gaze",
                overrides ? std::numeric_limits<double>::max() : sight.priority, sight.stamp);
  if (sight.target) return contest.give_text(core(world).names.text(world.catalog(), sight.target));
  if (sight.has_point != 0) contest.holder.intent.payload = sight.point;
}

void offer_action(const World& world, const PresenceView& presence, ChannelId channel,
                  Contest& contest) {
  const LiveAction live = live_action(world, presence.character);
  if (live.action == nothing) return;
  const Texts texts = texts_of(world);
  const std::string_view name =
      texts[all(behavior_in(world.catalog())->actions())[live.action].name()];
  const blob::Presence& table = *presence_in(world.catalog());
  const std::uint64_t written =
      live.serial == presence.record.action ? presence.record.action_stamp : UINT64_MAX;
  for (const blob::ActionIntent& intent :
       part(all(table.intents()), all(table.actions())[live.action])) {
    if (intent.channel() != channel.index) continue;
    if (contest.offer(Provider::action, name, intent.priority(), written) &&
        intent.clip().count() > 0) {
      contest.give_text(texts[intent.clip()]);
    }
  }
}

}  // namespace

Value payload_of(const World& world, const GameIntent& intent) {
  Value value;
  value.kind = static_cast<Value::Kind>(intent.kind);
  value.boolean = value.kind == Value::Kind::boolean && intent.point.x != 0;
  if (value.kind == Value::Kind::number) value.number = intent.point.x;
  if (value.kind == Value::Kind::point) value.point = intent.point;
  if (value.kind == Value::Kind::text) {
    value.text = intent.text ? core(world).names.text(world.catalog(), intent.text) : "";
  }
  return value;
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
  detail::GameIntent* old = detail::find_intent(world, presence, *id, intent.provider);
  if (old == nullptr && presence.intents().full()) return Status::intents_full;

  notice_action(presence, detail::live_action(world, who.index).serial);
  detail::Names& names = detail::core(world).names;
  const std::string_view text = detail::text_of(intent.payload);
  const detail::GameIntent slot{
      .point = detail::numbers_of(intent.payload),
      .priority = intent.priority,
      .provider = names.hold(world.catalog(), intent.provider),
      .text = text.empty() ? detail::Link() : names.hold(world.catalog(), text),
      .stamp = ++presence.requests.stamp,
      .channel = id->index & 0x1FFF'FFFFU,
      .kind = static_cast<std::uint32_t>(intent.payload.kind) & 7U};
  detail::drop_intent(world, presence, old);
  presence.intents().push(slot);
  return Status::ok;
}

Status withdraw_intent(World& world, Character who, IdOrName<ChannelId> channel,
                       std::string_view provider) {
  detail::record<detail::Entry::withdraw_intent>(world, who, channel, provider);
  const auto found = detail::find_requests(world, who);
  if (!found) return found.status();
  const auto id = detail::resolve_channel(world.catalog(), channel);
  if (!id) return id.status();
  const detail::PresenceView presence(world, who.index, **found);
  detail::drop_intent(world, presence, detail::find_intent(world, presence, *id, provider));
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
  if (*id == eyes_channel) contest.offer(Provider::blink, "blink", 0, 0);
  offer_action(world, presence, *id, contest);
  for (const detail::GameIntent& intent : presence.intents()) {
    if (intent.channel != id->index) continue;
    const auto provider = detail::core(world).names.text(world.catalog(), intent.provider);
    if (contest.offer(Provider::game, provider, intent.priority, intent.stamp)) {
      contest.holder.intent.payload = detail::payload_of(world, intent);
    }
  }
  return contest.holder;
}

}  // namespace mien
