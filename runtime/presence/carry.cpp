#include "runtime/presence/carry.hpp"

#include "runtime/behavior/observed.hpp"
#include "runtime/presence/demeanor.hpp"
#include "runtime/situation/requests.hpp"

namespace mien::detail {
namespace {

/// Holds the old world's names in the new one, and remembers the first that did not fit.
struct NameCarrier {
  const World& old;
  World& next;
  Status status = Status::ok;

  Link operator()(Link name) {
    if (!name || status != Status::ok) return {};
    const std::string_view text = core(old).names.text(old.catalog(), name);
    status = core(next).names.can_hold(next.catalog(), text);
    return status == Status::ok ? core(next).names.hold(next.catalog(), text) : Link();
  }
};

/// Each is asked for again at its own start, so that the new priorities and lengths apply.
void carry_emotes(const World& old, const Present& from, World& next, const Present& to) {
  for (const PlayingEmote& playing : from.requests.emotes) {
    const auto emote = find_emote(next.catalog(), emote_name(old.catalog(), {playing.emote}));
    to.requests.clock = playing.start;
    to.requests.stamp = playing.stamp - 1;
    if (emote) (void)request_emote(next, to.character, emote->index);  // it is known
  }
  to.requests.clock = from.requests.clock;
  to.requests.stamp = from.requests.stamp;
  to.requests.emotes.erase_if(
      [&](const PlayingEmote& emote) { return emote.end <= to.requests.clock; });
}

void carry_character(const Present& from, const Present& to, NameCarrier& carry) {
  to.demeanor.motion = from.demeanor.motion;
  to.demeanor.arrived = live_action(carry.next, to.character).arrived;
  to.demeanor.action = from.demeanor.action;
  to.demeanor.action_stamp = from.demeanor.action_stamp;
  to.demeanor.sight = from.demeanor.sight;
  to.demeanor.sight.target = carry(from.demeanor.sight.target);
  carry_emotes(carry.old, from, carry.next, to);
  for (Look look : from.requests.looks) {
    look.target = carry(look.target);
    to.requests.looks.push(look);
  }
  for (GameIntent intent : from.demeanor.intents) {
    const auto channel =
        find_channel(carry.next.catalog(), channel_name(carry.old.catalog(), {intent.channel}));
    if (!channel) continue;
    intent.channel = channel->index;
    intent.provider = carry(intent.provider);
    intent.text = carry(intent.text);
    to.demeanor.intents.push(intent);
  }
}

}  // namespace

Status carry_presence(const World& old, World& next) {
  NameCarrier carry{old, next};
  for (auto who = next_character(old); who; who = next_character(old, who)) {
    Requests* before = requests_of(old, who->index);
    Requests* after = requests_of(next, who->index);
    if (before == nullptr || after == nullptr) continue;
    carry_character({old, who->index, *before}, {next, who->index, *after}, carry);
  }
  return carry.status;
}

}  // namespace mien::detail
